"""The art keeps to the bounds that the scene lays it out by, and shows what it is asked to."""

from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from openjack.model.cards import DECK, RANKS, Card
from openjack.scene.art import furniture
from openjack.scene.art.cards import paint_back, paint_face
from openjack.scene.art.chips import DENOMINATIONS, MAX_STACK, chips_for, paint_chip, paint_stack
from openjack.scene.theme import Theme

pytestmark = pytest.mark.usefixtures("qapp")

WIDTH = 200
HEIGHT = 280
MARGIN = 200
THEME = Theme()


def render(paint, *arguments):
    """RGBA rows, with the painter's origin at (MARGIN, MARGIN)."""
    image = QImage(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(MARGIN, MARGIN)
        paint(painter, *arguments)
    pixels = np.frombuffer(image.constBits(), np.uint8)
    return pixels.reshape(image.height(), image.width(), 4).astype(np.int16)


def bounds(picture):
    rows, columns = np.nonzero(picture[..., 3] > 40)
    edges = (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
    return tuple(int(edge) - MARGIN for edge in edges)


def card_area(picture):
    return picture[MARGIN : MARGIN + HEIGHT, MARGIN : MARGIN + WIDTH]


def is_ink(picture):
    return (picture[..., 1] < 110) & (picture[..., 3] == 255)


def is_card_red(picture):
    return (picture[..., 0] > 120) & (picture[..., 1] < 50) & (picture[..., 3] == 255)


def count_blots(mask):
    unseen = set(zip(*np.nonzero(mask), strict=True))
    blots = 0
    while unseen:
        blots += 1
        front = [unseen.pop()]
        while front:
            row, column = front.pop()
            near = {(row + dy, column + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)} & unseen
            unseen -= near
            front += near
    return blots


def test_every_face_fills_the_card_and_differs_from_the_others():
    faces = set()
    for card in DECK:
        picture = render(paint_face, THEME, card, WIDTH)
        assert bounds(picture) == (0, 0, WIDTH, HEIGHT), card
        faces.add(card_area(picture).tobytes())
    assert len(faces) == 52


@pytest.mark.parametrize("rank", RANKS)
def test_the_rank_fits_the_strip_that_a_fan_leaves_in_view(rank):
    corner = card_area(render(paint_face, THEME, Card(rank, "S"), WIDTH))[:42, :43]
    rows, columns = np.nonzero(is_ink(corner))
    assert 0.025 * WIDTH <= columns.min() < columns.max() < 0.205 * WIDTH
    assert 0.035 * WIDTH <= rows.min() < rows.max() < 0.195 * WIDTH


@pytest.mark.parametrize("suit", "SHDC")
def test_number_cards_show_as_many_separate_pips_as_they_count(suit):
    for rank in "23456789T":
        card = Card(rank, suit)
        between_indices = card_area(render(paint_face, THEME, card, WIDTH))[:, 43:-43]
        assert count_blots(is_ink(between_indices)) == card.points, card


@pytest.mark.parametrize("rank", [None, "J", "Q", "K"])
def test_backs_and_courts_look_the_same_upside_down(rank):
    picture = (
        render(paint_face, THEME, Card(rank, "H"), WIDTH)
        if rank
        else render(paint_back, THEME, WIDTH)
    )
    assert bounds(picture) == (0, 0, WIDTH, HEIGHT)
    card = card_area(picture)
    assert (np.abs(card - card[::-1, ::-1]).max(axis=2) > 90).mean() < 0.01


@pytest.mark.parametrize("paint", [furniture.paint_shoe, furniture.paint_tray])
def test_furniture_stays_in_its_square_and_shows_more_paper_as_it_fills(paint):
    paper = []
    for fill in (0, 0.1, 0.5, 1):
        picture = render(paint, THEME, WIDTH, fill)
        left, top, right, bottom = bounds(picture)
        assert min(left, top) >= 0
        assert max(right, bottom) <= WIDTH
        assert is_card_red(picture).any() == (fill > 0)
        paper.append((picture.min(axis=2) > 170).sum())
    assert paper == sorted(set(paper))


@pytest.mark.parametrize(
    ("paint", "centre"),
    [(furniture.paint_shoe, furniture.SHOE_MOUTH), (furniture.paint_tray, furniture.TRAY_CENTRE)],
)
def test_flying_cards_start_and_end_on_the_card_that_is_drawn(paint, centre):
    rows, columns = np.nonzero(is_card_red(render(paint, THEME, WIDTH, 0.5)))
    middle = ((columns.mean() - MARGIN) / WIDTH, (rows.mean() - MARGIN) / WIDTH)
    assert middle == pytest.approx(centre, abs=0.03)


def test_a_chip_fills_its_square():
    for denomination in DENOMINATIONS:
        assert bounds(render(paint_chip, denomination, 100)) == (0, 0, 100, 100)


@pytest.mark.parametrize("amount", [1, 400, 1999, 10**12])
def test_a_stack_stays_within_its_bounds(amount):
    left, top, right, bottom = bounds(render(paint_stack, Fraction(amount), 100))
    assert -58 <= left < right <= 58
    assert -92 <= top < bottom <= 44


def test_chips_add_up_to_the_amount_unless_the_stack_is_full():
    for halves in range(4000):
        amount = Fraction(halves, 2)
        chips = chips_for(amount)
        assert chips == sorted(chips, reverse=True)
        assert len(chips) <= MAX_STACK
        assert sum(chips) == amount or (len(chips) == MAX_STACK and sum(chips) < amount)
