"""What the house rules let a hand do, and what they make the dealer do."""

from collections.abc import Sequence

from openjack.model.actions import Action, Refusal
from openjack.model.hands import Total, total_of_points
from openjack.model.rules import Rules

# The upcards that can be part of a blackjack. Here a card is its points, with an Ace as 1.
BLACKJACK_UPCARDS = (1, 10)
_DOUBLED_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}


def dealer_must_draw(hand: Total, hit_soft_17: bool) -> bool:
    return hand.points < 17 or (hand.points == 17 and hand.soft and hit_soft_17)


def has_early_surrender(rules: Rules, upcard: int) -> bool:
    """Whether a hand may give up half its bet against this upcard, whatever the dealer holds."""
    return rules.early_surrender == "all" or (rules.early_surrender == "ten" and upcard != 1)


def asks_early_surrender(rules: Rules, upcard: int) -> bool:
    """Whether that is a question before the peek. Where there is none, it is a first move."""
    peeks = rules.hole_card == "peek" and upcard in BLACKJACK_UPCARDS
    return peeks and has_early_surrender(rules, upcard)


def is_charlie(rules: Rules, points: Sequence[int]) -> bool:
    return len(points) == rules.charlie and sum(points) <= 21


def move_refusal(
    move: Action, rules: Rules, points: Sequence[int], upcard: int, hands_on_spot: int = 1
) -> Refusal | None:
    """Why the rules do not let a hand of these cards make the move, whatever the bankroll."""
    has_split = hands_on_spot > 1
    is_split_ace = has_split and points[0] == 1
    if move is Action.STAND:
        return None
    if move is Action.HIT:
        return Refusal.SPLIT_ACE if is_split_ace and not rules.hit_split_aces else None
    if move is Action.SURRENDER and (refusal := _surrender_refusal(rules, upcard)):
        return refusal
    if len(points) > 2:
        return Refusal.NOT_TWO_CARDS
    if move is Action.SURRENDER:
        return Refusal.AFTER_SPLIT if has_split else None
    if move is Action.DOUBLE:
        if has_split and not rules.double_after_split:
            return Refusal.AFTER_SPLIT
        return Refusal.SPLIT_ACE if is_split_ace else _total_refusal(rules, points)
    if points[0] != points[1]:
        return Refusal.NOT_A_PAIR
    if is_split_ace and not rules.resplit_aces:
        return Refusal.SPLIT_ACE
    return Refusal.TOO_MANY_HANDS if hands_on_spot >= rules.max_hands else None


def _surrender_refusal(rules: Rules, upcard: int) -> Refusal | None:
    if rules.surrender:
        return None
    if asks_early_surrender(rules, upcard):
        return Refusal.SURRENDER_DECLINED
    if has_early_surrender(rules, upcard):
        return None
    return Refusal.NO_SURRENDER if rules.early_surrender == "none" else Refusal.AGAINST_ACE


def _total_refusal(rules: Rules, points: Sequence[int]) -> Refusal | None:
    total = total_of_points(points)
    allowed = _DOUBLED_TOTALS.get(rules.double_on)
    return Refusal.TOTAL if allowed and (total.soft or total.points not in allowed) else None
