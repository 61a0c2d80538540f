"""What lies on the felt, over the whole range of window sizes and with no window."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF

from openjack.layout.felt import Felt
from openjack.layout.frame import frame_for
from openjack.model import Rules
from openjack.model.cards import Card
from openjack.model.hands import Outcome
from openjack.model.table_state import HandState, Phase, TableState
from openjack.scene.placements import Kind, depth, placements_for
from tests.layout.sizes import SIZES, TOO_SMALL

TEN = Card("T", "S")
TALL = Fraction(9_876_543_950)
# These lie under other things by design.
UNDERLAYS = (Kind.PRINTING, Kind.SPOT, Kind.HALO)


def result(lengths, dealer=2, **changes):
    """Hands of these lengths, each won with a tall stack."""
    hands = tuple(
        HandState(TALL, (TEN,) * n, tuple(range(30 * i, 30 * i + n)), Outcome.WIN, TALL, id=i)
        for i, n in enumerate(lengths)
    )
    state = TableState.opening(Rules(), TALL, TALL)
    state = replace(state, hands=hands, dealer=(TEN,) * dealer, net=TALL, bet_placed=False)
    return replace(state, dealer_serials=tuple(range(500, 500 + max(2, dealer))), **changes)


TABLES = {
    "empty": TableState.opening(Rules(), TALL, TALL),
    **{f"{hands} short": result([2] * hands) for hands in (1, 2, 3, 4)},
    **{f"{hands} longest": result([20] * hands, 13) for hands in (1, 2, 3, 4)},
    "middling": result([5, 6, 9, 12], 6),
    "insurance paid": result([2], insurance=TALL / 2, insurance_net=TALL),
    "insurance offered": result(
        [2], 1, hole_down=True, phase=Phase.INSURANCE, insurance_cost=TALL / 2, net=None
    ),
}


def overlap(one, other):
    shared = one.intersected(other)
    return min(shared.width(), shared.height()) > 0.5


def within(inner, outer):
    return QRectF(*outer).adjusted(-0.5, -0.5, 0.5, 0.5).contains(inner)


def owner(key):
    kind, number = key
    if kind is not Kind.CARD:
        return key
    return number // 30 if number < 500 else "dealer"


def rank_corner(card):
    unit = card.width() / 100
    return QRectF(card.left() + 2.6 * unit, card.top() + 3.7 * unit, 17.8 * unit, 15.6 * unit)


def faults(state, felt):
    placements = placements_for(state, felt)
    places = {
        key: QRectF(*placements[key].place)
        for key in sorted(placements, key=depth)
        if key[0] not in UNDERLAYS
    }
    groups = {}
    for key, place in places.items():
        groups.setdefault(owner(key), []).append(place)
        if place.isEmpty() or not within(place, felt.area):
            yield f"{key} is off the felt"
    bounds = {}
    for name, group in groups.items():
        for place in group:
            bounds[name] = bounds.get(name, QRectF()).united(place)
        for under, card in enumerate(group):
            corner = rank_corner(card)
            if any(corner.intersects(over) for over in group[under + 1 :]):
                yield f"a rank of {name} is hidden"
    for one, other in combinations(groups, 2):
        pairs = product(groups[one], groups[other])
        if overlap(bounds[one], bounds[other]) and any(overlap(*pair) for pair in pairs):
            yield f"{one} overlaps {other}"


@pytest.mark.parametrize("name", TABLES)
def test_nothing_overlaps_or_leaves_the_felt_and_every_rank_shows(qapp, name):
    found = {}
    for size in SIZES:
        for fault in faults(TABLES[name], Felt(frame_for(*size))):
            found.setdefault(fault, size)
    assert found == {}


def test_a_split_moves_neither_the_dealer_nor_the_size_of_the_cards(qapp):
    for size in SIZES:
        felt, dealers = Felt(frame_for(*size)), []
        for hands in (1, 2, 3, 4):
            placements = placements_for(result([5] * hands), felt)
            widths = {
                placement.place.width
                for key, placement in placements.items()
                if key[0] is Kind.CARD
            }
            assert widths == {felt.card}, size
            dealers.append(
                [placement.place for key, placement in placements.items() if owner(key) == "dealer"]
            )
        assert dealers == [dealers[0]] * 4, size


@pytest.mark.parametrize("size", TOO_SMALL)
def test_a_window_below_the_least_size_holds_the_whole_table_scaled_down(qapp, size):
    felt = Felt(frame_for(*size))
    assert [fault for state in TABLES.values() for fault in faults(state, felt)] == []
