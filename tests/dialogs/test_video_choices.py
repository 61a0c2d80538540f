"""The preview and the choices in Save as video."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible, QImage, QPixmap
from PySide6.QtTest import QTest

from openjack.recording.job import ExportJob, read_order
from openjack.session.tables import TableName, ThemeName
from openjack.session.video import LANDSCAPE, PORTRAIT, Style, VideoOptions
from tests.support.histories import fill
from tests.support.stored_files import WIN
from tests.support.video import pixels, worst_patch


@pytest.fixture
def rig(table):
    rig = table(WIN)
    rig.press("Return", "S", "V")
    return rig


@pytest.fixture
def sent(monkeypatch):
    """The rounds and options of each job, as its child would read them. No child starts."""
    orders = []

    def start(job, *_):
        monkeypatch.setattr(job, "write", lambda line: orders.append(read_order(line)))
        job.started.emit()

    monkeypatch.setattr(ExportJob, "start", start)
    return orders


def preview(rig):
    return pixels(QPixmap.fromImage(rig.screen.preview.picture.image))


def step(rig, label, key, times=1):
    rig.button(label).setFocus()
    for _ in range(times):
        rig.key(key)


def type_title(rig, text):
    rig.screen.choices.title.setFocus()
    rig.screen.choices.title.insert(text)


def test_enter_saves_a_portrait_clip_of_the_round_in_its_tables_theme(table, sent):
    rig = table(WIN, table=TableName.STRIP, theme=ThemeName.NEON)
    rig.press("Return", "S", "V")
    red, green, blue = preview(rig)[200, 10]
    assert blue > green + 30 > red
    rig.press("Return")
    (((record, theme),), options), *_ = sent
    assert (record, theme) == (rig.game.record, ThemeName.SAPPHIRE)
    assert options == VideoOptions(Style.CLIP, PORTRAIT)


def test_each_choice_reaches_the_preview_and_the_job(rig, sent):
    rig.screen.preview.slider.setValue(1900)
    for change in (
        lambda: rig.click("Chart’s verdicts"),
        lambda: rig.click("Quiz"),
        lambda: type_title(rig, "  -Ça  va? "),
    ):
        before = preview(rig)
        change()
        rig.think()
        assert worst_patch(before, preview(rig)) > 50
    rig.click("Shape")
    rig.click("Format")
    assert preview(rig).shape[1] > preview(rig).shape[0] and "640 × 360" in rig.screen.note.text()
    rig.click("Save video")
    assert sent[0][1] == VideoOptions(Style.CLIP, (640, 360), True, "-Ça va?", True, True)


def test_the_tables_style_has_no_title_or_quiz_and_either_makes_it_a_clip_again(rig, sent):
    type_title(rig, "Hi")
    rig.click("Quiz")
    clip = preview(rig)
    rig.click("Style")
    assert rig.button("Quiz").value == "Off" and "Only a clip" in rig.screen.note.text()
    assert worst_patch(clip, preview(rig)) > 50
    rig.click("Save video")
    assert sent[0][1] == VideoOptions(Style.TABLE, PORTRAIT)
    rig.click("Cancel")
    rig.click("Quiz")
    assert (rig.button("Style").value, rig.button("Quiz").value) == ("Clip", "On")


def test_the_choices_are_kept_and_a_title_for_its_own_round(table, sent):
    rig = table(f"{WIN} {WIN}")
    rig.press("Return", "S", "V")
    type_title(rig, "Hi")
    rig.click("Shape")
    rig.press("Escape", "V")
    assert rig.screen.choices.title.text() == "Hi"
    rig.press("Escape", "Return", "S", "V", "Return")
    assert sent[0][1] == VideoOptions(size=LANDSCAPE)


def test_the_row_with_the_focus_stays_in_view_as_the_window_shrinks(rig):
    (row := rig.button("Style")).setFocus()
    rig.resize(640, 360)
    assert row.visibleRegion().boundingRect() == row.rect()


def test_the_preview_is_moved_by_keys_and_by_touch_and_says_what_it_shows(rig):
    slider, first = rig.screen.preview.slider, preview(rig)
    rig.press("Down", "Down", "Down", "Down")
    assert slider.hasFocus() and QAccessible.queryAccessibleInterface(slider).text(
        QAccessible.Text.Name
    )
    rig.key("End")
    assert rig.heard[-1].startswith("You win +100") and worst_patch(first, preview(rig)) > 50
    rig.key("Home")
    assert worst_patch(first, preview(rig)) == 0
    rig.key("PageUp")
    assert rig.heard[-1] == "Stand"
    rig.swipe(rig.centre(slider), slider.width() // 4, 0)
    assert slider.value() / slider.maximum() == pytest.approx(0.75, abs=0.03)


def test_it_plays_to_the_end_and_stops_when_it_is_covered(rig, qtbot, sent):
    slider = rig.screen.preview.slider
    slider.setValue(slider.maximum() - 300)
    rig.click("Play")
    assert rig.button("Pause")
    qtbot.waitUntil(lambda: slider.value() == slider.maximum())
    rig.click("Play")
    assert slider.value() < 5000
    rig.click("Save video")
    rig.click("Cancel")
    assert rig.button("Play")


@pytest.mark.parametrize("changed", [None, "Format", "Style"])
def test_the_frame_is_saved_at_full_size_and_never_over_another(rig, videos, changed):
    if changed:
        rig.click(changed)
    rig.screen.preview.slider.setValue(9999)
    rig.click("Save frame")
    rig.stage.notice.hide()
    rig.click("Save frame")
    one, other = videos.iterdir()
    image, shown = QImage(str(one)), rig.screen.preview.picture.image
    assert one.suffix == ".png" and image.size().toTuple() == PORTRAIT
    small = pixels(QPixmap.fromImage(image.smoothScaled(*shown.size().toTuple())))
    assert abs(small - preview(rig)).mean() < 6
    assert all(str(path) in " ".join(rig.heard) for path in (one, other))


def test_a_long_title_is_refused_as_it_is_typed(rig, videos, sent):
    type_title(rig, "é" * 101)
    assert "at most 100" in rig.screen.note.text() and "at most 100" in rig.heard[-1]
    rig.press("Return")
    rig.click("Save frame")
    assert not sent and not videos.exists()
    rig.screen.choices.title.setFocus()
    rig.press("Backspace", "Return")
    assert sent[0][1].title == "é" * 100


def test_a_run_holds_a_hundred_rounds_and_a_gif_ten(start, tmp_path, sent):
    fill(tmp_path, 103)
    rig = start()
    rig.click("History")
    rig.press("Down", "Down", "V")

    def ends():
        return rig.button("First round").value, rig.button("Last round").value

    assert ends() == ("101", "101")
    step(rig, "First round", "Right", 4)
    assert ends() == ("103", "103")
    step(rig, "First round", "Left", 101)
    assert ends() == ("2", "101")
    rig.click("Format")
    rig.click("Save video")
    assert not sent and "at most 10 rounds" in rig.heard[-1]
    rig.click("Format")
    rig.click("Save video")
    assert [record for record, _ in sent[0][0]] == [row.record for row in rig.store.rounds(2, 101)]


@pytest.mark.parametrize("size", [(640, 360), (360, 480), (390, 844), (1280, 720), (1080, 1920)])
def test_at_any_size_each_part_comes_into_view_with_the_keys(rig, size):
    rig.resize(*size)
    screen, reached = rig.screen, set()
    assert screen.rect().contains(screen.body.geometry()) and preview(rig).shape[0] > 100
    for _ in range(13):
        QTest.keyClick(rig.window.windowHandle(), "\t")
        reached.add(part := screen.focusWidget())
        assert part.visibleRegion().boundingRect() == part.rect() and part.height() >= 44
        assert screen.childAt(part.mapTo(screen, QPoint(20, 20))) is part
    assert len(reached) == 13


@pytest.mark.parametrize("name", [TableName.STANDARD, TableName.STRIP])
def test_a_preview_with_next_to_no_room_draws_without_complaint(table, qtlog, name):
    rig = table("KS QD JH 9C", table=name)
    rig.press("Return", "S", "V")
    for height in (0, 1, 5, 20, 60, 90):
        rig.screen.preview.picture.setFixedHeight(height)
        rig.breathe()
    assert not [record for record in qtlog.records if "QPainter" in record.message]
