"""What lies on the felt with larger text or large indices, with no window."""

from itertools import chain, product

import pytest

from openjack.layout.arrangement import arrange
from openjack.layout.enlarged import enlarged
from openjack.layout.fan import LARGE_INDEX
from openjack.layout.frame import frame_for
from openjack.scene.placement import Kind
from openjack.scene.placements import placements_for
from tests.layout.sizes import SIZES, TOO_SMALL
from tests.scene.test_placements import TABLES, faults, rank_corner

pytestmark = pytest.mark.usefixtures("qapp")

STATES = list(chain(*TABLES.values()))
COMMON = [(1280, 720), (1920, 1080), (800, 600), (640, 360), (390, 844), (360, 480)]


def rank_and_suit(placement):
    _, width, tilt, index = placement.picture.arguments
    corner = rank_corner(placement)
    return corner if tilt == 90 else corner._replace(height=0.303 * index * width)


def test_with_twice_the_text_nothing_overlaps_or_leaves_the_felt():
    found = {}
    for (number, state), size in product(enumerate(STATES), COMMON + SIZES[::23] + TOO_SMALL[-1:]):
        for fault in faults(state, enlarged(frame_for(*size), 2)):
            found.setdefault((number, fault), size)
    assert found == {}


@pytest.mark.parametrize("text_scale", [1, 2])
def test_every_card_has_a_large_index_with_its_rank_and_suit_in_view(text_scale):
    for state, size in product(STATES, COMMON):
        frame = enlarged(frame_for(*size), text_scale, large_indices=True)
        assert list(faults(state, frame, rank_and_suit)) == [], size
        for (kind, _), card in placements_for(state, arrange(frame, state)).items():
            assert kind is not Kind.CARD or card.picture.arguments[3] >= LARGE_INDEX
