"""The chances that a hand faces, from the same sums as its values."""

import numpy as np

from openjack.coach.dealer import dealer_finishes, no_blackjack
from openjack.coach.draws import ONE_CARD, Floats, Ints, may_run_out, totals
from openjack.coach.reasons import Odds
from openjack.coach.standing import stand_returns
from openjack.model.cards import RankCounts, full_counts
from openjack.model.rules import Rules

# Every lower total fares as 16 does.
_TOTALS = np.arange(16, 22)


def odds_of(rules: Rules, hand: tuple[int, ...], upcard: int, unseen: RankCounts) -> Odds:
    """The odds of a hand, by the points of its cards. `unseen` is without those and the upcard."""
    held, left = np.bincount(hand, minlength=11)[1:], np.array(unseen)
    blackjack = 1 - float(no_blackjack(upcard, left))
    if may_run_out(sum(hand), upcard, left):
        left = full_counts(rules.decks) - held - ONE_CARD[upcard - 1]
    # Row 0 is the hand as it is, and row c the hand with card c.
    drawn = np.vstack([np.zeros_like(held), ONE_CARD])
    total = totals(held + drawn)
    wins, ties = _outcomes(rules, upcard, left, drawn)
    at = np.arange(len(drawn)), np.clip(total, 16, 21) - 16
    won, tied = (chance[at] * (total <= 21) for chance in (wins, ties))
    known = no_blackjack(upcard, left - drawn) if rules.hole_card == "peek" else np.ones(len(drawn))
    # A shoe in which the dealer must have blackjack gets no further than the peek.
    given = known[0] or 1.0
    cards, after = left / left.sum() / given, total[1:]
    return Odds(
        total=int(total[0]),
        dealer_blackjack=blackjack,
        dealer_busts=float(wins[0, 0] / given),
        wins=float(won[0] / given),
        wins_or_ties=float((won[0] + tied[0]) / given),
        busts=float(cards @ (known[1:] * (after > 21))),
        improves=float(cards @ (known[1:] * ((after > max(total[0], 16)) & (after <= 21)))),
        one_card_wins=float(cards @ won[1:]),
        one_card_loses=float(cards @ (known - won - tied)[1:]),
        is_short_of_charlie=len(hand) + 1 == rules.charlie,
    )


def _outcomes(rules: Rules, upcard: int, shoe: Ints, drawn: Ints) -> tuple[Floats, Floats]:
    """The chances of winning and of tying, for each draw and each of `_TOTALS`."""
    dealer = dealer_finishes(upcard, rules.hit_soft_17)
    rows, every = drawn.repeat(len(_TOTALS), axis=0), np.tile(_TOTALS, len(drawn))
    returns = stand_returns(dealer, shoe, rows, every).reshape(len(drawn), -1)
    # A return is twice the wins plus the ties. A total wins where the one below did not lose.
    wins = returns / 2
    for total in range(1, len(_TOTALS)):
        wins[:, total] = returns[:, total - 1] - wins[:, total - 1]
    return wins, returns - 2 * wins
