"""The further house rules, in the words of the table, the screen reader and How to play."""

import pytest

from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.model.rules import HOUSE_RULES
from openjack.session.tables import Table, with_rule
from openjack.text import results, spoken
from openjack.text.help import how_to_play
from openjack.text.refusals import why_not
from openjack.text.tables import spoken as on_its_card
from tests.support.playing import tables

NO_HOLE, ORIGINAL = Rules(hole_card="none"), Rules(hole_card="original-bets")
EARLY = Rules(early_surrender="ten")


def played(rules, cards, actions):
    return tables(RecordedGame(rules, seed=1, cards=cards), actions)[-2:]


@pytest.mark.parametrize(
    "words", [how_to_play, lambda rules: on_its_card(Table("", "", rules), None)]
)
@pytest.mark.parametrize("name", [name for name, rule in HOUSE_RULES.items() if rule.choices])
def test_each_value_of_a_rule_has_words_of_its_own(words, name):
    choices = HOUSE_RULES[name].choices
    assert len({str(words(with_rule(Rules(), name, c.value))) for c in choices}) == len(choices)


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "banner"),
    [
        (EARLY, "TS TD 6H AC", "", "Surrender?   Give up 50 now, before the dealer checks for"),
        (EARLY, "TS TD 6H AC", "surrender", "Surrendered  −50 Dealer had blackjack: surrender"),
        (
            NO_HOLE,
            "AS TD AH KC 5C AC",
            "split",
            "You lose  −200 Dealer’s blackjack takes every bet",
        ),
        (ORIGINAL, "6S TD 5H KC AC", "double", "You lose  −100 Dealer’s blackjack takes only"),
        (NO_HOLE, "TS TD 6H KC", "hit", "You lose  −100 You bust with 26"),
        (Rules(charlie=5), "2S 6D 3H TC 2C 2D 2H", "hit hit hit", "You win  +100 Charlie: 5 cards"),
    ],
)
def test_the_banner(rules, cards, actions, banner):
    message = results.message(played(rules, cards, actions)[1])
    assert f"{message.headline}  {message.amount} {message.detail}".startswith(banner)


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "said"),
    [
        (EARLY, "TS TD 6H 9C", "", "blackjack. Press R to surrender, N to decline."),
        (EARLY, "TS TD 6H 9C", "decline", "The dealer has no blackjack. You have"),
        (ORIGINAL, "8S TD 8H TH 7C 9C AC", "split stand hit", "24. Its bet is returned."),
        (ORIGINAL, "8S TD 8H 7C 9C TH", "split hit", "24. It busts. Hand 2 of 2"),
    ],
)
def test_what_is_said(rules, cards, actions, said):
    earlier, state = played(rules, cards, actions)
    assert said in spoken.announcement(state, earlier)


def test_with_no_hole_card_nothing_is_said_of_a_blackjack_after_the_insurance():
    earlier, state = played(NO_HOLE, "TS AD 9H", "insure")
    assert spoken.announcement(state, earlier).startswith("You have 10 of spades")


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "action", "reason"),
    [
        (Rules(double_on="9-11"), "AS 6D 8H TC", "", Action.DOUBLE, "only on hard 9, 10 or 11"),
        (Rules(resplit_aces=True), "AS 9D AH 9C AD", "split", Action.HIT, "gets only one card"),
        (Rules(max_hands=2), "8S 9D 8H 9C 8D", "split", Action.SPLIT, "allows 2 hands at most"),
        (EARLY, "TS TD 6H 9C", "decline", Action.SURRENDER, "only before the dealer peeked"),
    ],
)
def test_a_dimmed_button_names_the_rule(rules, cards, actions, action, reason):
    assert why_not(action, played(rules, cards, actions)[1]).endswith(reason)
