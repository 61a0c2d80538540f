"""What a round is made of, which only the dealer changes, and the public views of it."""

from collections.abc import Collection
from fractions import Fraction
from typing import Generic, TypeVar

from openjack.model.cards import Card
from openjack.model.stakes import SideBet, Stakes

Source = TypeVar("Source")


class Spot:
    """One betting place, with the hands that have come of its bet and the insurance on it.

    The player's spots are numbered from 0, and so are the computer players'.
    """

    def __init__(self, bet: Fraction, number: int, first_hand: int, *, is_own: bool) -> None:
        self.bet, self.number, self.is_own = bet, number, is_own
        self.hands = [SpotHand(self, first_hand)]
        self.insurance = Fraction(0)
        self.insurance_net: Fraction | None = Fraction(0)  # None until it is settled.


class SpotHand:
    """One hand of a spot. Its `id` stays the same for the whole round, whatever is split."""

    def __init__(self, spot: Spot, id: int, cards: tuple[Card, ...] = ()) -> None:
        self.spot, self.id, self.cards, self.wager = spot, id, cards, spot.bet
        self.net: Fraction | None = None
        self.view = Hand(self)

    @property
    def points(self) -> list[int]:
        return [card.points for card in self.cards]


def seated_before(company: int) -> int:
    """How many of the computer players play before the player. The rest play after."""
    return (company + 1) // 2


class RoundState:
    """The spots of a round in order of play, the dealer's face-up cards, and the results.

    The first hands' ids count the player's spots, and then the computer players'.
    """

    def __init__(self, stakes: Stakes, company: int, their_bet: Fraction) -> None:
        self.own = [Spot(bet, n, n, is_own=True) for n, bet in enumerate(stakes.bets)]
        others = [Spot(their_bet, n, len(self.own) + n, is_own=False) for n in range(company)]
        before = seated_before(company)
        self.spots = others[:before] + self.own + others[before:]
        self.side_nets: dict[SideBet, Fraction | None] = dict.fromkeys(stakes.side_bets)
        self.dealer: tuple[Card, ...] = ()
        self.net: Fraction | None = None

    @property
    def hands(self) -> list[SpotHand]:
        """Everyone's."""
        return [hand for spot in self.spots for hand in spot.hands]


class _View(Generic[Source]):
    """A read-only view that follows the round as it is played. It compares by what it shows."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def _shown(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in vars(type(self)) if name[0] != "_"}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._shown() == other._shown()

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={value!r}" for name, value in self._shown().items())
        return f"{type(self).__name__}({shown})"


class Hand(_View[SpotHand]):
    """One of the player's hands. `net` is None until it is settled."""

    @property
    def wager(self) -> Fraction:
        return self._source.wager

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._source.cards

    @property
    def net(self) -> Fraction | None:
        return self._source.net

    @property
    def spot(self) -> int:
        return self._source.spot.number


class DealerHand(_View[RoundState]):
    """The dealer's cards that are face up."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._source.dealer


class Round:
    """A read-only view of a round, which stays live. A net is None until it is settled."""

    def __init__(self, state: RoundState) -> None:
        self._state, self._dealer = state, DealerHand(state)

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(hand.view for spot in self._state.own for hand in spot.hands)

    @property
    def dealer(self) -> DealerHand:
        return self._dealer

    @property
    def insurance_net(self) -> Fraction | None:
        return _sum_if_settled([spot.insurance_net for spot in self._state.own])

    @property
    def side_net(self) -> Fraction | None:
        return _sum_if_settled(self._state.side_nets.values())

    @property
    def net(self) -> Fraction | None:
        return self._state.net


def state_of(round: Round) -> RoundState:
    """All of a round. It is no attribute of `Round`, which would make it public."""
    return round._state


def _sum_if_settled(nets: Collection[Fraction | None]) -> Fraction | None:
    return None if None in nets else sum(filter(None, nets), Fraction(0))
