import sys

import pytest


def labels(rig):
    return [row.label for row in rig.screen.rows]


def test_the_game_opens_on_the_menu_and_enter_twice_deals(start):
    rig = start("--cards", "8S TD 9H 7C")
    assert (*labels(rig)[:3], labels(rig)[-1]) == ("First lesson", "New Game", "Tables", "Exit")
    assert rig.screen.selected_row.label == "New Game"
    rig.press("Return", "Return")
    assert [str(card) for card in rig.game.round.hands[0].cards] == ["8S", "9H"]


def test_escape_opens_the_menu_on_resume_and_closes_it_again(table):
    rig = table("8S TD 9H 7C")
    rig.press("Escape")
    assert rig.screen.selected_row.label == "Resume"
    rig.press("Escape")
    assert rig.screen is None
    assert rig.window.isVisible()


def test_new_game_asks_before_it_ends_a_game_that_has_been_played(table):
    rig = table("8S TD 9H TC")
    rig.press("Return", "S", "Escape")
    rig.click("New Game")
    rig.press("Return")
    assert rig.game.bankroll == 900
    assert rig.screen.selected_row.label == "New Game"
    rig.press("Return", "Right", "Return")
    assert rig.screen.heading == "Your last game"
    rig.press("Return")
    assert rig.screen is None
    assert (rig.game.bankroll, rig.game.round, rig.stage.title.bankroll) == (1000, None, 1000)


def test_new_game_does_not_ask_when_nothing_has_been_played(table):
    rig = table()
    rig.press("Escape")
    rig.click("New Game")
    assert rig.screen is None


def test_the_sound_row_turns_sound_off_for_the_next_launch_too(start):
    rig = start()
    rig.click("Sound: On")
    assert rig.button("Sound").value == "Off"
    rig.close()
    assert start().button("Sound").value == "Off"


def test_the_sound_row_says_why_sound_cannot_load(start, qtbot, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    rig = start()
    qtbot.waitUntil(lambda: rig.button("Sound").value == "Off: QtMultimedia is missing")
    rig.press("Return", "Return")
    assert rig.game.round is not None


@pytest.mark.parametrize("size", [(640, 360), (360, 480), (1280, 720), (1080, 1920)])
def test_rows_keep_their_places_whether_or_not_there_is_a_game_to_resume(start, size):
    rig = start(size=size)
    places = [rig.centre(row) for row in rig.screen.rows]
    rig.press("Return", "Escape")
    assert [rig.centre(row) for row in rig.screen.rows] == places


def test_resume_says_why_there_is_nothing_to_resume(start):
    rig = start()
    rig.app.sessions.learner.finish_lesson()
    rig.app.menu.reopen()
    rig.click("Resume")
    assert (rig.screen.heading, rig.play.can_resume) == ("Menu", False)
    assert "no game to resume" in rig.notice


def test_a_screen_reader_hears_each_heading_at_its_first_row(start):
    said = {row.label: row.accessibleDescription() or row.toolTip() for row in start().screen.rows}
    assert (said["Learn"], said["Strategy"]) == ("Heading: The game.", "")
