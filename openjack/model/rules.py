"""A table's limits and house rules."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from openjack.model.amounts import exact
from openjack.model.cards import DECK

MOST_DECKS = 8
MOST_HANDS = 4
STARTING_BANKROLL = 1000


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`Rules()` is the Standard table. An impossible field is a ValueError that names it."""

    decks: int = 6
    hit_soft_17: bool = False
    surrender: bool = False
    double_after_split: bool = True
    blackjack_pays: Fraction = Fraction(3, 2)
    min_bet: int = 50
    bet_step: int = 50
    max_bet: int | None = None
    first_bet: int = 100
    cut: tuple[int, int] | None = None

    @classmethod
    def classic(cls) -> Self:
        """The Classic table."""
        return cls(
            decks=4, surrender=True, min_bet=5, bet_step=5, max_bet=100, first_bet=10, cut=(26, 52)
        )

    def __post_init__(self) -> None:
        _check_whole("decks", self.decks, 1, MOST_DECKS)
        for name in ("hit_soft_17", "surrender", "double_after_split"):
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be True or False, not {getattr(self, name)!r}")
        pays = exact(self.blackjack_pays, "blackjack_pays")
        if pays <= 0:
            raise ValueError(f"blackjack_pays must be above 0, not {pays}")
        _check_whole("min_bet", self.min_bet, 1)
        _check_whole("bet_step", self.bet_step, 1)
        if self.max_bet is not None:
            _check_whole("max_bet", self.max_bet, self.min_bet)
        first_bet = legal_bet(self, exact(self.first_bet, "first_bet"))
        if self.cut is not None:
            if not isinstance(self.cut, tuple | list) or len(self.cut) != 2:
                raise ValueError(f"cut must be a pair (least, most) or None, not {self.cut!r}")
            _check_whole("cut", self.cut[0], 0)
            _check_whole("cut", self.cut[1], self.cut[0])
            object.__setattr__(self, "cut", tuple(self.cut))
        object.__setattr__(self, "blackjack_pays", pays)
        object.__setattr__(self, "first_bet", int(first_bet))


def _check_whole(name: str, value: object, least: int, most: int | None = None) -> None:
    if type(value) is not int or value < least or (most is not None and value > most):
        span = f"of at least {least}" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be a whole number {span}, not {value!r}")


def legal_bet(rules: Rules, wanted: Fraction) -> Fraction:
    """The table's highest bet that is not above `wanted`, or else its minimum."""
    if rules.max_bet is not None:
        wanted = min(wanted, Fraction(rules.max_bet))
    steps = max(0, (wanted - rules.min_bet) // rules.bet_step)
    return Fraction(rules.min_bet + steps * rules.bet_step)


def fresh_bankroll(rules: Rules) -> Fraction:
    return Fraction(max(STARTING_BANKROLL, rules.first_bet))


def shoe_size(rules: Rules) -> int:
    return rules.decks * len(DECK)
