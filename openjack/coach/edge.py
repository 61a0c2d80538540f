"""The house edge."""

import numpy as np

from openjack.coach.draws import totals
from openjack.coach.openings import openings
from openjack.model.cards import full_counts
from openjack.model.moves import asks_early_surrender
from openjack.model.rules import Rules, checked_rules


def house_edge(rules: Rules) -> float:
    """The share of the bet that the house expects from one round off a full shoe.

    The player makes the best play for the cards in the hand, and never insures.
    """
    checked_rules(rules)
    gains = [_expected_gain(rules, upcard) for upcard in range(1, 11)]
    return -float(np.average(gains, weights=full_counts(rules.decks)))


def _expected_gain(rules: Rules, upcard: int) -> float:
    dealt = openings(rules, upcard, hopeless_splits=False)
    choices = [*dealt.values.values()]
    if asks_early_surrender(rules, upcard):
        choices.append(dealt.early_surrender)
    played = np.max(choices, axis=0) - (1 - dealt.no_blackjack)
    paid = float(rules.blackjack_pays) * dealt.no_blackjack
    return float(dealt.chances @ np.where(totals(dealt.hands) == 21, paid, played))
