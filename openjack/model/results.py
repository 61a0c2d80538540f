"""How a hand ends, and what it wins or loses."""

from fractions import Fraction
from typing import NamedTuple

from openjack.model.hands import Outcome, is_two_card_21, total
from openjack.model.moves import is_charlie
from openjack.model.rules import Rules
from openjack.model.spots import SpotHand


class Result(NamedTuple):
    """A hand's outcome and its net."""

    outcome: Outcome
    net: Fraction


def against_blackjack(hand: SpotHand, rules: Rules) -> Result:
    if _is_blackjack(hand):
        return Result(Outcome.PUSH, Fraction(0))
    if rules.hole_card != "original-bets":
        return Result(Outcome.LOSE, -hand.wager)
    if hand is hand.spot.hands[0]:
        return Result(Outcome.LOSE, -hand.spot.bet)
    return Result(Outcome.RETURNED, Fraction(0))


def before_dealer_draws(
    hand: SpotHand, rules: Rules, dealer_may_have_blackjack: bool
) -> Result | None:
    """The result of a bust, a blackjack or a Charlie, once nothing can change it."""
    if total(hand.cards).points > 21:
        has_added_stakes = hand.wager > hand.spot.bet or len(hand.spot.hands) > 1
        may_come_back = rules.hole_card == "original-bets" and has_added_stakes
        waits = may_come_back and dealer_may_have_blackjack
        return None if waits else Result(Outcome.BUST, -hand.wager)
    if dealer_may_have_blackjack:
        return None
    if _is_blackjack(hand):
        return Result(Outcome.BLACKJACK, hand.wager * rules.blackjack_pays)
    if is_charlie(rules, hand.points):
        return Result(Outcome.CHARLIE, hand.wager)
    return None


def against_total(hand: SpotHand, dealer_points: int) -> Result:
    points = total(hand.cards).points
    if dealer_points > 21 or points > dealer_points:
        return Result(Outcome.WIN, hand.wager)
    if points == dealer_points:
        return Result(Outcome.PUSH, Fraction(0))
    return Result(Outcome.LOSE, -hand.wager)


def _is_blackjack(hand: SpotHand) -> bool:
    return is_two_card_21(hand.cards) and len(hand.spot.hands) == 1
