"""What lies on the felt, over the whole range of window sizes and with no window."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product

import pytest

from openjack.layout.arrangement import arrange
from openjack.layout.circles import targets
from openjack.layout.felt import Felt
from openjack.layout.frame import frame_for
from openjack.layout.rect import Rect
from openjack.model import Rules
from openjack.model.cards import Card
from openjack.model.hands import Outcome
from openjack.model.side_bets import SIDE_BETS
from openjack.model.stakes import Stakes, lone_bet
from openjack.model.table_state import INSURANCE, HandState, Phase, SideState, TableState
from openjack.scene.pictures import shoe_picture
from openjack.scene.placement import Kind, depth
from openjack.scene.placements import placements_for
from openjack.text.felt import printed_rules
from tests.layout.sizes import SIZES, TOO_SMALL

pytestmark = pytest.mark.usefixtures("qapp")

TEN = Card("T", "S")
TALL = Fraction(9_876_543_950)
FULL = Rules(max_spots=3, side_bets=SIDE_BETS)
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
UNDERLAYS = (Kind.PRINTING, Kind.GROUP, Kind.CIRCLE, Kind.ROW, Kind.HALO)
DEALERS = 900  # The first of its cards' serials. Each hand has thirty before that.
DOUBLED = -3  # In place of a hand's length.


def hands_of(seats, first_id):
    lengths = [(spot, length) for spot, seat in enumerate(seats) for length in seat]
    return tuple(
        HandState(
            TALL,
            (TEN,) * abs(length),
            tuple(range(30 * id, 30 * id + abs(length))),
            Outcome.WIN,
            TALL,
            id,
            len(seats[spot]) > 1,
            spot,
            length == DOUBLED,
        )
        for id, (spot, length) in enumerate(lengths, start=first_id)
    )


def result(*spots, others=(), dealer=2, rules=FULL, **changes):
    """Spots with hands of these lengths, each won with a tall stack, in a shoe's last round."""
    hands = hands_of(spots, 0)
    state = TableState.opening(rules, 9 * TALL, Stakes((TALL,) * len(spots)), len(others))
    state = replace(state, hands=hands, others=hands_of(others, len(hands)), bet_placed=False)
    serials = tuple(range(DEALERS, DEALERS + max(2, dealer)))
    state = replace(state, dealer=(TEN,) * dealer, dealer_serials=serials, cut_card_out=True)
    return replace(replace(state, net=TALL), **changes)


def in_play(*spots, turn=0, **changes):
    playing = {"phase": Phase.PLAYING, "turn": turn, "net": None, "hole_down": True}
    state = result(*spots, dealer=1, **(playing | changes))
    return replace(state, hands=tuple(h._replace(outcome=None, net=0) for h in state.hands))


def betting(spots, company, rules=FULL):
    return TableState.opening(rules, 9 * TALL, Stakes((TALL,) * spots), company)


FOUR = [[2], [3], [5], [DOUBLED]]
TWELVE = [2, 3, 4, 5], [DOUBLED, 2, 2, 3], [4, 2, DOUBLED, 2]
OFFER = {"phase": Phase.INSURANCE, "insurance_cost": TALL / 2}
INSURED = {"insurances": tuple(SideState(spot, INSURANCE, TALL / 2) for spot in range(3))}
TABLES = {
    "empty": [betting(1, 0, Rules()), betting(1, 0)],
    "lone": [result([2] * hands, rules=Rules()) for hands in (1, 2, 3, 4)],
    "lone and long": [result([20] * hands, dealer=13) for hands in (1, 2, 4)],
    "lone and middling": [result([5, DOUBLED, 9, 12], dealer=6), result([DOUBLED])],
    "machine": [result([20] * 4, dealer=13, rules=Rules(penetration=0))],
    "insurance": [
        in_play([2], **OFFER),
        in_play([2, 9, 2, 2], **INSURED),
        in_play([2], [2], [2], turn=2, others=[[2]] * 4, **OFFER, **INSURED),
    ],
    "betting in company": [
        betting(1, 1),
        betting(1, 4),
        betting(2, 0),
        betting(2, 3),
        betting(3, 4),
    ],
    "few seats": [result([2], [9]), result([3], others=FOUR), in_play([6], [2, 2], [DOUBLED])],
    "seven seats": [
        result([2], [DOUBLED], [6], others=FOUR),
        in_play([2], [7], [2], turn=1, others=FOUR),
    ],
    "twelve hands": [result(*TWELVE, others=FOUR, dealer=7), in_play(*TWELVE, turn=7, others=FOUR)],
    "every seat split": [result(*[[3, 9, 2, 2]] * 3, others=[[2, 12, 2, 3]] * 4)],
}


def placed(state, size):
    return placements_for(state, arrange(frame_for(*size), state))


def shrunk(rect):
    return Rect(rect.left + 0.3, rect.top + 0.3, rect.width - 0.6, rect.height - 0.6)


def overlap(one, other):
    return shrunk(one).overlaps(shrunk(other))


def within(inner, outer):
    return outer.united(shrunk(inner)) == pytest.approx(outer)


def owner(key):
    kind, number = key
    if kind is not Kind.CARD:
        return key
    return number // 30 if number < DEALERS else "dealer"


def rank_corner(placement):
    _, width, tilt, index = placement.picture.arguments
    unit, card = index * width / 100, placement.place
    if tilt == 90:
        return Rect(card.right - 19.3 * unit, card.top + 2.6 * unit, 15.6 * unit, 17.8 * unit)
    return Rect(card.left + 2.6 * unit, card.top + 3.7 * unit, 17.8 * unit, 15.6 * unit)


def faults(state, frame, corner=rank_corner):
    placements, area, groups = placements_for(state, arrange(frame, state)), frame.felt, {}
    for key in sorted(placements, key=depth):
        place = placements[key].place
        if min(place.width, place.height) <= 0 or not within(place, area):
            yield f"{key} is off the felt"
        if key[0] not in UNDERLAYS:
            groups.setdefault(owner(key), []).append(placements[key])
    bounds = {}
    for name, group in groups.items():
        bounds[name] = group[0].place
        for under, card in enumerate(group[:-1]):
            bounds[name] = bounds[name].united(group[under + 1].place)
            if any(overlap(corner(card), over.place) for over in group[under + 1 :]):
                yield f"a rank of {name} is hidden"
    for one, other in combinations(groups, 2):
        if bounds[one].overlaps(bounds[other]):
            pairs = product(groups[one], groups[other])
            if any(overlap(a.place, b.place) for a, b in pairs):
                yield f"{one} overlaps {other}"


@pytest.mark.parametrize("name", TABLES)
def test_nothing_overlaps_or_leaves_the_felt_and_every_rank_shows(name):
    found = {}
    for (number, state), size in product(enumerate(TABLES[name]), SIZES + TOO_SMALL):
        for fault in faults(state, frame_for(*size)):
            found.setdefault((number, fault), size)
    assert found == {}


@pytest.mark.parametrize("name", ["few seats", "seven seats", "twelve hands"])
def test_at_a_busy_table_every_rank_can_be_read_and_the_hand_in_play_is_large_and_marked(name):
    for state, size in product(TABLES[name], SIZES):
        placements, frame = placed(state, size), frame_for(*size)
        cards = {key: each for key, each in placements.items() if key[0] is Kind.CARD}
        assert min(rank_corner(card).height for card in cards.values()) >= 6.5, size
        if state.turn is not None:
            hand = state.hand_in_play
            widths = {owner(key): card.picture.arguments[1] for key, card in cards.items()}
            large, _ = widths.pop(hand.id), widths.pop("dealer")
            assert large >= 0.7 * frame.card and large >= 1.2 * max(widths.values()), size
            assert [key for key in placements if key[0] is Kind.HALO] == [(Kind.HALO, hand.id)]


def test_a_table_keeps_its_arrangement_from_turn_to_turn():
    for size in SIZES:
        states = [in_play([2], [2], [2], turn=turn, others=FOUR) for turn in (None, 0, 1, 2)]
        kinds = {bool(arrange(frame_for(*size), state).rows) for state in states}
        assert len(kinds) == 1, size


def test_seats_lie_along_the_arc():
    state = TABLES["seven seats"][0]
    where = arrange(frame_for(1280, 720), state)
    hands = sorted((places.fan.bounds for places in where.hands.values()), key=lambda r: r.left)
    feet = [hand.bottom for hand in hands]
    assert feet[:4] == sorted(set(feet[:4])) and feet[3:] == sorted(set(feet[3:]), reverse=True)


def test_every_circle_and_its_side_bets_fit_a_finger_of_their_own():
    states = [*TABLES["betting in company"], betting(1, 0), result(*TWELVE), result([2] * 4)]
    for state, size in product(states, SIZES):
        frame = frame_for(*size)
        spots = arrange(frame, state).spots.values()
        pressed = [target for places in spots for target in targets(places, frame.unit)]
        assert min(min(each.width, each.height) for each in pressed) >= 44, size
        assert all(within(each, frame.felt) for each in pressed), size
        assert not any(overlap(*pair) for pair in combinations(pressed, 2)), (size, state.stakes)


def test_a_split_of_a_lone_spot_moves_neither_the_dealer_nor_the_size_of_the_cards():
    for size in SIZES:
        dealers = []
        for hands in (1, 2, 3, 4):
            cards = {
                k: v for k, v in placed(result([5] * hands), size).items() if k[0] is Kind.CARD
            }
            assert {card.place.width for card in cards.values()} == {frame_for(*size).card}, size
            dealers.append([card.place for key, card in cards.items() if owner(key) == "dealer"])
        assert dealers == [dealers[0]] * 4, size


def test_the_hole_card_leaves_the_upcard_whole_and_both_are_clear_of_the_title_bar():
    for size in SIZES:
        frame, placements = frame_for(*size), placed(in_play([2]), size)
        upcard, hole = (placements[Kind.CARD, DEALERS + n].place for n in (0, 1))
        assert not upcard.overlaps(hole), size
        assert upcard.top - frame.title.bottom >= 0.15 * frame.card, size


def test_a_doubled_card_lies_sideways_and_split_hands_keep_off_the_edges():
    for size in SIZES:
        frame, placements = frame_for(*size), placed(result([DOUBLED, 5, 5, DOUBLED]), size)
        cards = [each.place for key, each in placements.items() if key[0] is Kind.CARD]
        assert sum(card.width > card.height for card in cards) == 2, size
        margin = min(min(card.left, frame.felt.right - card.right) for card in cards)
        assert margin >= 0.13 * frame.card, size


def test_a_wide_table_has_its_banner_at_the_side():
    for state, size in product(
        (result([2]), result([2] * 3), *TABLES["seven seats"][:1]), ((1280, 720), (640, 360))
    ):
        assert placed(state, size)[Kind.MESSAGE, 0].place.left > frame_for(*size).felt.centre.x


def test_the_printing_stays_unless_the_banner_takes_its_place():
    assert (Kind.PRINTING, 0) in placed(result([2]), (1280, 720))
    assert (Kind.PRINTING, 0) not in placed(result([2]), (390, 844))


def test_a_lone_upcard_lies_in_the_middle():
    state = in_play([2], rules=Rules(hole_card="none"), hole_down=False, dealer_serials=(DEALERS,))
    assert placed(state, (1280, 720))[Kind.CARD, DEALERS].origin.x() == pytest.approx(640)


def test_there_is_room_to_shuffle_beside_any_result():
    for size, dealer, others in product(SIZES, (2, 13), ((), FOUR)):
        state = result([20] * 4, dealer=dealer, others=others)
        felt = Felt(frame_for(*size), shared=bool(others))
        room = felt.riffle(felt.dealer_fan(dealer).bounds)
        assert within(room, felt.area), size
        assert min(room.width, room.height) > 0.65 * felt.card, size
        for key, placement in placed(state, size).items():
            if key[0] in (Kind.CARD, Kind.BADGE, Kind.MESSAGE):
                assert not overlap(room, placement.place), (size, key)


def test_the_shoe_keeps_secret_where_in_a_range_its_cut_card_is():
    felt = Felt(frame_for(1280, 720))
    for rules, share in ((Rules(), 0.25), (Rules(penetration=0.5), 0.5), (Rules.classic(), 0)):
        shoe = placed(betting(1, 0, rules), (1280, 720))[Kind.SHOE, 0]
        assert shoe.picture == shoe_picture(felt.shoe.width, 1, share)


def printed_on(rules, size):
    placements = placed(TableState.opening(rules, TALL, lone_bet(TALL)), size)
    arcs, *sides = (placements[k] for k in sorted(placements, key=depth) if k[0] is Kind.PRINTING)
    words = [line.text for line in arcs.picture.arguments[0].lines]
    return " ".join([*words, *(rule for side in sides for rule in side.picture.arguments[0])])


@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (3840, 2160), (720, 720)])
def test_the_felt_tells_every_rule_once(size):
    further, words = printed_rules(EVERY_RULE).further, printed_on(EVERY_RULE, size)
    assert [words.count(rule) for rule in further] == [1] * 9


def test_a_narrow_felt_leaves_out_the_least_important_rules():
    words = printed_on(EVERY_RULE, (360, 480))
    shown = [rule in words for rule in printed_rules(EVERY_RULE).further]
    assert shown == sorted(shown, reverse=True)
    assert 4 <= sum(shown) < len(shown)


def test_the_standard_table_has_only_the_three_lines():
    assert printed_on(Rules(), (1280, 720)) == (
        "BLACKJACK PAYS 3 TO 2 Dealer must stand on all 17s INSURANCE PAYS 2 TO 1"
    )


@pytest.mark.parametrize("lengths", [[2], [7], [20], [2, 2]], ids=str)
def test_nothing_lies_on_the_rules_beside_the_hand(lengths):
    for size in SIZES:
        placements = placed(result(lengths, rules=EVERY_RULE), size)
        for (kind, number), side in placements.items():
            if kind is Kind.PRINTING and number:
                assert sum(overlap(side.place, each.place) for each in placements.values()) == 1, (
                    size
                )
