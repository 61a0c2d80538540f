"""Playing cards, drawn around their centre in hundredths of their width."""

from PySide6.QtGui import QColor, QPainter, QPainterPath

from openjack.layout.fan import LARGE_INDEX
from openjack.model.cards import Card
from openjack.scene.art.drawing import blend, fill, lettering, placed, rounded, shape, stroke
from openjack.scene.art.ornament import paint_back_design, paint_spade_emblem
from openjack.scene.art.suits import paint_pip, suit_colour
from openjack.scene.theme import Theme

_INDEX_X = -38.5
_RANK_WIDTH = 17.8
_RANK_HEIGHT = 15.6
_RANK_TOP = -66.3
_LEAST_FOR_PICTURE = 56  # In pixels: the width of a card that has one beside a large index.
# The typeface's J is so narrow that on a small card it passes for a 1.
_HOOKED_J = (
    "M0.13 -0.4 C0.13 -0.535 0.34 -0.535 0.34 -0.4 L0.34 0.15 C0.34 0.38 0.21 0.5 0 0.5"
    "C-0.17 0.5 -0.29 0.42 -0.335 0.27 C-0.37 0.14 -0.18 0.09 -0.14 0.21"
    "C-0.09 0.36 0.13 0.36 0.13 0.14 Z"
)

_COLUMN = 17.5
_ROW = 47.0
_CORNERS = [(x, y) for x in (-_COLUMN, _COLUMN) for y in (-_ROW, _ROW)]
_SIX = [*_CORNERS, (-_COLUMN, 0), (_COLUMN, 0)]
_EIGHT_IN_COLUMNS = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -_ROW), (0, _ROW)],
    "3": [(0, -_ROW), (0, 0), (0, _ROW)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -_ROW / 2)],
    "8": [*_SIX, (0, -_ROW / 2), (0, _ROW / 2)],
    "9": [*_EIGHT_IN_COLUMNS, (0, 0)],
    "T": [*_EIGHT_IN_COLUMNS, (0, -_ROW * 2 / 3), (0, _ROW * 2 / 3)],
}


def paint_face(painter: QPainter, theme: Theme, card: Card, width: float, index: float = 1) -> None:
    """A card's face, filling (0, 0, width, 1.4 * width). An enlarged `index` is all of it."""
    ink = suit_colour(card.suit, theme)
    with placed(painter, width / 2, width * 0.7, width / 100):
        _paint_paper(painter, width)
        if index > 1:
            is_asked_for = theme.sight.large_indices and index == LARGE_INDEX
            if is_asked_for and width >= _LEAST_FOR_PICTURE:
                _paint_small_picture(painter, card, ink)
            elif index < 2.6:
                paint_pip(painter, card.suit, 17, 34, 54 - 6 * index, ink)
            _paint_large_index(painter, card, ink, index)
            return
        _paint_picture(painter, card, ink)
        for angle in (0, 180):
            with placed(painter, angle=angle):
                _paint_index(painter, card, ink)


def paint_back(painter: QPainter, theme: Theme, width: float) -> None:
    """A card's back, filling (0, 0, width, 1.4 * width)."""
    with placed(painter, width / 2, width * 0.7, width / 100):
        _paint_paper(painter, width)
        paint_back_design(painter, theme, width)


def _paint_paper(painter: QPainter, width: float) -> None:
    edge = min(1.4, max(0.5, 90 / width))
    sheet = rounded(edge / 2 - 50, edge / 2 - 70, 100 - edge, 140 - edge, 7 - edge / 2)
    fill(painter, sheet, blend(-30, -70, 30, 70, "#ffffff", "#fcfaf3", "#f0ebdc"))
    stroke(painter, sheet, "#b3ad9c", edge)


def _paint_picture(painter: QPainter, card: Card, ink: QColor) -> None:
    if card.rank in "JQK":
        from openjack.scene.art.courts import paint_court

        paint_court(painter, card, ink)
    elif card == Card("A", "S"):
        paint_spade_emblem(painter, ink)
    elif card.rank == "A":
        paint_pip(painter, card.suit, 0, 0, 50, ink)
    else:
        _paint_pips(painter, card, ink)


def _paint_small_picture(painter: QPainter, card: Card, ink: QColor) -> None:
    """In a panel beside a large index, as on a casino's jumbo cards."""
    with placed(painter, 18.5, 24, 0.62):
        if card.rank not in "JQK":
            panel = rounded(-44, -64, 88, 128, 4)
            fill(painter, panel, "#f8eed3")
            stroke(painter, panel, "#b98a2f", 0.7)
        _paint_picture(painter, card, ink)


def _paint_pips(painter: QPainter, card: Card, ink: QColor) -> None:
    places = _PIPS[card.rank]
    height = 24 if len(places) <= 3 else 20.5 if len(places) <= 8 else 18.6
    for x, y in places:
        paint_pip(painter, card.suit, x, y, height, ink, angle=180 if y > 0 else 0)


def _paint_large_index(painter: QPainter, card: Card, ink: QColor, index: float) -> None:
    with placed(painter, -50, -70, index):
        painter.translate(50, 70)
        _paint_index(painter, card, ink, suit_at=-42 if index < 3.6 else -43.6)


def _rank_outline(rank: str) -> QPainterPath:
    if rank == "J":
        return shape(_HOOKED_J)
    return lettering("10", -0.13) if rank == "T" else lettering(rank)


def _paint_index(painter: QPainter, card: Card, ink: QColor, suit_at: float = -42) -> None:
    rank = _rank_outline(card.rank)
    bounds = rank.boundingRect()
    # The Queen's tail and the width of the ten have to fit the strip that a fan leaves in view.
    height = _RANK_HEIGHT / bounds.height()
    with placed(painter, _INDEX_X, _RANK_TOP - bounds.top() * height):
        painter.scale(min(_RANK_HEIGHT, _RANK_WIDTH / bounds.width()), height)
        fill(painter, rank, ink)
    paint_pip(painter, card.suit, _INDEX_X, suit_at, 12, ink)
