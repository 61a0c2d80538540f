"""Reading a screen by ear, with the keys that scroll it."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel

from openjack.widgets.chart_lines import Legend, RowLine
from tests.support.rig import SMALL


def open_screen(rig, row):
    rig.click(row)
    rig.think()
    rig.heard.clear()


def name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


@pytest.mark.parametrize("row", ["Strategy", "Statistics", "How to play", "About"])
def test_down_reads_all_that_is_on_a_screen(start, row):
    rig = start(size=SMALL)
    open_screen(rig, row)
    labels = [each for each in rig.screen.findChildren(QLabel) if each.isVisible()]
    rig.press("Home", *["Down"] * (len(labels) + 1))
    # The chart's rows are said in full, so its key is of no use by ear.
    names = [name(label) for label in labels if not isinstance(label, Legend)]
    phrases = [phrase for each in names for phrase in each.split("  ·  ")]
    assert [phrase for phrase in phrases if phrase not in "\n".join(rig.heard)] == []
    assert rig.heard[-1] == "That is the end. Escape goes back."
    node = QAccessible.queryAccessibleInterface(rig.screen)
    assert "Up and Down read" in node.text(QAccessible.Text.Description)
    # On the chart, Enter is for opening a cell.
    rig.press("Escape" if row == "Strategy" else "Return")
    assert rig.screen.heading == "Menu"


def test_the_chart_is_read_by_row_and_by_table(start):
    rig = start()
    open_screen(rig, "Strategy")
    rig.press("PageDown", "PageDown", "Down", "Down", "Up", "PageUp", "PageDown", "Home")
    hands = [text.split(",")[0].split(".")[0] for text in rig.heard]
    assert hands == [
        "Hard",
        "Soft",
        "Soft 12",
        "Soft 13",
        "Soft 12",
        "Soft",
        "Pair",
        "Press any cell for its reason",
    ]
    assert rig.heard[3].startswith("Soft 13, against 2 to 4: Hit. against 5 to 6: Double")


def test_the_chart_is_read_from_the_hand_in_play(table):
    rig = table("TS 9D 6H 7C")
    rig.press("Return", "Escape")
    open_screen(rig, "Strategy")
    rig.press("Down")
    assert [text.split(",")[0] for text in rig.heard] == ["Your hand. Hard 16"]


def test_a_key_is_read_with_what_it_does(start):
    rig = start()
    open_screen(rig, "How to play")
    rig.press("Right", "Right", "Right", "Down", "Down")
    assert rig.heard[-1:] == ["H, S, D, P: Hit, stand, double, split"]


def test_with_a_screen_reader_the_row_being_read_is_in_view(start, monkeypatch):
    rig = start(size=SMALL)
    open_screen(rig, "Strategy")
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    rows = {name(row): row for row in rig.screen.findChildren(RowLine)}
    in_view = []
    for _ in range(len(rows) + 4):
        rig.press("Down")
        in_view += [not rows[text].visibleRegion().isEmpty() for text in rig.heard if text in rows]
        rig.heard.clear()
    assert in_view == [True] * len(rows)


def test_with_no_screen_reader_the_arrows_scroll_by_even_steps(start):
    rig = start(size=SMALL)
    open_screen(rig, "How to play")
    bar, places = rig.screen.scroll_area.verticalScrollBar(), []
    for key in ("Down", "Down", "Down", "Up"):
        rig.press(key)
        places.append(bar.value() / rig.stage.appearance.scaled(48))
    assert places == [1, 2, 3, 2]


def share_scrolled(rig):
    bar = rig.screen.scroll_area.bar
    return bar.value() / rig.screen.scroll_area.sheet.height()


@pytest.mark.parametrize("row", ["Strategy", "How to play"])
def test_a_resized_screen_keeps_its_place(start, row):
    rig = start(size=(390, 640))
    open_screen(rig, row)
    rig.press(*["Down"] * 24)
    place = share_scrolled(rig)
    assert place > 0.1
    for size in [(400, 640), (480, 640), (360, 480), (390, 640)]:
        rig.resize(*size)
        assert share_scrolled(rig) == pytest.approx(place, abs=0.01)


def test_strategy_opens_at_its_top_if_the_hand_in_play_is_in_view(table):
    rig = table("AS 9D 3H 7C", size=(390, 844))
    rig.press("Return", "Escape")
    open_screen(rig, "Strategy")
    assert rig.screen.scroll_area.bar.value() == 0


def test_strategy_scrolls_just_far_enough_to_show_the_hand_in_play(table):
    rig = table("AS 9D 7H 7C", size=(360, 480))
    rig.press("Return", "Escape")
    open_screen(rig, "Strategy")
    soft = rig.screen.tables[1]
    (marked,) = (line for line in soft[1:] if line.is_in_play)
    for line in (soft[0], marked):
        assert line.visibleRegion().boundingRect() == line.rect()
