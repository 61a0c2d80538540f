"""A table's house rules and limits, each described once."""

from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Self

from openjack.model import house_rules
from openjack.model.amounts import exact
from openjack.model.cards import DECK
from openjack.model.house_rules import Choice, HouseRule, house_rule, off_or_on
from openjack.model.side_bets import SIDE_BETS

STARTING_BANKROLL = 1000
# Where neither `cut` nor `penetration` is given.
USUAL_PENETRATION = 0.75
# By the number of decks: any more, and a round could run out of cards.
_MOST_SEATS = {1: 2, 2: 5}
_SEATS_OF_A_TABLE = 7


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A table's rules. `Rules()` is the Standard table.

    An impossible field is a ValueError that names it.
    """

    # A field's name is also its name in files and exports, where new ones must come last.
    decks: int = house_rule(
        6,
        house_rules.whole_number(1, 8),
        changes_strategy=True,
        label="Decks",
        purpose="How many are in the shoe. A different number brings a new one.",
        choices=tuple(Choice(decks, str(decks), str(decks)) for decks in (1, 2, 4, 6, 8)),
    )
    hit_soft_17: bool = house_rule(
        False,
        house_rules.SWITCH,
        changes_strategy=True,
        label="Soft 17",
        purpose="What the dealer does with a 17 that counts an Ace as 11.",
        choices=off_or_on("Dealer stands", "Dealer hits"),
    )
    surrender: bool = house_rule(
        False,
        house_rules.SWITCH,
        changes_strategy=True,
        label="Surrender",
        purpose="Give up your first two cards for half the bet back, unless the dealer has "
        "blackjack.",
        choices=off_or_on("Off", "Late"),
    )
    double_after_split: bool = house_rule(
        True,
        house_rules.SWITCH,
        changes_strategy=True,
        label="Double after split",
        purpose="Whether a split hand may be doubled.",
        choices=off_or_on("No", "Yes"),
    )
    blackjack_pays: Fraction = house_rule(
        Fraction(3, 2),
        house_rules.ODDS,
        changes_strategy=False,
        label="Blackjack pays",
        purpose="On a bet of 100, 3 to 2 pays 150 and 6 to 5 pays 120.",
        choices=(Choice(Fraction(3, 2), "3:2", "3 to 2"), Choice(Fraction(6, 5), "6:5", "6 to 5")),
    )
    min_bet: int = house_rule(50, house_rules.whole_number(1), changes_strategy=False)
    bet_step: int = house_rule(50, house_rules.whole_number(1), changes_strategy=False)
    max_bet: int | None = house_rule(None, house_rules.BET, changes_strategy=False)
    first_bet: int = house_rule(100, house_rules.BET, changes_strategy=False)
    cut: tuple[int, int] | None = house_rule(None, house_rules.RANGE, changes_strategy=False)
    double_on: str = house_rule(
        "any",
        house_rules.one_of("any", "9-11", "10-11"),
        changes_strategy=True,
        label="Double on",
        purpose="Which hands may be doubled. The totals are hard ones, after a split too.",
        choices=(
            Choice("any", "any", "Any two cards"),
            Choice("9-11", "9-11", "9, 10 or 11"),
            Choice("10-11", "10-11", "10 or 11"),
        ),
    )
    max_hands: int = house_rule(
        4,
        house_rules.whole_number(2, 4),
        changes_strategy=True,
        label="Split up to",
        purpose="How many hands splitting can make of one.",
        choices=(Choice(4, "4", "4 hands"), Choice(3, "3", "3 hands"), Choice(2, "2", "2 hands")),
    )
    resplit_aces: bool = house_rule(
        False,
        house_rules.SWITCH,
        changes_strategy=True,
        label="Resplit Aces",
        purpose="Whether a split Ace that draws an Ace may be split again.",
        choices=off_or_on("No", "Yes"),
    )
    hit_split_aces: bool = house_rule(
        False,
        house_rules.SWITCH,
        changes_strategy=True,
        label="Hit split Aces",
        purpose="Whether a split Ace may take more than one card. It can never be doubled.",
        choices=off_or_on("No", "Yes"),
    )
    hole_card: str = house_rule(
        "peek",
        house_rules.one_of("peek", "none", "original-bets"),
        changes_strategy=True,
        label="Hole card",
        purpose="With none, a dealer’s blackjack comes last. It takes doubles and splits too, "
        "or only the original bet.",
        choices=(
            Choice("peek", "peek", "Dealer peeks"),
            Choice("none", "none", "None, all lost"),
            Choice("original-bets", "original-bets", "None, one bet lost"),
        ),
    )
    early_surrender: str = house_rule(
        "none",
        house_rules.one_of("none", "ten", "all"),
        changes_strategy=True,
        label="Early surrender",
        purpose="Give up your first two cards for half the bet back, even if the dealer has "
        "blackjack.",
        choices=(
            Choice("none", "none", "Off"),
            Choice("ten", "ten", "Not against Ace"),
            Choice("all", "all", "Against any card"),
        ),
    )
    charlie: int | None = house_rule(
        None,
        house_rules.one_of(None, 5, 6, 7),
        changes_strategy=True,
        label="Charlie",
        purpose="A hand that takes this many cards without busting wins.",
        choices=(
            Choice(None, "off", "Off"),
            Choice(7, "7", "7 cards"),
            Choice(6, "6", "6 cards"),
            Choice(5, "5", "5 cards"),
        ),
    )
    penetration: float | None = house_rule(
        None,
        house_rules.SHARE,
        changes_strategy=False,
        label="Shuffle",
        purpose="How much of the shoe is dealt before the cut card. It matters only to counting.",
        choices=(
            Choice(0.0, "machine", "Machine"),
            *(Choice(dealt / 100, f"{dealt}%", f"After {dealt}%") for dealt in range(50, 91, 5)),
            Choice(None, "classic", "26 to 52 left"),
        ),
    )
    max_spots: int = house_rule(
        1,
        house_rules.whole_number(1, 3),
        changes_strategy=False,
        label="Spots",
        purpose="How many hands you may bet on at once. One deck serves two.",
        choices=tuple(Choice(spots, str(spots), str(spots)) for spots in (1, 2, 3)),
    )
    side_bets: tuple[str, ...] = house_rule(
        (), house_rules.any_of(*SIDE_BETS), changes_strategy=False
    )

    @classmethod
    def classic(cls) -> Self:
        """The Classic table."""
        return cls(
            decks=4, surrender=True, min_bet=5, bet_step=5, max_bet=100, first_bet=10, cut=(26, 52)
        )

    def __post_init__(self) -> None:
        for name, rule in HOUSE_RULES.items():
            object.__setattr__(self, name, rule.values.check(name, getattr(self, name)))
        if self.surrender and self.hole_card != "peek":
            raise ValueError(
                f"surrender must be False with hole_card={self.hole_card!r}: "
                "late surrender needs a peek"
            )
        if self.cut is not None and self.penetration is not None:
            raise ValueError("penetration must be None if cut is given: each places the cut card")
        if self.max_spots > most_seats(self):
            raise ValueError(
                f"max_spots must be at most {most_seats(self)} with decks={self.decks}: "
                "a round could run out of cards"
            )
        if self.max_bet is not None:
            house_rules.check_whole("max_bet", self.max_bet, self.min_bet)
        first_bet = legal_bet(self, exact(self.first_bet, "first_bet"))
        object.__setattr__(self, "first_bet", int(first_bet))


# Options, the settings file, the saved game, the exports and the chart's cache all work from this.
HOUSE_RULES: dict[str, HouseRule] = {each.name: each.metadata["rule"] for each in fields(Rules)}


def legal_bet(rules: Rules, wanted: Fraction) -> Fraction:
    """The table's highest bet that is not above `wanted`, or else its minimum."""
    if rules.max_bet is not None:
        wanted = min(wanted, Fraction(rules.max_bet))
    steps = max(0, (wanted - rules.min_bet) // rules.bet_step)
    return Fraction(rules.min_bet + steps * rules.bet_step)


def fresh_bankroll(rules: Rules) -> Fraction:
    """The bankroll of a new game, or of one that has run out of chips."""
    return Fraction(max(STARTING_BANKROLL, rules.first_bet))


def shoe_size(rules: Rules) -> int:
    return rules.decks * len(DECK)


def most_seats(rules: Rules) -> int:
    """How many spots and computer players together the shoe can serve."""
    return _MOST_SEATS.get(rules.decks, _SEATS_OF_A_TABLE)


def open_spots(rules: Rules, company: int) -> int:
    """How many spots the player may bet on, beside this many computer players."""
    return min(rules.max_spots, most_seats(rules) - company)


def has_shuffling_machine(rules: Rules) -> bool:
    return rules.penetration == 0


def has_surrender(rules: Rules) -> bool:
    """Whether there is surrender of either kind."""
    return rules.surrender or rules.early_surrender != "none"


def checked_rules(rules: Rules) -> Rules:
    """The argument of a public function, or a ValueError if it is not a `Rules`."""
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a Rules, not {rules!r}")
    return rules
