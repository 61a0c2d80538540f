"""What a picture within a screen shows, and what a screen reader says of it."""

from collections.abc import Iterable
from typing import NamedTuple

from openjack.model.cards import Card
from openjack.text.catalogue import tr
from openjack.text.phrases import rank_names


class Exhibit(NamedTuple):
    """Some cards, a figure or a discard tray, over a caption. A card that is None is face down."""

    caption: str = ""
    cards: tuple[Card | None, ...] = ()
    figure: str = ""
    tray: tuple[int, int] | None = None  # The shoe's decks, and the cards discarded.


def spoken_exhibits(exhibits: Iterable[Exhibit]) -> str:
    return " ".join(filter(None, map(_spoken, exhibits)))


def _spoken(exhibit: Exhibit) -> str:
    if exhibit.tray:
        return tr("Decks of 52 in the shoe: {0}. Cards in the tray: {1}.").format(*exhibit.tray)
    shown = exhibit.figure or rank_names(filter(None, exhibit.cards))
    if shown and exhibit.caption:
        return tr("{0}: {1}.").format(exhibit.caption, shown)
    return f"{shown}." if shown else ""
