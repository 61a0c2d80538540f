"""The art keeps to the bounds that the scene lays it out by, and shows what it is asked to."""

from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from openjack.layout.felt import TRAY_SHAPE, Felt
from openjack.layout.frame import frame_for
from openjack.model.cards import DECK, RANKS, Card
from openjack.scene.art import shoe, tray
from openjack.scene.art.cards import paint_back, paint_face
from openjack.scene.art.chips import paint_chip, paint_stack
from openjack.scene.art.shuffler import paint_shuffler
from openjack.scene.theme import Theme
from openjack.session.chips import DENOMINATIONS, MAX_STACK, chips_for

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


def is_paper(picture):
    return (picture[..., 2] > 130) & (picture[..., 0] > picture[..., 2]) & (picture[..., 3] > 180)


def is_cut_card(picture):
    return (np.abs(picture[..., :3] - QColor(THEME.cut_card[0]).getRgb()[:3]) < 8).all(axis=2)


def middle_of(mask, width=WIDTH):
    rows, columns = np.nonzero(mask)
    return (columns.mean() - MARGIN) / width, (rows.mean() - MARGIN) / WIDTH


def assert_within(picture, width, height):
    left, top, right, bottom = bounds(picture)
    assert min(left, top) >= 0
    assert right <= width
    assert bottom <= height


def test_the_shoe_stays_in_its_square_and_shows_more_paper_as_it_fills():
    paper = []
    for fill in (0, 0.1, 0.5, 1):
        picture = render(shoe.paint_shoe, THEME, WIDTH, fill)
        assert_within(picture, WIDTH, WIDTH)
        assert is_card_red(picture).any() == (fill > 0)
        paper.append((picture.min(axis=2) > 170).sum())
    assert paper == sorted(set(paper))


def test_the_cut_card_moves_towards_the_mouth_as_the_shoe_is_dealt():
    masks = [is_cut_card(render(shoe.paint_shoe, THEME, WIDTH, f, 0.25)) for f in (1, 0.6, 0.25)]
    depths = [middle_of(mask)[1] for mask in masks]
    assert depths == sorted(set(depths))
    assert not is_cut_card(render(shoe.paint_shoe, THEME, WIDTH, 1)).any()


def test_cards_fly_from_the_card_in_the_mouth_of_shoe_and_machine_alike():
    for picture in (
        render(shoe.paint_shoe, THEME, WIDTH, 0.5),
        render(paint_shuffler, THEME, WIDTH),
    ):
        assert_within(picture, WIDTH, WIDTH)
        red = is_card_red(picture)
        red[: MARGIN + WIDTH // 3] = False
        assert middle_of(red) == pytest.approx(shoe.MOUTH, abs=0.03)


@pytest.mark.parametrize("decks", range(1, 9))
def test_the_tray_holds_a_whole_shoe_and_cards_land_on_its_top(decks):
    assert not is_card_red(render(tray.paint_tray, THEME, WIDTH, decks, 0)).any()
    for cards in (4, 52 * decks):
        picture = render(tray.paint_tray, THEME, WIDTH, decks, cards)
        assert_within(picture, TRAY_SHAPE * WIDTH, WIDTH)
        top = middle_of(is_card_red(picture), TRAY_SHAPE * WIDTH)
        assert top == pytest.approx(tray.pile_top(decks, cards), abs=0.03)


def pile_pixels(decks, cards):
    """The height of the paper under the top card, as drawn in a window of 1280x720."""
    height = Felt(frame_for(1280, 720)).tray.height
    picture = render(tray.paint_tray, THEME, height, decks, cards)
    middle = MARGIN + round(height * TRAY_SHAPE / 2)
    heights = []
    for column in range(middle - 10, middle + 10):
        paper = is_paper(picture[:, column])
        foot = np.nonzero(paper)[0].max()
        heights.append(foot - np.nonzero(~paper[:foot])[0].max())
    return np.mean(heights)


@pytest.mark.parametrize(("decks", "deck"), [(1, 34.6), (2, 34.6), (4, 17.3), (6, 17.3), (8, 17.3)])
def test_the_pile_is_as_high_as_its_cards(decks, deck):
    counts = range(7, 52 * decks, 5 * decks)
    heights = [pile_pixels(decks, cards) for cards in counts]
    # The top card's white margin adds the same to each.
    assert heights[0] == pytest.approx(deck * 7 / 52, abs=1.5)
    for cards, height in zip(counts, heights, strict=True):
        assert height - heights[0] == pytest.approx(deck * (cards - 7) / 52, abs=1)


def clay(value):
    """The colour of a chip's body, between two of its edge spots."""
    return tuple(render(paint_chip, Fraction(value), 100)[MARGIN + 50, MARGIN + 3])


def test_a_chip_of_any_value_has_the_clay_of_the_nearest_at_or_below_it():
    own = (1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000)
    assert len({clay(value) for value in own}) == len(own)
    for value, like in ((3, 2.5), (7, 5), (15, 10), (75, 50), (300, 250), (10**9 - 1, 500_000)):
        assert clay(value) == clay(like), value


def test_stacks_are_made_of_the_usual_chips_alone():
    assert chips_for(Fraction(272)) == [100, 100, 50, 5, 5, 5, 5, 1]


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
