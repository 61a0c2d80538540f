"""The coach and the count, in the real window."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt

from openjack.session.settings import Basis, Coaching

ELEVEN_ON_SIX = "6S 6D 5H TC 9S 9H"


def marked(rig):
    return [b.text() for b in rig.stage.bar.buttons.values() if b.isVisible() and b.ticked]


def notes(rig):
    shown = (b for b in rig.stage.bar.buttons.values() if b.isVisible())
    return {button.text(): button.note for button in shown if button.note}


def decide(rig, *keys):
    rig.press(*keys)
    rig.think()


def test_it_is_off_at_first(table):
    rig = table(ELEVEN_ON_SIX)
    decide(rig, "Return")
    assert not marked(rig) and not notes(rig) and not rig.stage.status.count.isVisible()
    decide(rig, "H")
    assert "better" not in rig.stage.status.text()


def test_always_marks_the_best_button_and_values_each_legal_one(table):
    rig = table(ELEVEN_ON_SIX, coach=Coaching.ALWAYS)
    before = len(rig.heard)
    decide(rig, "Return")
    assert marked(rig) == ["Double"]
    assert notes(rig) == {"Hit": "+34.13", "Stand": "−15.08", "Double": "+68.27"}
    (announcement,) = rig.heard[before:]
    assert "Best play: Double" in announcement and "Double +68.27" in announcement


@pytest.mark.parametrize("ask", ["key", "click", "tap"])
def test_a_hint_is_for_one_decision(table, ask):
    rig = table("2S 7D 3H TC 4S")
    rig.press("Return")
    if ask == "key":
        rig.key("Question", Qt.KeyboardModifier.ShiftModifier)
    else:
        getattr(rig, ask)("Hint")
    rig.think()
    assert marked(rig) == ["Hit"] and rig.heard[-1].startswith("Best play: Hit")
    decide(rig, "H")
    assert not marked(rig) and not notes(rig)


def test_after_a_mistake_it_says_what_was_better_and_play_goes_on(table):
    rig = table(ELEVEN_ON_SIX, coach=Coaching.AFTER_MISTAKES)
    decide(rig, "Return")
    assert not marked(rig)
    decide(rig, "H")
    verdict = "Double was better: Hit costs 34.13 on average"
    assert rig.stage.status.text().startswith(f"{verdict}. Hard 11 against 6. With one more card")
    assert verdict in rig.heard[-1]
    assert rig.screen is None
    decide(rig, "S")
    assert rig.director.state.net == 100 and verdict in rig.stage.status.text()
    assert verdict not in rig.heard[-1]


def test_the_buttons_follow_a_change_of_options_at_once(table):
    rig = table("2S 2D 2H 2C 3S 3D 3H 4S  4D AC 4H 5C", coach=Coaching.ALWAYS, decks=1)
    decide(rig, "Return", "S", "Return")
    assert marked(rig) == ["Decline"]
    rig.settings.change("advice", Basis.SHOE)
    rig.think()
    assert marked(rig) == ["Insure"]
    rig.settings.change("coach", Coaching.OFF)
    assert not marked(rig) and not notes(rig)


def test_the_count_moves_only_as_cards_land_face_up(table):
    rig = table("2S 3D 4H KC 9S", count=True, decks=1)
    rig.key("Return")
    counts = [rig.stage.status.count.text().split("\n")[0] for _ in rig.frames()]
    assert list(Counter(counts)) == ["Count 0", "Count +1", "Count +2", "Count +3"]
    assert rig.stage.status.count.text() == "Count +3\nTrue +3.1"
    rig.press("S")
    assert rig.stage.status.count.text().startswith("Count +2")


def test_the_count_is_shown_again_after_a_restart(table, start):
    rig = table("2S 3D 4H KC 9S", count=True, decks=1)
    rig.press("Return")
    rig.close()
    rig = start()
    rig.press("Return")
    assert rig.stage.status.count.text().startswith("Count +3")
