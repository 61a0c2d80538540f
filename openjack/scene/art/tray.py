"""The discard tray: a holder seen from the side, with a scale of decks beside its pile."""

from PySide6.QtGui import QPainter

from openjack.layout.felt import TRAY_SHAPE
from openjack.model.cards import DECK
from openjack.scene.art.drawing import (
    blend,
    faded,
    fill,
    lettering,
    placed,
    ring_of,
    rounded,
    stroke,
)
from openjack.scene.art.solids import (
    ACROSS,
    FORWARD,
    UP,
    View,
    paint_lying_card,
    paint_plinth,
    seams,
)
from openjack.scene.theme import Theme

# A card that lands on the pile: its width as a share of the picture's height, and its angle.
CARD = 0.26
ANGLE = -95.0

_VIEW = View(50 * TRAY_SHAPE - 3.5, 82, turn=-13, squash=0.42, scale=1, rise=1)
# Half of a card's length and width. It lies with a long edge to the player.
_RIGHT, _FRONT = 22.4, 16.0
_SIDE, _BACK = _RIGHT + 1.2, -_FRONT - 1.2
_SCALE_WIDTH = 11.5
# In proportion to the card, this is a real deck's thickness.
_DECK = 8.3
_HEADROOM = 3.6
_FEW_DECKS = 2
# In pixels, the least room for a numeral and between two marks.
_NUMERAL_ROOM, _MARK_ROOM = 10, 3.5


def deck_thickness(decks: int) -> float:
    """One deck's share of the picture's height. Few decks are read in quarters, so are doubled."""
    return _DECK * (2 if decks <= _FEW_DECKS else 1) / 100


def pile_top(decks: int, cards: int) -> tuple[float, float]:
    """The middle of the top card, in shares of the picture's width and height."""
    top = _VIEW.at(0, 0, _pile_height(decks, cards))
    return top.x() / (100 * TRAY_SHAPE), top.y() / 100


def paint_tray(painter: QPainter, theme: Theme, height: float, decks: int, cards: int) -> None:
    """The tray for a shoe of `decks`, within (0, 0, TRAY_SHAPE * height, height)."""
    wall = 100 * deck_thickness(decks) * decks + _HEADROOM
    with placed(painter, scale=height / 100):
        paint_plinth(painter, theme, _VIEW, rounded(-27, -20.5, 63.5, 43, 4), thickness=0.65)
        _paint_floor(painter, theme)
        _paint_far_walls(painter, wall)
        if cards > 0:
            _paint_pile(painter, theme, _pile_height(decks, cards), height)
        _paint_near_wall(painter, wall)
        with _VIEW.plane(painter, (_RIGHT, _FRONT, 0), ACROSS, (0, 0, -1)):
            _paint_scale(painter, theme, decks, wall, height / 100)


def _pile_height(decks: int, cards: int) -> float:
    return 100 * deck_thickness(decks) * cards / len(DECK)


def _paint_floor(painter: QPainter, theme: Theme) -> None:
    metal = faded(theme.trim, 0.5)
    with _VIEW.plane(painter, (0, 0, 0), ACROSS, FORWARD):
        floor = rounded(-_SIDE, _BACK, 2 * _SIDE, 1 + _FRONT - _BACK, 1)
        fill(painter, floor, blend(0, _BACK, 0, _FRONT, "#08090c", "#1a1d24", "#2b3039"))
        stroke(painter, "O0 0 10.5 10.5", metal, 0.7)
        fill(painter, ring_of("M0 -1.5 Q2.6 -5 0 -8.6 Q-2.6 -5 0 -1.5 Z", 8), metal)


def _paint_far_walls(painter: QPainter, wall: float) -> None:
    with _VIEW.plane(painter, (0, _BACK, 0), ACROSS, UP):
        pane = rounded(-_SIDE, 0, 2 * _SIDE, wall, 0)
        fill(painter, pane, blend(0, wall, 0, 0, "#a8394150", "#d812151b"))
        sheen = "#00ffffff", "#04ffffff", "#22ffffff", "#06ffffff", "#10ffffff", "#00ffffff"
        fill(painter, pane, blend(-_SIDE, 0, _SIDE, 5, *sheen))
    with _VIEW.plane(painter, (_SIDE, 0, 0), FORWARD, UP):
        pane = rounded(_BACK, 0, _FRONT - _BACK, wall, 0)
        fill(painter, pane, blend(0, wall, 0, 0, "#c0232832", "#e00b0d11"))
    corners = (-_SIDE, _BACK, wall), (_SIDE, _BACK, wall), (_SIDE, _FRONT, wall)
    _paint_edge(painter, *corners)


def _paint_near_wall(painter: QPainter, wall: float) -> None:
    with _VIEW.plane(painter, (-_SIDE, 0, 0), FORWARD, UP):
        pane = rounded(_BACK, 0, _FRONT - _BACK, wall, 0)
        fill(painter, pane, blend(0, wall, 0, 0, "#70454d5a", "#8014171d"))
    corners = (_BACK, 0), (_BACK, wall), (_FRONT, wall), (_FRONT, 0)
    _paint_edge(painter, *((-_SIDE, forward, up) for forward, up in corners))


def _paint_edge(painter: QPainter, *corners: tuple[float, float, float]) -> None:
    """The polished edge of a wall."""
    edge = _VIEW.line(*corners)
    stroke(painter, edge, blend(5, 5, 60, 90, "#6b7484", "#343a45", "#5d6574", "#22262e"), 1.4)
    with placed(painter, -0.3, -0.3):
        glint = blend(5, 5, 60, 90, "#e0ffffff", "#50d5ddea", "#a0ffffff", "#30d5ddea")
        stroke(painter, edge, glint, 0.35)


def _paint_pile(painter: QPainter, theme: Theme, top: float, pixels: float) -> None:
    corner = ((_RIGHT - 2, _FRONT), (_RIGHT - 0.6, _FRONT - 0.6), (_RIGHT, _FRONT - 2))
    outline = ((-_RIGHT, 2 - _FRONT), *((-x, y) for x, y in corner[::-1]), *corner)
    base = [(x, y, 0) for x, y in outline]
    sides = _VIEW.line(*base, *((x, y, top) for x, y in outline[::-1]))
    fill(painter, sides, blend(8, 0, 62, 0, "#cfc8b2", "#fffdf6", "#f6f2e5", "#d9d2be"))
    edge = _VIEW.line(*base)
    for rise, colour in seams(0, top, 1.4 * pixels):
        stroke(painter, edge.translated(0, -rise), colour, 0.24)
    with _VIEW.plane(painter, (-_RIGHT, _FRONT, top), (0, -1, 0), ACROSS):
        paint_lying_card(painter, theme, 2 * _FRONT)


def _paint_scale(painter: QPainter, theme: Theme, decks: int, wall: float, pixel: float) -> None:
    """A rule that stands flush with the pile's front. `pixel` is the pixels in one unit."""
    plate = rounded(0, -wall, _SCALE_WIDTH, wall + 0.6, 1)
    fill(painter, plate, blend(0, 0, _SCALE_WIDTH, 0, "#101116", "#2b2f39", "#15171c"))
    stroke(painter, plate, blend(0, -wall, _SCALE_WIDTH, 0, *theme.furniture_trim), 0.45)
    deck = 100 * deck_thickness(decks)
    wanted = (4, 2) if decks <= _FEW_DECKS else (2,)
    parts = next((each for each in wanted if deck * pixel / each >= _MARK_ROOM), 1)
    for mark in range(1, decks * parts + 1):
        up = deck * mark / parts
        length = 4.2 if mark % parts == 0 else 2.8 if 2 * mark % parts == 0 else 1.8
        thick = max(0.5, 0.9 / pixel)
        fill(painter, rounded(0, -up - thick / 2, length, thick, 0), theme.trim)
    every = 1 if deck * pixel >= _NUMERAL_ROOM else 2
    if every * deck * pixel >= _NUMERAL_ROOM:
        for number in range(every, decks + 1, every):
            with placed(painter, 7.7, -deck * number, min(6, max(4.4, 6.5 / pixel))):
                fill(painter, lettering(str(number)), theme.trim_light)
