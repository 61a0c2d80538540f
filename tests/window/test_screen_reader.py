import pytest
from PySide6.QtGui import QAccessible

from openjack.settings import Pace
from tests.rig import SMALL


def reachable(node):
    if not (node.state().invisible or node.state().disabled):
        yield node
        for place in range(node.childCount()):
            yield from reachable(node.child(place))


def named(rig):
    nodes = reachable(QAccessible.queryAccessibleInterface(rig.window))
    return {node.text(QAccessible.Text.Name): node for node in nodes}


def choose(rig, name, qtbot):
    """Returns the one announcement that follows."""
    said, node = len(rig.heard), named(rig)[name]
    with qtbot.waitSignal(node.object().clicked):
        node.actionInterface().doAction("Press")
    rig.rest()
    (announcement,) = rig.heard[said:]
    return announcement


@pytest.mark.parametrize("pace", [Pace.NORMAL, Pace.INSTANT])
def test_a_split_and_an_insurance_round_from_the_accessible_text_alone(start, qtbot, pace):
    rig = start("--cards", "8S 6D 8H TC TS 9H 9D TH AD 9S KC", size=SMALL, pace=pace)
    conversation = {
        "New Game": "Bankroll 1,000. Bet 100. Press Enter to deal.",
        "Deal": "You have 8 of spades, 8 of hearts: 16. The dealer shows 6 of diamonds. "
        "You can: Hit, Stand, Double, Split.",
        "Split": "Hand 1 of 2 has 8 of spades, 10 of spades: 18. The dealer shows 6 of diamonds. "
        "You can: Hit, Stand, Double.",
    }
    assert {name: choose(rig, name, qtbot) for name in conversation} == conversation
    assert "Hand 2 of 2 has 8 of hearts, 9 of hearts: 17." in choose(rig, "Stand", qtbot)
    result = choose(rig, "Stand", qtbot)
    assert result.count("It wins 100.") == 2
    assert result.endswith("You are up 200. Bankroll 1,200. Bet 100.")
    offer = choose(rig, "Deal", qtbot)
    assert "The dealer shows Ace of diamonds. Insurance? Costs 50" in offer
    assert offer.endswith("You can: Insure, Decline.")
    assert "Hit" not in named(rig)
    result = choose(rig, "Insure", qtbot)
    assert "Dealer has blackjack. Insurance wins 100. You are even." in result
    assert "Bankroll 1,200. Bet 100." in named(rig)


def test_t_says_the_whole_table_and_a_new_bet_says_only_the_money(table):
    rig = table("TS 9D TH 9C", size=SMALL)
    rig.press("Return", "T")
    assert rig.heard[-1] == rig.heard[-2] + " Bankroll 900. Bet 100."
    rig.press("S", "Up")
    assert rig.heard[-1] == "Bankroll 1,100. Bet 150."


def test_a_result_that_lands_under_the_menu_is_said_once_on_return(table):
    rig = table("TS 9D TH 9C", size=SMALL)
    rig.press("Return")
    rig.heard.clear()
    rig.key("S")
    rig.press("Escape")
    assert rig.heard == []
    assert "Deal" not in named(rig)
    rig.press("Escape")
    (announcement,) = rig.heard
    assert "You are up 100." in announcement


def test_the_same_result_twice_running_is_said_twice(table):
    rig = table("AS 9D KH 9C " * 2, size=SMALL)
    rig.press("Return", "Return")
    assert ["You are up 150." in text for text in rig.heard[-2:]] == [True, True]


def test_a_shuffle_is_announced_even_if_the_new_shoe_is_smaller(table):
    rig = table("TS 9D TH 9C", size=SMALL)
    rig.press("Return")
    assert "shuffled" not in rig.heard[-1]
    rig.press("S")
    rig.app.preferences.apply(rig.app.preferences.settings.changed("decks", 2))
    rig.press("Return")
    assert rig.heard[-1].startswith("The shoe has been shuffled.")


def test_the_spoken_bet_is_all_that_is_staked_as_on_the_title_bar(table):
    rig = table("8S TD 8H 8C TS")
    rig.press("Return", "P", "T")
    assert rig.heard[-1].endswith("Bankroll 800. Bet 200.")
