"""The best play of one hand that is not split, worked backwards from 21.

A *value* here is the expected gain in bets, but for one thing: the opening bet that a dealer's
blackjack takes is left out, since no action but an early surrender can save it. So the values
compare rightly under every kind of hole card. Less the chance of that blackjack, they are the
whole gain; after a peek, they are divided by the chance of none.
"""

from typing import NamedTuple

import numpy as np

from openjack.coach.dealer import Finishes, dealer_finishes, no_blackjack
from openjack.coach.draws import (
    ONE_CARD,
    POINTS,
    Draws,
    Floats,
    Ints,
    card_count,
    draws_up_to,
    totals,
)
from openjack.coach.standing import stand_returns
from openjack.model.actions import Action
from openjack.model.rules import Rules


class BestPlay(NamedTuple):
    """The returns of a hand and of all that it can become, with a row for each of `draws`."""

    rules: Rules
    dealer: Finishes
    hand: Ints
    # What is left once the hand and the upcard are out, the dealer's second card included.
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
        return BestPlay(self.rules, self.dealer, hand, shoe, draws, *returns)

    def values(self, rows: Ints | slice) -> dict[Action, Floats]:
        """Each action's value, whether or not the rules allow it."""
        stake = no_blackjack(self.dealer.upcard, self.shoe - self.draws.counts[rows])
        return {
            Action.STAND: self.stand[rows] - stake,
            Action.HIT: self.hit[rows] - stake,
            Action.DOUBLE: 2 * (self.one_card[rows] - stake) - self.added_bet_lost(stake),
            # With no peek, it also saves half of what a blackjack would take.
            Action.SURRENDER: -stake / 2 if self.rules.hole_card == "peek" else 0.5 - stake,
        }

    def added_bet_lost(self, no_blackjack: Floats) -> Floats:
        """The chance that a dealer's blackjack takes a bet added by doubling or splitting."""
        return (1 - no_blackjack) * (self.rules.hole_card == "none")


def best_play(rules: Rules, upcard: int, hand: Ints, shoe: Ints) -> BestPlay:
    dealer, draws = dealer_finishes(upcard, rules.hit_soft_17), _draws_open_to(hand)
    hands, left = hand + draws.counts, shoe - draws.counts
    possible = left.min(axis=1) >= 0
    stands_by_itself = totals(hands) == 21
    if rules.charlie:
        possible &= card_count(hands) <= rules.charlie
        stands_by_itself |= card_count(hands) >= rules.charlie
    rows = np.flatnonzero(possible)
    # The row after the last is the bust.
    stand = np.zeros(len(hands) + 1)
    stand[rows] = final_returns(rules, dealer, shoe, draws.counts[rows], hands[rows])
    odds = np.maximum(left, 0) / np.maximum(shoe.sum() - draws.sizes, 1)[:, None]
    odds[stands_by_itself] = 0
    best, hit = stand.copy(), np.zeros(len(hands))
    for level in draws.levels[-2::-1]:
        np.vecdot(odds[level], best[draws.children[level]], out=hit[level])
        np.maximum(stand[level], hit[level], out=best[level])
    one_card = np.vecdot(odds, stand[draws.children])
    return BestPlay(rules, dealer, hand, shoe, draws, stand[:-1], hit, one_card)


def final_returns(rules: Rules, dealer: Finishes, shoe: Ints, drawn: Ints, hands: Ints) -> Floats:
    """The return of ending on each hand, once its row of `drawn` has left the shoe."""
    if not rules.charlie:
        return stand_returns(dealer, shoe, drawn, totals(hands))
    returns = 2 * no_blackjack(dealer.upcard, shoe - drawn)
    short = card_count(hands) < rules.charlie
    if short.any():
        returns[short] = stand_returns(dealer, shoe, drawn[short], totals(hands[short]))
    return returns


def _draws_open_to(hand: Ints) -> Draws:
    return draws_up_to(21 - int(hand @ POINTS))
