"""The names of the options and their values, and what each is for."""

from fractions import Fraction
from typing import Any, NamedTuple

from openjack.session.settings import Basis, Coaching, Pace, TableName
from openjack.text.catalogue import tr
from openjack.text.phrases import odds


class Described(NamedTuple):
    name: str
    purpose: str


def described(option: str) -> Described:
    return Described(
        *{
            "table": (
                tr("Table"),
                tr("Standard: 50 and up. Classic: 5 to 100. Each keeps its own rules."),
            ),
            "decks": (tr("Decks"), tr("A different number brings a new shoe at the next deal.")),
            "hit_soft_17": (
                tr("Soft 17"),
                tr("What the dealer does with a 17 that counts an Ace as 11."),
            ),
            "surrender": (
                tr("Surrender"),
                tr("Give up your first two cards for half the bet back."),
            ),
            "double_after_split": (
                tr("Double after split"),
                tr("Whether a split hand may be doubled."),
            ),
            "blackjack_pays": (
                tr("Blackjack pays"),
                tr("On a bet of 100, 3 to 2 pays 150 and 6 to 5 pays 120."),
            ),
            "pace": (tr("Pace"), tr("How quickly the cards are dealt.")),
            "volume": (tr("Volume"), tr("How loud the table is.")),
            "coach": (tr("Coach"), tr("When the coach speaks up. You can always press Hint.")),
            "advice": (
                tr("Advice"),
                tr("By basic strategy, or exactly, from every card seen since the shuffle."),
            ),
            "count": (tr("Count"), tr("Shows the Hi-Lo running count and true count.")),
        }[option]
    )


def value_name(option: str, value: Any) -> str:
    if option == "hit_soft_17":
        return tr("Dealer hits") if value else tr("Dealer stands")
    if option == "surrender":
        return tr("Late") if value else tr("Off")
    if option == "double_after_split":
        return tr("Yes") if value else tr("No")
    if option == "volume":
        return tr("{0}%").format(value)
    if isinstance(value, bool):
        return tr("On") if value else tr("Off")
    if isinstance(value, Fraction):
        return odds(value)
    return {
        TableName.STANDARD: tr("Standard"),
        TableName.CLASSIC: tr("Classic"),
        Coaching.OFF: tr("Off"),
        Coaching.AFTER_MISTAKES: tr("After mistakes"),
        Coaching.ALWAYS: tr("Always"),
        Basis.CHART: tr("By the chart"),
        Basis.SHOE: tr("By the shoe"),
        Pace.RELAXED: tr("Relaxed"),
        Pace.NORMAL: tr("Normal"),
        Pace.FAST: tr("Fast"),
        Pace.INSTANT: tr("Instant"),
    }.get(value, str(value))
