"""Reads the public functions' arguments. What is impossible is a ValueError that names it."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from decimal import Decimal
from numbers import Integral, Real
from typing import NamedTuple, cast

from openjack.coach.counting import SYSTEMS, System
from openjack.model.actions import Action
from openjack.model.cards import RANK_POINTS, RANKS, RankCounts, full_counts
from openjack.model.hands import total_of_points
from openjack.model.house_rules import check_whole
from openjack.model.moves import asks_early_surrender, has_early_surrender, is_charlie, move_refusal
from openjack.model.rules import Rules, checked_rules

# In the order in which their values are given.
_MOVES = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
# A player who cannot pay for insurance may only decline it.
_ANSWERS = ((Action.INSURE, Action.DECLINE), (Action.DECLINE,), (Action.SURRENDER, Action.DECLINE))
_GREATEST_BET = 10**15


class Decision(NamedTuple):
    """A question put to the coach. Cards are their points, with an Ace as 1."""

    hand: tuple[int, ...]
    upcard: int
    # The shoe less the hand and the upcard.
    unseen: RankCounts
    actions: tuple[Action, ...]


def read_decision(
    rules: Rules,
    hand: str,
    upcard: str,
    shoe: Iterable[int] | None,
    legal: Iterable[Action] | None,
    *,
    offers: bool = False,
) -> Decision:
    """The decision. With `offers`, `legal` may be the answers to insurance or early surrender."""
    checked_rules(rules)
    cards, shown = read_hand(hand), _read_ranks(upcard, "upcard")
    if len(shown) != 1:
        raise ValueError(f"upcard must be one rank, not {upcard!r}")
    if rules.charlie and len(cards) > rules.charlie:
        raise ValueError(f"hand {hand!r} would have stopped sooner, with charlie={rules.charlie}")
    unseen = list(full_counts(rules.decks) if shoe is None else _read_shoe(shoe, rules.decks))
    for card, wanted in Counter(cards + shown).items():
        if wanted > unseen[card - 1]:
            raise ValueError(
                f"hand {hand!r} and upcard {upcard!r} need {wanted} of rank {RANKS[card - 1]}, "
                f"but the shoe holds {unseen[card - 1]}"
            )
        unseen[card - 1] -= wanted
    asked = possible_moves(rules, cards, shown[0]) if legal is None else _items(legal)
    if not asked:
        raise ValueError(f"legal must be a collection of one action or more, not {legal!r}")
    if offers and (actions := _answers_among(asked)):
        _check_offer(actions, rules, cards, shown[0], hand)
    else:
        actions = _read_moves(asked, rules, cards, shown[0], hand)
    return Decision(cards, shown[0], tuple(unseen), actions)


def read_hand(hand: str) -> tuple[int, ...]:
    cards = _read_ranks(hand, "hand")
    if len(cards) < 2:
        raise ValueError(f"hand must have at least two cards, not {hand!r}")
    if sum(cards) > 21:
        raise ValueError(f"hand {hand!r} is bust")
    return cards


def read_system(system: str) -> System:
    found = SYSTEMS.get(system.strip().lower()) if isinstance(system, str) else None
    if found is None:
        raise ValueError(f"system must be one of {', '.join(SYSTEMS)}, not {system!r}")
    return found


def read_count(true_count: object) -> int:
    """The count, rounded down."""
    if isinstance(true_count, Real | Decimal) and not isinstance(true_count, bool):
        with suppress(ValueError, OverflowError):  # NaN, and the infinities.
            return math.floor(cast(float, true_count))
    raise ValueError(f"true_count must be a finite number, not {true_count!r}")


def read_whole(number: object, name: str, least: int | None = None, most: int | None = None) -> int:
    """A whole number of any type, such as NumPy's."""
    whole = int(number) if type(number) is not bool and isinstance(number, Integral) else number
    if least is not None:
        return check_whole(name, whole, least, most)
    if type(whole) is not int:
        raise ValueError(f"{name} must be a whole number, not {number!r}")
    return whole


def read_ramp(ramp: object) -> dict[int, float]:
    """The bet from each count up."""
    bets = None if isinstance(ramp, Set) else _items(ramp)
    if not bets:
        raise ValueError(
            f"ramp must be a list of bets or a mapping of counts to them, not {ramp!r}"
        )
    steps = dict(ramp if isinstance(ramp, Mapping) else enumerate(bets))
    return {read_whole(count, "a count of ramp"): _read_bet(bet) for count, bet in steps.items()}


def _read_bet(bet: object) -> float:
    if isinstance(bet, Real | Decimal) and not isinstance(bet, bool):
        with suppress(ValueError, OverflowError):
            if 0 < (units := float(bet)) <= _GREATEST_BET:
                return units
    raise ValueError(f"a bet of ramp must be above 0 and at most {_GREATEST_BET}, not {bet!r}")


def _read_ranks(text: str, name: str) -> tuple[int, ...]:
    if not isinstance(text, str):
        raise ValueError(f"{name} must be text made of the ranks {RANKS}, not {text!r}")
    ranks = "".join(text.replace("10", "T").replace(",", " ").split())
    for rank in ranks:
        if rank.upper() not in RANK_POINTS:
            raise ValueError(f"unknown rank {rank!r} in {name} {text!r}: the ranks are {RANKS}")
    return tuple(RANK_POINTS[rank.upper()] for rank in ranks)


def _read_shoe(shoe: Iterable[int], decks: int) -> RankCounts:
    counts = _items(shoe)
    if counts is None or len(counts) != 10 or isinstance(shoe, Mapping | set | frozenset):
        raise ValueError(f"shoe must be ten counts, for A, 2 to 9 and T, not {shoe!r}")
    whole = []
    for rank, count, most in zip(RANKS, counts, full_counts(decks), strict=False):
        if type(count) is bool or not isinstance(count, Integral) or not 0 <= int(count) <= most:
            raise ValueError(
                f"the shoe's count of rank {rank} must be a whole number from 0 to {most} "
                f"with decks={decks}, not {count!r}"
            )
        whole.append(int(count))
    return tuple(whole)


def possible_moves(
    rules: Rules, cards: tuple[int, ...], upcard: int, hands: int = 1
) -> tuple[Action, ...]:
    """What the rules allow one of a spot's `hands`, after any peek."""
    return tuple(move for move in _MOVES if not move_refusal(move, rules, cards, upcard, hands))


def _read_moves(
    asked: tuple[object, ...], rules: Rules, cards: tuple[int, ...], upcard: int, hand: str
) -> tuple[Action, ...]:
    possible = possible_moves(rules, cards, upcard)
    for action in asked:
        if not isinstance(action, str) or action not in possible:
            raise ValueError(f"legal lists {action}, which these rules do not allow hand {hand!r}")
    is_21 = total_of_points(cards).points == 21
    if not (is_21 or is_charlie(rules, cards)):
        return tuple(action for action in possible if action in asked)
    if Action.STAND not in asked:
        name = "21" if is_21 else "a Charlie"
        raise ValueError(f"legal must list stand for hand {hand!r}, since {name} stands by itself")
    return (Action.STAND,)


def _answers_among(asked: tuple[object, ...]) -> tuple[Action, ...] | None:
    """The answers to an offer, if they are just what is asked."""
    named = {action if isinstance(action, str) else None for action in asked}
    return next((answers for answers in _ANSWERS if named == set(answers)), None)


def _check_offer(
    answers: tuple[Action, ...], rules: Rules, cards: tuple[int, ...], upcard: int, hand: str
) -> None:
    early = Action.SURRENDER in answers
    if len(cards) > 2:
        cause = f"hand {hand!r} has more than two cards"
    elif not early:
        cause = "" if upcard == 1 else "the upcard is not an Ace"
    elif total_of_points(cards).points == 21:
        cause = f"hand {hand!r} is a blackjack"
    elif not has_early_surrender(rules, upcard):
        cause = f"early_surrender={rules.early_surrender!r} does not cover this upcard"
    elif rules.hole_card != "peek":
        cause = f"with hole_card={rules.hole_card!r} it is an ordinary first move"
    elif not asks_early_surrender(rules, upcard):
        cause = "against this upcard it is an ordinary first move"
    else:
        cause = ""
    if cause:
        offer = "early surrender" if early else "insurance"
        raise ValueError(f"legal asks about {offer}, which is not asked here: {cause}")


def _items(collection: object) -> tuple[object, ...] | None:
    if isinstance(collection, str | bytes) or not isinstance(collection, Iterable):
        return None
    try:
        return tuple(collection)
    except TypeError:  # A NumPy array of no dimensions only claims to be iterable.
        return None
