"""The names of things: amounts, cards, totals and actions."""

import re
from collections.abc import Iterable
from fractions import Fraction

from openjack.model import Action, Rules
from openjack.model.cards import Card
from openjack.model.hands import total
from openjack.model.rules import USUAL_PENETRATION
from openjack.text import formats
from openjack.text.catalogue import plural, tr


def chips(amount: Fraction | int) -> str:
    """An amount, such as 1,050 or 7.50. It is exact at any size, which a float would not be."""
    whole, hundredths = divmod(abs(round(amount * 100)), 100)
    part = formats.number(hundredths / 100, ".2f")[1:] if hundredths else ""
    return "−" * (amount < 0) + formats.number(whole) + part


def signed(amount: Fraction | int) -> str:
    return ("+" if amount > 0 else "") + chips(amount)


def in_quarters(number: float) -> str:
    """A count or a number of decks, such as 2½."""
    whole, quarters = divmod(round(4 * abs(number)), 4)
    figures = f"{whole if whole or not quarters else ''}{('', '¼', '½', '¾')[quarters]}"
    return "−" * (number < 0) + figures


def signed_count(count: float) -> str:
    return "+" * (count > 0) + in_quarters(count)


def odds(pays: Fraction) -> str:
    return tr("{0} to {1}", "odds").format(pays.numerator, pays.denominator)


def decks(rules: Rules) -> str:
    return plural("{0} deck", "{0} decks", rules.decks).format(rules.decks)


def dealt(rules: Rules) -> int:
    """The percentage of the shoe that comes before the cut card, where no range places it."""
    return round(100 * (USUAL_PENETRATION if rules.penetration is None else rules.penetration))


def limits(rules: Rules) -> str:
    if rules.max_bet is None:
        return tr("Bets from {0}").format(chips(rules.min_bet))
    return tr("Bets {0} to {1}").format(chips(rules.min_bet), chips(rules.max_bet))


def count(cards: Iterable[Card]) -> str:
    """A hand's total, such as 19 or soft 19. A 21 stands by itself, so it is never called soft."""
    points, soft = total(cards)
    return tr("soft {0}").format(points) if soft and points < 21 else str(points)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def profile_name(name: str) -> str:
    """A name that the player gave as it is, and one that the game gave in the player's language."""
    usual = re.fullmatch(r"Player ([1-9]\d*)", name)
    return tr("Player {0}").format(usual[1]) if usual else name


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def breakable(text: str) -> str:
    """Lets a label wrap within a word that may be too long for a line, such as a path."""
    return re.sub(r"(\S{1,24}?[/\\]|\S{24})", "\\1\N{ZERO WIDTH SPACE}", text)


def rank_names(cards: Iterable[Card]) -> str:
    ranks = {"A": tr("Ace"), "T": "10", "J": tr("Jack"), "Q": tr("Queen"), "K": tr("King")}
    return ", ".join(ranks.get(card.rank, card.rank) for card in cards)


def card_name(card: Card) -> str:
    of_suit = {
        "S": tr("{0} of spades"),
        "H": tr("{0} of hearts"),
        "D": tr("{0} of diamonds"),
        "C": tr("{0} of clubs"),
    }
    return of_suit[card.suit].format(rank_names([card]))


def card_names(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


def action_name(action: Action, even_money: bool = False) -> str:
    return {
        Action.DEAL: tr("Deal"),
        Action.HIT: tr("Hit"),
        Action.STAND: tr("Stand"),
        Action.DOUBLE: tr("Double"),
        Action.SPLIT: tr("Split"),
        Action.SURRENDER: tr("Surrender"),
        Action.INSURE: tr("Even money") if even_money else tr("Insure"),
        Action.DECLINE: tr("Decline"),
    }[action]
