"""The house edge."""

import numpy as np

from openjack.coach.draws import totals
from openjack.coach.openings import openings
from openjack.model.cards import RankCounts, full_counts
from openjack.model.moves import asks_early_surrender
from openjack.model.rules import Rules, checked_rules


def house_edge(rules: Rules) -> float:
    """The share of the bet that the house expects from one round off a full shoe.

    The player makes the best play for the cards in the hand, and never insures.
    """
    return shoe_edge(rules, full_counts(checked_rules(rules).decks))


def shoe_edge(rules: Rules, shoe: RankCounts) -> float:
    """The house edge off a shoe that is full or nearly so."""
    gains = [_expected_gain(rules, upcard, shoe) for upcard in range(1, 11)]
    return -float(np.average(gains, weights=shoe))


def _expected_gain(rules: Rules, upcard: int, shoe: RankCounts) -> float:
    dealt = openings(rules, upcard, hopeless_splits=False, cards=shoe)
    choices = [*dealt.values.values()]
    if asks_early_surrender(rules, upcard):
        choices.append(dealt.early_surrender)
    played = np.max(choices, axis=0) - (1 - dealt.no_blackjack)
    paid = float(rules.blackjack_pays) * dealt.no_blackjack
    return float(dealt.chances @ np.where(totals(dealt.hands) == 21, paid, played))
