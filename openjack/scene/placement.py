"""What a thing on the felt is: its sort, its key, and its picture in a place."""

from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF

from openjack.layout.rect import Rect
from openjack.scene.art.labels import paint_zoomed
from openjack.scene.pictures import Picture


class Kind(Enum):
    """The sorts of thing that lie on the felt, from the lowest layer to the highest."""

    PRINTING = auto()
    GROUP = auto()
    CIRCLE = auto()
    ROW = auto()
    HALO = auto()
    RACK = auto()
    SHOE = auto()
    TRAY = auto()
    CAPTION = auto()
    NAME = auto()
    SIDE_BET = auto()
    CUT_CARD = auto()
    RIFFLE = auto()
    BADGE = auto()
    CARD = auto()
    THEIR_STAKE = auto()
    STAKE = auto()
    INSURANCE = auto()
    PAYOUT = auto()
    MESSAGE = auto()
    EFFECT = auto()


# A card is numbered by its place in the draw, a hand's things by its id, and chips by their spot.
Key = tuple[Kind, int]
DEALER = -1


class Placement(NamedTuple):
    """A picture on the felt: where its origin goes, and the room that it takes."""

    picture: Picture
    origin: QPointF
    place: Rect


Placements = Iterator[tuple[Key, Placement]]


def depth(key: Key) -> int:
    """The stacking order. Later cards lie over earlier ones, so one in flight passes over all."""
    kind, number = key
    return 1000 * kind.value + number


def centred_in(place: Rect, picture: Picture) -> Placement:
    return Placement(picture, QPointF(*place.centre), place)


def zoomed(placement: Placement, zoom: float) -> Placement:
    """One from `filling`, drawn as for a smaller place and magnified, so that small words grow."""
    if zoom == 1:
        return placement
    picture = placement.picture
    *arguments, width, height = picture.arguments
    arguments = [picture.paint, zoom, *arguments, width / zoom, height / zoom]
    return placement._replace(picture=picture._replace(paint=paint_zoomed, arguments=(*arguments,)))


def filling(
    place: Rect, paint: Callable[..., None], *arguments: object, subject: Hashable = None
) -> Placement:
    """A picture by a painter whose last two arguments are its size."""
    # Rounded, so that places which differ by less than can be seen share a picture.
    size = round(place.width, 1), round(place.height, 1)
    return centred_in(
        place, Picture(paint, (*arguments, *size), *size, subject or (paint, arguments))
    )
