"""Tables, a table's details, the editor and `--table`, through the real window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from openjack.session.tables import BUILT_IN, Limits, TableName
from openjack.text.table import summaries
from tests.support.program import assert_refused, run

LOSS = "TS 9D 8H TC"


def open_tables(rig, *path):
    if not rig.screen:
        rig.press("Escape")
    for name in ("Tables", *path):
        rig.think()
        rig.button(name).click()
    rig.think()


def description(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Description)


def step(rig, label, key):
    rig.button(label).setFocus()
    rig.press(key)
    rig.think()


@pytest.fixture
def editor(start):
    """The editor of a new copy of London."""
    rig = start()
    open_tables(rig, "London", "Copy")
    return rig


def the_copy(rig):
    (copy,) = rig.settings.current.copies
    return copy


def type_limits(rig, **typed):
    rig.button("Bets").click()
    for name, text in typed.items():
        rig.screen.fields[name].setText(text)
    rig.press("Return")


def test_the_cards_are_up_before_any_edge_and_then_fill_in(start, monkeypatch):
    rig, questions = start(), []
    with monkeypatch.context() as patch:
        patch.setattr(rig.engine.worker, "ask", lambda *question: questions.append(question))
        rig.click("Tables")
    cards = rig.screen.rows
    assert [(card.label, card.edge) for card in cards] == [(each.name, None) for each in BUILT_IN]
    (first,) = questions
    rig.engine.worker.ask(*first)
    rig.think()
    assert round(100 * cards[0].edge, 2) == 0.40
    assert max(cards, key=lambda card: card.edge).label == "Party pit"
    assert description(cards[-1]).startswith("House edge 2.00%. Bets 5 to 500. Blackjack pays 6 to")


def test_the_details_show_why_the_party_pit_is_a_bad_game(start):
    rig = start()
    open_tables(rig, "Party pit")
    assert "loses about 200 of every 10,000" in rig.screen.cost.text()
    assert [line.text() for line in rig.screen.lines] == [
        "Blackjack pays 6 to 5, +1.36%",
        "8 decks, +0.03%",
        "Dealer hits soft 17, +0.21%",
        "Shuffling machine",
    ]


def test_keys_alone_sit_down_at_a_table_and_deal(start):
    rig = start()
    rig.press("Right", "Return", "Down", "Right", "Return", "Return", "Return")
    assert rig.settings.current.table == TableName.LONDON
    assert (rig.game.round.hands[0].wager, rig.game.rules.hole_card) == (10, "none")


def test_sitting_down_keeps_the_bankroll(table):
    rig = table(LOSS)
    rig.press("Return", "S")
    open_tables(rig, "Downtown", "Sit down")
    rig.rest()
    assert (rig.screen, rig.game.bankroll, rig.director.state.cards_left) == (None, 900, 104)


def test_another_table_has_a_clear_felt_its_own_shoe_and_its_minimum_bet(table, start):
    rig = table(LOSS)
    rig.press("Return", "S")
    open_tables(rig, "London", "Sit down")
    rig.rest()
    seated = rig.director.state
    rig.close()
    for state in (seated, start().director.state):
        assert (state.hands, state.net, state.cards_left, state.bet) == ((), None, 312, 10)


def test_a_replay_has_its_tables_name(table):
    rig = table(LOSS, table="reno")
    rig.press("Return", "S")
    rig.settings.change("table", "london")
    rig.rest()
    rig.app.sessions.start_replay(*rig.store.rounds(1, 1))
    session = rig.app.sessions.current
    assert summaries(session.state, session.view.tables)[-1] == "Reno"


@pytest.mark.parametrize(
    ("answer", "sat_at", "bankroll"),
    [("Back", "standard", 900), ("Keep game", "macau", 900), ("New Game", "macau", 10_000)],
)
def test_too_small_a_bankroll_is_offered_a_new_game(table, answer, sat_at, bankroll):
    rig = table(LOSS)
    rig.press("Return", "S")
    open_tables(rig, "Macau", "Sit down")
    assert rig.message.startswith("Your 900 chips will not last long at Macau, where the")
    rig.click(answer)
    assert (rig.settings.current.table, rig.game.bankroll) == (sat_at, bankroll)
    assert rig.store.last_sequence == 1


def test_a_round_in_play_is_finished_under_its_own_rules(table):
    rig = table("TS 6D 8H AC 4S")
    rig.press("Return")
    open_tables(rig, "Downtown", "Sit down")
    assert rig.notice == "You move to Downtown after this round."
    rig.press("S")
    assert (rig.game.round.net, rig.director.state.cards_left) == (100, 104)


def test_a_copy_is_edited_named_and_there_at_the_next_launch(editor, start):
    rig = editor
    step(rig, "Charlie", "Left")
    type_limits(rig, min_bet="7", max_bet="", bet_step=" 3 ", bankroll="12.000")
    rig.button("Name").click()
    QTest.keyClicks(rig.screen.field, "  <b>Kim & Jo")
    rig.press("Return", "Escape")
    assert rig.screen.heading == "<b>Kim & Jo"
    rig.click("Sit down")
    copy = the_copy(rig)
    assert (copy.limits, copy.rules.charlie) == (Limits(7, None, 3, 12_000), 5)
    rig.close()
    again = start()
    assert (again.settings.current.chosen_table, again.game.bankroll) == (copy, 12_000)


def test_the_editor_shows_what_each_rule_does_to_the_edge(editor):
    rig = editor
    assert rig.button("Hole card").text() == "Hole card: None, all lost, +0.11%"
    rig.button("Soft 17").setFocus()
    rig.think()
    assert rig.screen.note.text().replace("\xa0", " ").endswith("Dealer hits (+0.21%)")
    step(rig, "Soft 17", "Right")
    assert rig.screen.edge.text() == "House edge\n0.73% (+0.21%)"


def test_the_editor_offers_only_what_is_possible(editor):
    rig = editor
    step(rig, "Surrender", "Right")
    assert "has no hole card" in rig.screen.note.text()
    step(rig, "Hole card", "Left")
    step(rig, "Surrender", "Right")
    step(rig, "Hole card", "Right")
    assert "Turn Surrender off first" in rig.screen.note.text()
    assert (the_copy(rig).rules.hole_card, the_copy(rig).rules.surrender) == ("peek", True)


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [
        ("min_bet", "", "Minimum bet: type a whole number of chips, such as 25."),
        ("min_bet", "2.5", "Minimum bet: type a whole number of chips, such as 25."),
        ("max_bet", "14", "Maximum bet: the next bet after the minimum is 15."),
        ("bet_step", "0", "Bets go up by: it must be at least 1."),
        ("max_bet", "5", "Maximum bet: it cannot be less than the minimum bet, 10."),
        ("bankroll", "9" * 60, "Bankroll of a new game: it can be at most 1,000,000,000,000."),
    ],
)
def test_an_impossible_limit_is_refused_where_it_is_typed(editor, field, text, reason):
    rig, before = editor, the_copy(editor)
    type_limits(rig, **{field: text})
    assert (rig.screen.note.text(), the_copy(rig)) == (reason, before)
    assert rig.screen.fields[field].hasFocus()


def test_typed_limits_are_still_there_after_backing_out_of_the_question(editor):
    rig = editor
    rig.press("Escape", "Return")
    open_tables(rig, "London 2", "Edit")
    type_limits(rig, min_bet="500", bankroll="9000")
    rig.click("Back")
    assert (rig.screen.fields["min_bet"].text(), the_copy(rig).rules.min_bet) == ("500", 10)
    rig.press("Return")
    rig.click("New Game")
    assert (rig.screen.heading, rig.game.bankroll, rig.game.bet) == ("Edit table", 9000, 500)


def test_a_new_copy_is_selected_and_in_view_through_resizes(editor):
    rig = editor
    rig.press("Escape", "Escape")
    for size in ((1280, 720), (640, 360), (360, 480)):
        rig.resize(*size)
        card = rig.screen.selected_row
        assert (card.label, card.visibleRegion().boundingRect()) == ("London 2", card.rect())
    rig.press("Home")
    assert rig.screen.selected_row.label == "Standard"
    rig.press("End")
    assert rig.screen.selected_row is card


def test_a_click_beside_a_field_leaves_it_the_keyboard(editor):
    editor.button("Name").click()
    for place in (QPoint(5, 400), editor.centre(editor.screen.note)):
        QTest.mouseClick(editor.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        assert editor.screen.field.hasFocus()


def test_a_name_that_another_table_has_is_refused(editor):
    editor.button("Name").click()
    editor.screen.field.setText("party PIT")
    editor.press("Return")
    assert editor.screen.note.text() == "Another table has that name."


def test_deleting_the_table_in_use_moves_to_standard_and_keeps_its_rounds(editor):
    rig = editor
    rig.press("Escape", "Return")
    rig.game.set_next_shoe(1, "TS 9D TH 9C")
    rig.press("Return", "S")
    open_tables(rig, "London 2", "Delete")
    assert "You will move to the Standard table" in rig.message
    rig.click("Delete")
    assert (rig.screen.heading, len(rig.screen.rows)) == ("Tables", len(BUILT_IN))
    assert (rig.settings.current.table, rig.game.bankroll) == ("standard", 1010)
    (row,) = rig.store.rounds(1, 1)
    assert row.record.rules.hole_card == "none"


def test_the_flag_picks_a_table_in_any_letter_case_and_it_stays(start):
    rig = start("--table", "mONTE carlo")
    rig.press("Return", "Return")
    assert rig.game.round.hands[0].wager == 50
    rig.close()
    assert start().game.rules.double_on == "9-11"


def test_a_kiosk_takes_the_flag_and_has_no_tables_screen(start, tmp_path):
    rig = start("--kiosk", "--table", "reno")
    assert rig.director.state.rules.decks == 1
    rig.press("Return", "Escape", "Escape")
    assert (rig.game.bankroll, rig.screen.heading) == (500, "Menu")
    assert "Tables" not in [row.label for row in rig.screen.rows]
    assert not (tmp_path / "settings.ini").exists()


def test_a_demonstration_is_played_at_the_flags_table(start):
    assert start("--demo", "--table", "Macau").director.state.rules.hole_card == "original-bets"


def test_an_unknown_table_lists_the_names(editor, tmp_path):
    editor.close()
    names = ", ".join(f"'{name}'" for name in (*(each.name for each in BUILT_IN), "London 2"))
    assert_refused(run("--data-dir", tmp_path, "--table", "Paris"), f"'Paris', only {names}")
