import numpy as np
import pytest
from PySide6.QtCore import QSize, Qt

from openjack.recording.recording import video_size
from tests.support.rig import SMALL
from tests.support.video import pixels, worst_patch

SPLIT = "8S 6D 8H KC 3S QH JD KH AS"
# Encoding alone stays under this, and a card's edge left on the felt is several times it.
CLOSE = 6


def test_the_format_and_the_colour_of_the_felt(table, record):
    rig = table(size=SMALL)
    screen = pixels(rig.stage.grab())
    video = record(rig).stop()
    frame = video.frames[0]
    assert (video.codecs, frame.format.name, frame.colorspace) == (["h264", "aac"], "yuv420p", 1)
    felt = np.s_[150:170, 20:40]
    red, green, _ = screen[felt].mean(axis=(0, 1))
    assert green > 2 * red
    # The mean, since the felt has a grain.
    assert abs((video.picture() - screen)[felt].mean(axis=(0, 1))).max() <= 4


@pytest.mark.parametrize("size", [(361, 641), (641, 363)])
def test_every_frame_is_what_the_screen_showed(table, record, clock, size):
    rig = table(SPLIT, size=size)
    live, screens = record(rig), {}
    for key in ("Return", "P", "D", "S", "Escape", "Down", "Escape"):
        live.play(key, step_ms=130)
        clock.now += 0.1
        live.until(lambda: live.encoder.has_room)
        # A repaint of a corner alone, so that a stale patch elsewhere stays stale.
        frames = live.recording.frames
        rig.stage.update(0, 0, 1, 1)
        live.until(lambda frames=frames: live.recording.frames > frames)
        screens[clock.now] = pixels(rig.window.screen().grabWindow(rig.window.winId()))
        clock.now += 0.1
    ratio = rig.stage.devicePixelRatio()
    corner = rig.window.mark.geometry().bottomRight() * ratio
    under_mark = np.s_[: corner.y() + 3, : corner.x() + 3]
    video = live.stop()
    assert video.size == tuple(int(side * ratio + 0.5) // 2 * 2 for side in size)
    for seconds, screen in screens.items():
        picture = video.picture(np.searchsorted(video.times, seconds + 0.05) - 1)
        screen[under_mark] = picture[under_mark]
        assert worst_patch(picture, screen) < CLOSE, seconds


def test_the_mark_is_on_screen_and_not_in_the_video(table, record):
    rig = table(size=SMALL)
    plain = pixels(rig.window.grab())
    live = record(rig)
    marked = pixels(rig.window.grab())
    assert worst_patch(marked, plain) > 5 * CLOSE
    video = live.stop()
    assert all(worst_patch(video.picture(index), plain) < CLOSE for index in (0, -1))
    assert not rig.window.mark.isVisible()


def test_the_mark_has_its_size_in_a_window_that_was_never_resized(table):
    window = table(size=None).window
    assert window.mark.size() == QSize(54, 18) and window.mark.y() > 30


@pytest.mark.parametrize(
    ("stage", "video"),
    [
        ((1920, 1080), (1920, 1080)),
        ((1281, 721), (1280, 720)),
        ((3840, 2160), (1920, 1080)),
        ((2160, 3840), (1080, 1920)),
        ((2560, 720), (2560, 720)),
        ((3440, 1440), (2224, 930)),
    ],
)
def test_the_size_of_the_video(stage, video):
    assert video_size(QSize(*stage)) == QSize(*video)


def scaled(rig, width, height):
    smooth = Qt.TransformationMode.SmoothTransformation
    return pixels(rig.stage.grab().scaled(width, height, mode=smooth))


def test_a_large_window_is_scaled_down(table, record):
    rig = table(SPLIT, size=(2560, 1440))
    live = record(rig)
    live.play("Return", step_ms=400)
    screen = scaled(rig, 1920, 1080)
    video = live.stop()
    assert video.size == (1920, 1080)
    assert worst_patch(video.picture(), screen) < 3 * CLOSE


def test_a_resized_window_is_fitted_between_black_bars(table, record):
    rig = table(SPLIT, size=(960, 540))
    live = record(rig)
    rig.resize(720, 720)
    live.play("Return", step_ms=100)
    screen = scaled(rig, 540, 540)
    video = live.stop()
    assert {(frame.width, frame.height) for frame in video.frames} == {(960, 540)}
    picture = video.picture()
    assert max(picture[:, :200].max(), picture[:, 760:].max()) <= 4
    assert worst_patch(picture[:, 210:750], screen) < 3 * CLOSE


def test_a_minimised_window_is_still_recorded(table, record):
    rig = table(SPLIT, size=SMALL)
    live = record(rig)
    rig.key("Return")
    rig.window.showMinimized()
    rig.window.windowHandle().hide()
    live.play("N", step_ms=50)
    screen = pixels(rig.stage.grab())
    video = live.stop()
    assert len({video.picture(index).tobytes() for index in range(len(video.frames))}) > 10
    assert worst_patch(video.picture(), screen) < CLOSE
