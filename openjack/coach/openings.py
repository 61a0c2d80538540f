"""Every two-card hand against one upcard, dealt from a full shoe unless another is given."""

from typing import NamedTuple

import numpy as np

from openjack.coach.best_play import BestPlay, best_play
from openjack.coach.dealer import no_blackjack
from openjack.coach.draws import ONE_CARD, Floats, Ints
from openjack.coach.splits import is_hopeless, split_value
from openjack.model.actions import Action
from openjack.model.cards import RankCounts, full_counts
from openjack.model.moves import move_refusal
from openjack.model.rules import Rules


class Openings(NamedTuple):
    """The 55 two-card hands against an upcard, with an item of each array for each hand."""

    hands: Ints
    # Of being dealt the hand, given the upcard.
    chances: Floats
    no_blackjack: Floats
    # As `best_play` defines them, for the first move. Minus infinity where a hand may not make it.
    values: dict[Action, Floats]
    # Of the hand with no cards yet, and so of every hand.
    play: BestPlay
    # Each hand's row of `play`.
    rows: Ints

    @property
    def early_surrender(self) -> Floats:
        """The value of giving up half the bet before the peek."""
        return 0.5 - self.no_blackjack


def openings(
    rules: Rules, upcard: int, *, hopeless_splits: bool = True, cards: RankCounts | None = None
) -> Openings:
    """Solves every opening. Leaving out the hopeless splits is quicker, and changes no best.

    `cards` is the shoe before the deal, where that is not a full one.
    """
    shoe = (cards or full_counts(rules.decks)) - ONE_CARD[upcard - 1]
    play = best_play(rules, upcard, np.zeros_like(shoe), shoe)
    first, second = np.triu_indices(10)
    rows = play.draws.children[play.draws.children[0, first], second]
    hands, pairs = play.draws.counts[rows], first == second
    ways = shoe[first] * np.where(pairs, shoe[first] - 1, 2 * shoe[second])
    values, points = play.values(rows), (np.stack([first, second], axis=1) + 1).tolist()
    barred = [bool(move_refusal(Action.DOUBLE, rules, hand, upcard)) for hand in points]
    values[Action.DOUBLE][barred] = -np.inf
    if move_refusal(Action.SURRENDER, rules, points[0], upcard):  # For one hand as for all.
        del values[Action.SURRENDER]
    values[Action.SPLIT] = np.full(len(rows), -np.inf)
    for card, place in enumerate(np.flatnonzero(pairs), start=1):
        single = play.after(card)
        if hopeless_splits or not is_hopeless(single):
            values[Action.SPLIT][place] = split_value(single)
    chances = ways / ways.sum()
    return Openings(hands, chances, no_blackjack(upcard, shoe - hands), values, play, rows)
