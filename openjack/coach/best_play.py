"""The best play of one hand that is not split, worked backwards from 21."""

from typing import NamedTuple

import numpy as np

from openjack.coach.dealer import Finishes, no_blackjack
from openjack.coach.draws import ONE_CARD, POINTS, Draws, Floats, Ints, draws_up_to, totals
from openjack.coach.standing import stand_returns
from openjack.model.actions import Action


class BestPlay(NamedTuple):
    """The returns of a hand and of all that it can become, with a row for each of `draws`."""

    dealer: Finishes
    hand: Ints
    # What is left once the hand and the upcard are out, hole card included.
    shoe: Ints
    draws: Draws
    stand: Floats
    hit: Floats
    # Of taking one card and standing, which a double does for twice the bet.
    one_card: Floats

    def after(self, card: int) -> "BestPlay":
        """The part that is left once the hand has taken this card."""
        hand, shoe = self.hand + ONE_CARD[card - 1], self.shoe - ONE_CARD[card - 1]
        draws = _draws_open_to(hand)
        rows = self.draws.children[: len(draws.counts), card - 1]
        returns = self.stand[rows], self.hit[rows], self.one_card[rows]
        return BestPlay(self.dealer, hand, shoe, draws, *returns)

    def values(self, rows: Ints | slice) -> dict[Action, Floats]:
        """Each action's value in bets, times the chance that the dealer has no blackjack."""
        stake = no_blackjack(self.dealer.upcard, self.shoe - self.draws.counts[rows])
        return {
            Action.STAND: self.stand[rows] - stake,
            Action.HIT: self.hit[rows] - stake,
            Action.DOUBLE: 2 * (self.one_card[rows] - stake),
            Action.SURRENDER: -stake / 2,
        }


def best_play(dealer: Finishes, hand: Ints, shoe: Ints) -> BestPlay:
    draws = _draws_open_to(hand)
    total = totals(hand + draws.counts)
    left = shoe - draws.counts
    possible = np.flatnonzero(left.min(axis=1) >= 0)
    # The row after the last is the bust.
    stand = np.zeros(len(total) + 1)
    stand[possible] = stand_returns(dealer, shoe, draws.counts[possible], total[possible])
    odds = np.maximum(left, 0) / np.maximum(shoe.sum() - draws.sizes, 1)[:, None]
    odds[total == 21] = 0  # It stands by itself.
    best, hit = stand.copy(), np.zeros(len(total))
    for level in draws.levels[-2::-1]:
        np.vecdot(odds[level], best[draws.children[level]], out=hit[level])
        np.maximum(stand[level], hit[level], out=best[level])
    one_card = np.vecdot(odds, stand[draws.children])
    return BestPlay(dealer, hand, shoe, draws, stand[:-1], hit, one_card)


def _draws_open_to(hand: Ints) -> Draws:
    return draws_up_to(21 - int(hand @ POINTS))
