"""What a round is made of, which only the dealer changes, and the public views of it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Generic, TypeVar

from openjack.model.cards import Card

Source = TypeVar("Source")


class Spot:
    """One betting place, with the hands that have come of its bet and the insurance on it."""

    def __init__(self, bet: Fraction, first_hand: int) -> None:
        self.bet = bet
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


class RoundState:
    """The spots of a round in order of play, the dealer's face-up cards, and the result."""

    def __init__(self, bets: Iterable[Fraction]) -> None:
        self.spots = [Spot(bet, place) for place, bet in enumerate(bets)]
        self.dealer: tuple[Card, ...] = ()
        self.net: Fraction | None = None

    @property
    def hands(self) -> list[SpotHand]:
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
        return tuple(hand.view for hand in self._state.hands)

    @property
    def dealer(self) -> DealerHand:
        return self._dealer

    @property
    def insurance_net(self) -> Fraction | None:
        nets = [spot.insurance_net for spot in self._state.spots]
        return None if None in nets else sum(filter(None, nets), Fraction(0))

    @property
    def net(self) -> Fraction | None:
        return self._state.net
