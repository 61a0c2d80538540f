from threading import Event

import numpy as np
import pytest

from openjack.recording import encoder
from openjack.recording.mp4 import Mp4Writer
from openjack.session.settings import Pace
from tests.support.rig import SMALL
from tests.support.video import pixels, worst_patch

CARDS = "8S 6D 9H KC 5S"


@pytest.mark.parametrize("step_ms", [16, 90])
def test_a_frame_for_each_paint_at_the_time_of_the_clock(table, record, clock, step_ms):
    rig = table(CARDS, size=SMALL)
    live, painted = record(rig), set()
    rig.stage.table.painted.connect(lambda: painted.add(clock.now))
    live.play("Return", step_ms=step_ms)
    moments = sorted(painted)
    clock.now += 0.4
    video = live.stop()
    assert len(moments) > 8
    assert all(abs(np.array(video.times) - moment).min() < 0.009 for moment in moments)
    assert video.seconds == pytest.approx(clock.now, abs=0.06)


def test_a_still_table_is_repeated_twice_a_second(table, record, qtbot):
    live = record(table(size=SMALL))
    live.until(lambda: live.recording.frames >= 3)
    live.until(lambda: live.timer.interval() == 500)
    frames = live.recording.frames
    qtbot.wait(100)
    assert live.recording.frames <= frames + 2, "a grab must not lead to another"


def test_a_suspend_adds_at_most_a_second(table, record, clock):
    live = record(table(size=SMALL))
    clock.now += 3600
    assert 0.5 <= live.stop().times[-1] <= 1.05


@pytest.mark.parametrize("sound", [True, False])
def test_a_card_is_heard_as_it_lands(table, record, clock, sound):
    rig = table(CARDS, size=SMALL, sound=sound)
    rig.press("Return")
    live, landed = record(rig), []
    rig.sound.cued.connect(lambda _: landed.append(pixels(rig.stage.grab())))
    clock.now += 0.5
    live.play("H")
    video = live.stop()
    gaps = [abs(video.picture(index) - landed[0]).mean() for index in range(len(video.frames))]
    seen_at = video.times[np.argmin(gaps)]
    assert seen_at > 0.6
    assert video.first_sound() == pytest.approx(seen_at, abs=0.05)


@pytest.mark.parametrize(("most_bytes", "most_seconds"), [(2**20, 10**6), (2**40, 0.001)])
def test_a_stuck_encoder_costs_frames_and_nothing_else(
    table, record, clock, monkeypatch, most_bytes, most_seconds
):
    freed, add_frame = Event(), Mp4Writer.add_frame
    monkeypatch.setattr(Mp4Writer, "add_frame", lambda *job: freed.wait(60) and add_frame(*job))
    monkeypatch.setattr(encoder, "MOST_BYTES", most_bytes)
    monkeypatch.setattr(encoder, "MOST_SECONDS_BEHIND", most_seconds)
    rig = table(CARDS, size=SMALL)
    live = record(rig)
    try:
        live.play("Return", "S", patient=False)
        assert live.encoder.queued_bytes <= 2**20 + 4 * SMALL[0] * SMALL[1]
        assert live.recording.merged > 50
        screen = pixels(rig.stage.grab())
    finally:
        freed.set()
    video = live.stop()
    assert video.seconds == pytest.approx(clock.now, abs=0.06)
    assert worst_patch(video.picture(), screen) < 6


@pytest.mark.parametrize("still_seconds", [0, 12])
def test_no_two_frames_share_a_tick_of_the_rate_that_ffmpeg_guesses(
    table, record, clock, still_seconds
):
    live = record(table(CARDS, size=SMALL))
    for _ in range(2 * still_seconds):
        live.hold_still(0.5)
    live.play("Return")
    video = live.stop()
    ticks = [round(seconds * video.guessed_rate) for seconds in video.times]
    assert len(set(ticks)) == len(ticks)


@pytest.mark.parametrize("keys", [(), ("Return", "S")], ids=["still", "in motion"])
def test_it_declares_60_frames_a_second(table, record, clock, keys):
    live = record(table(CARDS, size=SMALL))
    for _ in range(6):
        live.hold_still(0.5)
    live.play(*keys)
    assert live.stop().declared_rates == {60}


@pytest.mark.parametrize("gap", [0.45, 0.9])
def test_a_keyframe_comes_at_least_every_two_seconds(table, record, clock, gap):
    live = record(table(CARDS, size=SMALL))
    live.play("Return", "S")
    for _ in range(12):
        live.hold_still(gap)
    video = live.stop()
    assert video.seconds > 7 and video.keyframe_times[0] == 0
    assert np.diff([*video.keyframe_times, video.times[-1]]).max() <= 2.001


def test_the_last_frame_of_a_quick_motion_does_not_wait_for_the_next(table, record, clock):
    rig = table(CARDS, size=SMALL, pace=Pace.FAST)
    live = record(rig)
    live.play("Return", step_ms=4)
    rig.stage.notice.post("The very last change")
    rig.breathe()
    rig.breathe()
    rested, screen = clock.now, pixels(rig.stage.grab())
    clock.now += 0.5
    video = live.stop()
    assert worst_patch(video.picture(np.searchsorted(video.times, rested + 0.06) - 1), screen) < 6


def test_a_flood_of_paints_does_not_stretch_the_video(table, record, clock):
    rig = table(CARDS, size=SMALL, pace=Pace.FAST)
    live = record(rig)
    live.play("Return", step_ms=4)
    screen = pixels(rig.stage.grab())
    video = live.stop()
    assert video.seconds == pytest.approx(clock.now, abs=0.06)
    assert worst_patch(video.picture(), screen) < 6
