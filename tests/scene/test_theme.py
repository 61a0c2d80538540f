"""A theme colours the table, and nothing drawn in one theme is shown in another."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from openjack.layout.frame import Bar, frame_for
from openjack.model import Rules
from openjack.model.cards import Card
from openjack.model.hands import Outcome
from openjack.model.stakes import lone_bet
from openjack.model.table_state import HandState, TableState
from openjack.scene.pictures import card_picture
from openjack.scene.placement import Kind
from openjack.scene.table_view import TableView
from openjack.scene.theme import ByTone, Palette, Theme

BLUE = "#0000ff"
NOT_IN_VIEW = {
    "practice_felt",
    "felt_pattern",
    "back_pattern",
    "back_suit",
    "ribbon_opacity",
    "felt_ink",
    "sight",
}
BET = Fraction(100)
FRAME = frame_for(1280, 600)
# A win with a third card of the dealer's face down, so that every colour is in view.
STATE = replace(
    TableState.opening(Rules(), BET, lone_bet(BET)),
    hands=(HandState(BET, (Card("T", "S"), Card("K", "H")), (0, 2), Outcome.WIN, BET),),
    dealer=(Card("9", "D"), Card("8", "C")),
    dealer_serials=(1, 3, 4),
    hole_down=True,
    net=BET,
    bet_placed=False,
    cards_left=150,
    cut_card_out=True,
)


@pytest.fixture
def view(qapp):
    parent = QWidget()
    yield TableView(parent)
    parent.deleteLater()


def all_blue(colours):
    if isinstance(colours, Palette):
        return colours._replace(gold=BLUE)
    if isinstance(colours, ByTone):
        return ByTone(*map(all_blue, colours))
    return BLUE if isinstance(colours, str) else (BLUE,) * len(colours)


def blue_theme(*names):
    return Theme(**{name: all_blue(getattr(Theme(), name)) for name in names})


def rgb(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    levels = np.frombuffer(image.constBits(), np.uint8)
    return levels.reshape(image.height(), image.width(), 4)[..., :3].astype(np.int16)


def shown(view, theme):
    view.lay_out(FRAME, 1, theme)
    view.show_state(STATE)
    return rgb(view.grab())


def places(view):
    last_card = max(number for kind, number in view.sprites if kind is Kind.CARD)
    back = view.sprites[Kind.CARD, last_card].placement.place
    return FRAME._asdict() | {"back": back, "shoe": view.felt.shoe, "tray": view.felt.tray}


def is_blue(picture):
    return picture[..., 2] > picture[..., :2].max(axis=-1) + 100


def blue_share(picture, place):
    rows = slice(round(place.top), round(place.bottom))
    return is_blue(picture[rows, round(place.left) : round(place.right)]).mean()


@pytest.mark.parametrize("name", sorted(set(Theme._fields) - NOT_IN_VIEW))
def test_every_colour_of_a_theme_is_used(view, name):
    assert FRAME.bar is Bar.COLUMN
    changed = np.abs(shown(view, blue_theme(name)) - shown(view, Theme())).max(axis=2) > 40
    assert changed.sum() > 20


@pytest.mark.parametrize(
    ("names", "part", "least"),
    [
        (["felt"], "felt", 0.6),
        (["rail"], "title", 0.9),
        (["rail"], "status", 0.8),
        (["trim", "trim_dark"], "title", 0.02),
        (["card_back", "card_back_border"], "back", 0.3),
        (["card_back", "card_back_border"], "shoe", 0.005),
        (["card_back", "card_back_border"], "tray", 0.015),
        (["trim"], "back", 0.03),
    ],
)
def test_a_theme_recolours_its_parts_and_the_next_restores_them(view, names, part, least):
    before, blue, after = (shown(view, theme) for theme in (Theme(), blue_theme(*names), Theme()))
    place = places(view)[part]
    assert blue_share(blue, place) > least
    # The rack has a roll of blue chips.
    assert blue_share(before, place) == blue_share(after, place) < 0.001


@pytest.mark.parametrize("rank", "A7K")
def test_each_suit_has_an_ink_of_its_own(qapp, rank):
    four_colours = Theme(Palette(suit_inks=("#000000", "#ff0000", BLUE, "#008000")))
    for suit in "SHDC":
        face = rgb(card_picture(Card(rank, suit), 200).rendered(1, four_colours))
        assert (face == (0, 0, 255)).all(axis=2).any() == (suit == "D")


def test_a_picture_is_drawn_once_for_each_theme(view):
    back = card_picture(None, 100)
    first = view.pixmap(back)
    view.theme = Theme()
    assert view.pixmap(back) is first
    view.theme = blue_theme("card_back")
    assert is_blue(rgb(view.pixmap(back))).any()
