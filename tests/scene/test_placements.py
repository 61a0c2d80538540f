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
from openjack.scene.pictures import shoe_picture
from openjack.scene.placements import INSURANCE, Kind, depth, placements_for
from openjack.text.felt import printed_rules
from tests.layout.sizes import SIZES, TOO_SMALL

TEN = Card("T", "S")
TALL = Fraction(9_876_543_950)
NO_HOLE = Rules(hole_card="none")
EVERY_RULE = Rules(
    hole_card="original-bets",
    early_surrender="ten",
    double_on="9-11",
    charlie=7,
    double_after_split=False,
    resplit_aces=True,
    hit_split_aces=True,
    max_hands=3,
)
# These lie under other things by design.
UNDERLAYS = (Kind.PRINTING, Kind.SPOT, Kind.HALO)


def result(lengths, dealer=2, **changes):
    """Hands of these lengths, each won with a tall stack, in a shoe's last round."""
    hands = tuple(
        HandState(TALL, (TEN,) * n, tuple(range(30 * i, 30 * i + n)), Outcome.WIN, TALL, id=i)
        for i, n in enumerate(lengths)
    )
    state = TableState.opening(Rules(), TALL, TALL)
    state = replace(state, hands=hands, dealer=(TEN,) * dealer, net=TALL, bet_placed=False)
    serials = tuple(range(500, 500 + max(2, dealer)))
    return replace(replace(state, dealer_serials=serials, cut_card_out=True), **changes)


TABLES = {
    "empty": TableState.opening(Rules(), TALL, TALL),
    **{f"{hands} short": result([2] * hands) for hands in (1, 2, 3, 4)},
    **{f"{hands} longest": result([20] * hands, 13) for hands in (1, 2, 3, 4)},
    "middling": result([5, 6, 9, 12], 6),
    "insurance paid": result([2], insurance=TALL / 2, insurance_net=TALL),
    "insurance offered": result(
        [2], 1, hole_down=True, phase=Phase.INSURANCE, insurance_cost=TALL / 2, net=None
    ),
    **{
        f"insurance standing by {hands}": result(
            [20] * hands, 1, rules=NO_HOLE, dealer_serials=(500,), insurance=TALL / 2, net=None
        )
        for hands in (1, 2, 3, 4)
    },
    **{
        f"insurance paid after {hands}": result(
            [20] * hands, rules=NO_HOLE, insurance=TALL / 2, insurance_net=TALL
        )
        for hands in (1, 2, 3, 4)
    },
    "machine": result([20] * 4, 13, rules=Rules(penetration=0)),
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


def test_insurance_with_no_hole_card_stays_in_one_place_through_every_split(qapp):
    for size in SIZES:
        felt = Felt(frame_for(*size))
        states = (TABLES[f"insurance standing by {hands}"] for hands in (1, 2, 3, 4))
        places = {placements_for(state, felt)[Kind.STAKE, INSURANCE].place for state in states}
        assert len(places) == 1, size


def test_a_lone_upcard_lies_in_the_middle(qapp):
    felt = Felt(frame_for(1280, 720))
    upcard = placements_for(TABLES["insurance standing by 1"], felt)[Kind.CARD, 500]
    assert upcard.origin.x() == pytest.approx(felt.middle)


def test_there_is_room_to_shuffle_beside_any_result(qapp):
    for size, dealer in product(SIZES, (2, 13)):
        felt = Felt(frame_for(*size))
        room = QRectF(*felt.riffle(felt.dealer_fan(dealer).bounds))
        assert within(room, felt.area), size
        assert min(room.width(), room.height()) > 0.65 * felt.card, size
        for key, placement in placements_for(result([20] * 4, dealer), felt).items():
            if key[0] in (Kind.CARD, Kind.BADGE, Kind.MESSAGE):
                assert not overlap(room, QRectF(*placement.place)), (size, key)


def test_the_shoe_keeps_secret_where_in_a_range_its_cut_card_is(qapp):
    felt = Felt(frame_for(1280, 720))
    for rules, share in ((Rules(), 0.25), (Rules(penetration=0.5), 0.5), (Rules.classic(), 0)):
        shoe = placements_for(TableState.opening(rules, TALL, TALL), felt)[Kind.SHOE, 0]
        assert shoe.picture == shoe_picture(felt.shoe.width, 1, share)


def printed_on(rules, size):
    placements = placements_for(TableState.opening(rules, TALL, TALL), Felt(frame_for(*size)))
    arcs, *sides = (
        placements[key] for key in sorted(placements, key=depth) if key[0] is Kind.PRINTING
    )
    words = [line.text for line in arcs.picture.arguments[0]]
    return " ".join([*words, *(rule for side in sides for rule in side.picture.arguments[0])])


@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (3840, 2160), (720, 720)])
def test_the_felt_tells_every_rule_once(qapp, size):
    further, words = printed_rules(EVERY_RULE).further, printed_on(EVERY_RULE, size)
    assert [words.count(rule) for rule in further] == [1] * 9


def test_a_narrow_felt_leaves_out_the_least_important_rules(qapp):
    words = printed_on(EVERY_RULE, (360, 480))
    shown = [rule in words for rule in printed_rules(EVERY_RULE).further]
    assert shown == sorted(shown, reverse=True)
    assert 4 <= sum(shown) < len(shown)


def test_the_standard_table_has_only_the_three_lines(qapp):
    assert printed_on(Rules(), (1280, 720)) == (
        "BLACKJACK PAYS 3 TO 2 Dealer must stand on all 17s INSURANCE PAYS 2 TO 1"
    )


@pytest.mark.parametrize("lengths", [[2], [6], [7], [9], [20], [2, 2]], ids=str)
def test_nothing_lies_on_the_rules_beside_the_hand(qapp, lengths):
    for size in SIZES:
        placements = placements_for(result(lengths, rules=EVERY_RULE), Felt(frame_for(*size)))
        places = {key: QRectF(*placement.place) for key, placement in placements.items()}
        for side in (place for key, place in places.items() if key[0] is Kind.PRINTING):
            assert sum(overlap(side, place) for place in places.values()) == 1, size
