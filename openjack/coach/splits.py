"""The value of a split, with each hand played as the same cards would be played unsplit.

When no hand's play depends on the others, the cards dealt to them do not change its expectation,
so single hands are enough. With j further pair cards out of the shoe, let X(j) be the value of
one hand that takes any second card, P(j) its value when that is a pair card, and g(j) the chance
that the next j cards are pair cards. Two hands are worth 2 X(0), and always resplitting adds a
multiple of g(j) (2 X(j) - P(j - 1)) for each j up to 4. The method is Eric Farmer's.
"""

from typing import NamedTuple

import numpy as np

from openjack.coach.best_play import BestPlay, final_returns
from openjack.coach.dealer import no_blackjack
from openjack.coach.draws import (
    ONE_CARD,
    POINTS,
    Flags,
    Floats,
    Ints,
    card_count,
    count_orders,
    may_run_out,
)
from openjack.coach.standing import falling_factorials
from openjack.model.actions import Action
from openjack.model.moves import move_refusal

# Those multiples, by the most hands allowed. They come from the second cards that lead to a resplit
# (p and np; for a fourth hand also pp, pnp, npp, pnnp and npnp), with each non-pair n written as
# any card less a pair card p.
_RESPLITS = {2: (), 3: (2, -1), 4: (2, 4, -6, 2)}
# Closer values than this are a tie, which goes to the action that risks less.
_ROUNDING = 1e-13
# Under any rules, the estimate for a split that is right trails the unsplit pair by 0.036 at most.
_HOPELESS = 0.05


class Endings(NamedTuple):
    """The draws on which a split hand stands. Column 0 is for X, and column 1 for P."""

    rows: Ints
    # The orders in which the hand would really take the draw, times the bets then on it.
    weights: Floats
    # The bets on the hand, for each second card.
    stakes: Floats


def split_value(single: BestPlay) -> float:
    """The better of always and never resplitting, as a value in the sense of `best_play`.

    `single` is the play of one of the pair's cards, with the other still in the shoe.
    """
    card, upcard = int(single.hand @ POINTS), single.dealer.upcard
    shoe = single.shoe - single.hand
    resplits = _RESPLITS[single.rules.max_hands] if _pair_may(Action.SPLIT, single) else ()
    further = min(len(resplits), int(shoe[card - 1]))
    if may_run_out(card, upcard, shoe - further * single.hand):
        further = 0
    any_card, pair_card = _hand_values(single, shoe, _endings(single), further).T
    # Each hand's value is already times g(j), and P(j - 1) times one more pair card's chance.
    gains = 2 * any_card[1:] - pair_card[:-1]
    # Every bet was counted as an added one, but a value leaves out the loss of the first.
    first_bet = single.added_bet_lost(no_blackjack(upcard, shoe))
    return float(2 * any_card[0] + max(0, np.array(resplits[:further]) @ gains) + first_bet)


def is_hopeless(single: BestPlay) -> bool:
    """Whether, off a full shoe, splitting is plainly worse than playing the pair as one hand."""
    values = single.values(single.draws.children[0])
    undoubled = np.maximum(values[Action.STAND], values[Action.HIT])
    best = np.maximum(undoubled, values[Action.DOUBLE])
    unsplit = (best if _pair_may(Action.DOUBLE, single, hands=1) else undoubled) @ single.hand
    # Each split hand is taken to be worth what its cards are worth unsplit.
    shoe = single.shoe - single.hand
    each = shoe @ np.where(_may_double(single), best, undoubled) / shoe.sum()
    second_bet = single.added_bet_lost(no_blackjack(single.dealer.upcard, shoe))
    return bool(2 * each - second_bet < unsplit - _HOPELESS)


def _pair_may(move: Action, single: BestPlay, hands: int = 2) -> bool:
    """Whether the rules allow the pair this move, with this many hands on the spot."""
    card = int(single.hand @ POINTS)
    return not move_refusal(move, single.rules, (card, card), single.dealer.upcard, hands)


def _may_double(single: BestPlay) -> Flags:
    """For each second card, whether a split hand may double."""
    card, rules, upcard = int(single.hand @ POINTS), single.rules, single.dealer.upcard
    hands = ((card, second) for second in range(1, 11))
    return np.array([not move_refusal(Action.DOUBLE, rules, hand, upcard, 2) for hand in hands])


def _endings(single: BestPlay) -> Endings:
    draws = single.draws
    seconds = draws.children[0]
    hits = (single.hit > single.stand + _ROUNDING) & _pair_may(Action.HIT, single)
    values = single.values(seconds)
    undoubled = np.maximum(values[Action.STAND], values[Action.HIT])
    doubles = (values[Action.DOUBLE] > undoubled + _ROUNDING) & _may_double(single)
    begun = np.stack([np.ones(10), single.hand], axis=1)
    starts = np.zeros((len(hits), 2))
    starts[seconds] = begun * ~doubles[:, None]
    orders = count_orders(draws, starts, hits)
    for second in np.flatnonzero(doubles):
        thirds = draws.children[seconds[second]]
        orders[thirds[thirds < len(orders)]] += 2 * begun[second]
    rows = np.flatnonzero(orders[:, 0])
    return Endings(rows, orders[rows], begun * (1 + doubles[:, None]))


def _hand_values(single: BestPlay, shoe: Ints, endings: Endings, further: int) -> Floats:
    """A row for each j up to `further`: g(j) X(j), and g(j + 1) P(j)."""
    taken = single.draws.counts[endings.rows]
    pair_cards = np.arange(further + 1)[:, None, None] * single.hand
    drawn = pair_cards + taken
    returns = _chances(shoe, single.hand, further, taken)
    possible = returns > 0
    if possible.any():
        hands = np.broadcast_to(single.hand + taken, drawn.shape)[possible]
        ended = final_returns(single.rules, single.dealer, shoe, drawn[possible], hands)
        returns[possible] *= ended
    played = no_blackjack(single.dealer.upcard, shoe - pair_cards - ONE_CARD)
    at_stake = _chances(shoe, single.hand, further, ONE_CARD)
    at_stake *= played + single.added_bet_lost(played)
    return returns @ endings.weights - at_stake @ endings.stakes


def _chances(shoe: Ints, pair_card: Ints, further: int, taken: Ints) -> Floats:
    """Item [j, i] is the chance that j pair cards come next, then row i in one given order."""
    rank, sizes, extra = pair_card.argmax(), card_count(taken), np.arange(further + 1)[:, None]
    falls = falling_factorials(np.append(shoe, shoe.sum()), 0, sizes.max() + further)[:, 0]
    others = np.delete(np.arange(10), rank)
    of_others = falls[others[:, None], taken.T[others]].prod(axis=0)
    ways = of_others * falls[rank, taken[:, rank] + extra]
    chances: Floats = ways / np.maximum(falls[-1, sizes + extra], 1)
    return chances
