"""Strategy, Statistics, and what the coach adds to Options and History."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from openjack.coach import house_edge
from openjack.coach.printed_chart import printed_chart
from openjack.model import Rules
from openjack.text.coaching import percent
from openjack.text.strategy import footnote
from openjack.widgets.chart_lines import RowLine
from tests.support.histories import fill


def read(rig):
    """All that a screen reader finds on the screen."""
    labels = (label for label in rig.screen.findChildren(QLabel) if label.isVisible())
    return "\n".join(label.accessibleName() or label.text() for label in labels)


def open_screen(rig, row):
    rig.click(row)
    rig.think()


def test_strategy_marks_the_present_hand_and_that_counts_as_advice(table):
    rig = table("TS 9D 6H 7C")
    rig.press("Return", "Escape")
    open_screen(rig, "Strategy")
    assert "House edge 0.40%. Your hand: Hard 16 against 9." in rig.heard[-1]
    (line,) = (line for line in rig.screen.findChildren(RowLine) if line.is_in_play)
    assert "16" in (line.accessibleName() or line.text())
    rig.press("Escape", "Escape", "S")
    assert rig.game.record.advised == (0,)


def test_the_chart_is_for_the_rules_in_force(start):
    rig = start()
    open_screen(rig, "Strategy")
    assert "Surrender" not in read(rig)
    rig.press("Escape")
    rig.settings.change("surrender", True)
    open_screen(rig, "Strategy")
    assert "Surrender" in read(rig)


def test_options_shows_the_edge_of_the_rules_last_chosen(start):
    rig = start()
    open_screen(rig, "Options")
    assert percent(house_edge(Rules())) in read(rig)
    rig.button("Decks").setFocus()
    for _ in range(3):
        rig.key("Left")
    rig.think()
    assert percent(house_edge(Rules(decks=1))) in read(rig)


def test_statistics_fills_in_as_old_rounds_are_graded(start, tmp_path, qtbot):
    fill(tmp_path, 60)
    rig = start()
    rig.app.training.open_statistics()
    assert "Grading your rounds" in read(rig)
    qtbot.waitUntil(lambda: "Rounds: 60" in read(rig), timeout=30_000)
    for words in (
        "House edge: −",
        "Mistakes: −",
        "Luck: ",
        "A plot of your winnings",
        "instead of",
    ):
        assert words in read(rig)
    rig.key("Right")
    assert rig.heard[-1].startswith("All time. Rounds: 60.")
    rig.tap("This game")
    assert rig.heard[-1].startswith("This game.")


def test_statistics_of_no_rounds_say_so(start):
    rig = start()
    open_screen(rig, "Statistics")
    assert "Play a round" in rig.heard[-1] and "Accuracy: –" in rig.heard[-1]


def test_history_tells_which_rounds_had_a_mistake(table):
    rig = table("6S 6D 5H TC 9S 9H  TS 7D TH KC")
    rig.press("Return", "H", "S", "Return", "S", "Escape")
    rig.think()
    open_screen(rig, "History")
    model = rig.screen.list.model()
    rows = [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in (0, 1)]
    assert ["mistake" in row.lower() for row in rows] == [False, True]


@pytest.mark.parametrize("size", [(640, 360), (360, 480), (1080, 1920)])
@pytest.mark.parametrize("row", ["Strategy", "Statistics"])
def test_nothing_is_off_the_side_and_the_keyboard_reaches_the_end(start, tmp_path, size, row):
    fill(tmp_path, 20)
    rig = start(size=size)
    rig.grader.catch_up()
    rig.think()
    open_screen(rig, row)
    area = rig.screen.scroll_area
    parts = [part for part in area.sheet.findChildren(QLabel) if part.isVisible()]
    corners = {part: part.mapTo(area.sheet, part.rect().bottomRight()) for part in parts}
    assert max(corner.x() for corner in corners.values()) <= area.viewport().width()
    rig.key("End")
    lowest = max(parts, key=lambda part: corners[part].y())
    assert not lowest.visibleRegion().isEmpty()


def marked_cell(rig):
    open_screen(rig, "Strategy")
    (line,) = (line for line in rig.screen.findChildren(RowLine) if line.is_in_play)
    (cell,) = (cell for cell in line.cells if cell.is_in_play)
    return cell.situations[0].cards, cell.code


@pytest.mark.parametrize(("second", "code"), [("3H", "H"), ("4H", "E"), ("6H", "R")])
def test_strategy_tells_early_surrender_from_late(table, second, code):
    rig = table(f"TS TD {second} 7C", early_surrender="ten", surrender=True)
    rig.press("Return", "Escape")
    assert marked_cell(rig) == (0, code)
    assert "against 10, before the peek." in rig.heard[-1]
    assert "Early surrender" in rig.heard[-1] and "After the peek, only an R" in read(rig)


@pytest.mark.parametrize(("hits", "cell"), [("4S 4D", (4, "H")), ("4S TD", (0, "S"))])
def test_under_a_charlie_a_long_hand_is_marked_in_its_own_row_if_it_has_one(table, hits, cell):
    rig = table(f"2S 2D 3H TC {hits}", charlie=5)
    rig.press("Return", "H", "H", "Escape")
    assert marked_cell(rig) == cell
    assert "4-card hard 12 to 15, against 2 to Ace: Hit." in read(rig)


@pytest.mark.parametrize(("pays", "said"), [(1.2, "but take even"), (1.45, "and even money")])
def test_the_footnote_on_even_money_is_the_charts(pays, said):
    rules = Rules(blackjack_pays=pays)
    assert said in footnote(printed_chart(rules), rules)


@pytest.mark.parametrize(("screen", "tab"), [("Statistics", "All time"), ("Strategy", "Mastery")])
def test_a_tab_that_is_clicked_is_lit_at_once(start, monkeypatch, screen, tab):
    rig, painted = start(), []
    rig.click(screen)
    rig.think()
    button = rig.button(tab)
    monkeypatch.setattr(button, "paint_label", lambda *_: painted.append(button.shines))
    rig.click(tab)
    assert painted[-1]
