import pytest
from PySide6.QtGui import QAccessible

from openjack.model.events import DecisionDue, Shuffled
from openjack.model.table_state import steps_of
from openjack.session.settings import Pace
from tests.support.rig import SMALL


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
        "New Game": "Bankroll 1,000. Bet 100. Press Enter to deal. Up and Down change the bet, "
        "or type it. T says the table again, question mark gives a hint, and Escape opens the "
        "menu.",
        "Deal": "You have 8 of spades, 8 of hearts: 16. The dealer shows 6 of diamonds. "
        "Press H to hit, S to stand, D to double, P to split.",
        "Split": "Hand 1 of 2 has 8 of spades, 10 of spades: 18. The dealer shows 6 of diamonds. "
        "Press H to hit, S to stand, D to double.",
    }
    assert {name: choose(rig, name, qtbot) for name in conversation} == conversation
    assert "Hand 2 of 2 has 8 of hearts, 9 of hearts: 17." in choose(rig, "Stand", qtbot)
    result = choose(rig, "Stand", qtbot)
    assert result.count("It wins 100.") == 2
    assert result.endswith("You are up 200. Bankroll 1,200. Bet 100.")
    offer = choose(rig, "Deal", qtbot)
    assert "The dealer shows Ace of diamonds. Insurance? Costs 50" in offer
    assert offer.endswith("Press Y to insure, N to decline.")
    assert "Hit" not in named(rig)
    result = choose(rig, "Insure", qtbot)
    assert "Dealer has blackjack. Insurance wins 100. You are even." in result
    assert "Bankroll 1,200. Bet 100." in named(rig)


def test_t_says_the_whole_table_and_a_new_bet_says_only_the_money(table):
    rig = table("TS 9D TH 9C", size=SMALL)
    rig.press("Return", "T")
    assert rig.heard[-1] == rig.heard[-2] + " Bankroll 900. Bet 100. Seed 1."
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


def test_a_change_of_decks_is_announced_as_a_new_shoe(table):
    rig = table("TS 9D TH 9C", size=SMALL)
    rig.press("Return")
    assert "shoe" not in rig.heard[-1]
    rig.press("S", "Escape")
    rig.settings.change("decks", 2)
    rig.rest()
    rig.press("Escape")
    assert rig.heard[-1].endswith("The next round has a new shoe.")


def test_the_spoken_bet_is_all_that_is_staked_as_on_the_title_bar(table):
    rig = table("8S TD 8H 8C TS")
    rig.press("Return", "P", "T")
    assert rig.heard[-1].endswith("Bankroll 800. Bet 200. Seed 1.")


def up_to_the_cut(table, last_round):
    """One deck, with 24 cards dealt of the 26 that come before the cut card."""
    pushes = (rank + suit for rank in "TJQK9" for suit in "SHDC")
    cards = " ".join([*pushes, "AS 8S 8H AD", last_round])
    rig = table(cards, size=SMALL, decks=1, penetration=0.5)
    rig.press(*["Return", "S"] * 6)
    assert not any("shoe" in text for text in rig.heard)
    return rig


def test_the_cut_card_is_announced_once_and_the_shuffle_after_the_result(table):
    rig = up_to_the_cut(table, "2S 7D 3H AC 4C")
    rig.press("Return")
    assert rig.heard[-1].startswith("The cut card is out: this is the shoe’s last round. You have")
    assert "last round" in rig.stage.status.text()
    rig.press("H")
    assert "cut card" not in rig.heard[-1]
    rig.press("S")
    assert rig.heard[-1].endswith("Bet 50. The shoe has been shuffled.")
    rig.press("Up")
    assert "shuffled" not in rig.heard[-1]


def test_a_shuffle_under_the_menu_is_announced_on_return(table):
    rig = up_to_the_cut(table, "2S 7D 3H AC")
    rig.press("Return")
    rig.key("S")
    rig.press("Escape", "Escape")
    assert rig.heard[-1].endswith("The shoe has been shuffled.")
    rig.press("T")
    assert "shuffled" not in rig.heard[-1]


def test_a_machines_shuffles_are_not_announced(table):
    rig = table("TS 9D TH 9C", size=SMALL, table="party-pit")
    rig.press("Return", "S")
    assert "You are up 5." in rig.heard[-1] and "shuffled" not in rig.heard[-1]


def test_a_shuffle_of_the_discards_is_announced(table):
    rig = table("TS 9D 2H 9C", size=SMALL)
    rig.press("Return")
    again = DecisionDue(0, rig.director.state.refusals)
    rig.director.play(steps_of([Shuffled(40, discards_only=True), again], rig.director.state))
    rig.rest()
    assert rig.heard[-1].startswith("The shoe ran out, and the discards have been shuffled.")


def test_a_drill_says_what_it_asks_and_tells_of_no_shuffle(table):
    rig = table("TS 9D TH 9C")
    rig.press("Return", "S", "Escape")
    rig.click("Learn")
    rig.click("Drill")
    rig.heard.clear()
    rig.press("Return")
    rig.think()
    rig.rest()
    said = " ".join(rig.heard)
    assert said.startswith("Drill: what does the chart say?") and "You have" in said
    assert "shuffled" not in said


def test_a_replay_says_what_it_is_and_its_moves_and_offers_none(table):
    rig = table("TS 9D 2H 9C 7S")
    rig.press("Return", "H", "S", "Escape")
    rig.click("History")
    rig.heard.clear()
    rig.press("Return")
    for _ in range(200):
        rig.director.advance(100)
    said = " ".join(rig.heard)
    assert said.startswith("Replay of round 1")
    assert "9 of diamonds. Hit. You have" in said and "to hit" not in said
    assert said.endswith("Press Enter to see it again, or Escape to go back.")
    rig.press("T")
    assert "to deal" not in rig.heard[-1]


@pytest.mark.parametrize(
    ("cards", "keys"),
    [
        ("8S 6D 8H TC", "H to hit, S to stand, D to double, P to split, R to surrender."),
        ("8S AD 8H 5C", "Y to insure, N to decline."),
        ("AS AD KH 5C", "Y to take even money, N to decline."),
    ],
)
def test_every_move_on_offer_is_told_with_its_key(table, cards, keys):
    rig = table(cards, size=SMALL, surrender=True)
    rig.press("Return")
    assert rig.heard[-1].endswith(f"Press {keys}")
