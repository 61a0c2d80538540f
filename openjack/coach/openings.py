"""Every two-card hand against one upcard, dealt from a full shoe."""

from typing import NamedTuple

import numpy as np

from openjack.coach.best_play import best_play
from openjack.coach.dealer import dealer_finishes, no_blackjack
from openjack.coach.draws import ONE_CARD, Floats, Ints
from openjack.coach.splits import is_hopeless, split_value
from openjack.model.actions import Action
from openjack.model.cards import full_counts
from openjack.model.moves import move_refusal
from openjack.model.rules import Rules


class Openings(NamedTuple):
    """The 55 two-card hands against an upcard, with an item of each array for each hand."""

    hands: Ints
    # Of being dealt the hand, given the upcard.
    chances: Floats
    no_blackjack: Floats
    # Times `no_blackjack`, for the actions that the rules have. Only pairs have a finite split.
    values: dict[Action, Floats]


def openings(rules: Rules, upcard: int, *, hopeless_splits: bool = True) -> Openings:
    """Solves every opening. Leaving out the hopeless splits is quicker, and changes no best."""
    shoe = full_counts(rules.decks) - ONE_CARD[upcard - 1]
    play = best_play(dealer_finishes(upcard, rules.hit_soft_17), np.zeros_like(shoe), shoe)
    first, second = np.triu_indices(10)
    rows = play.draws.children[play.draws.children[0, first], second]
    hands, pairs = play.draws.counts[rows], first == second
    ways = shoe[first] * np.where(pairs, shoe[first] - 1, 2 * shoe[second])
    values = play.values(rows)
    # No rule as yet lets a hand's points decide a move, but for the split.
    values = {
        move: values[move] for move in values if not move_refusal(move, rules, (2, 3), upcard)
    }
    values[Action.SPLIT] = np.full(len(rows), -np.inf)
    for card, place in enumerate(np.flatnonzero(pairs), start=1):
        single = play.after(card)
        if hopeless_splits or not is_hopeless(single, rules.double_after_split):
            values[Action.SPLIT][place] = split_value(single, rules.double_after_split)
    return Openings(hands, ways / ways.sum(), no_blackjack(upcard, shoe - hands), values)
