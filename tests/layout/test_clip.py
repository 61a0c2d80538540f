"""A clip's composition."""

from itertools import combinations

import pytest

from openjack.layout.clip import arrange_clip, clip_frame
from openjack.model.record import Replay
from openjack.session.clip.storyboard import Storyboard
from openjack.session.video import LANDSCAPE, PORTRAIT, SQUARE, VideoOptions
from tests.support.clips import any_record, examples

SHAPES = PORTRAIT, LANDSCAPE, SQUARE
FULLEST = {"title": "W" * 100, "is_run": True, "has_quiz": True}
PLAIN = {"title": "", "is_run": False, "has_quiz": False}


def holds(outer, inner):
    return outer.united(inner) == pytest.approx(outer)


@pytest.mark.parametrize(
    ("size", "safe"),
    [
        (PORTRAIT, (120, 250, 840, 1220)),
        ((360, 640), (120, 250, 840, 1220)),
        (LANDSCAPE, (96, 54, 1728, 972)),
        (SQUARE, (54, 54, 972, 972)),
        ((1080, 1350), (54, 67.5, 972, 1215)),
    ],
)
def test_the_margins(size, safe):
    assert clip_frame(size, **PLAIN).safe == pytest.approx(safe)


@pytest.mark.parametrize("size", [*SHAPES, (1080, 1350), (1440, 1080), (8192, 360), (180, 8192)])
@pytest.mark.parametrize("words", [PLAIN, FULLEST], ids=["plain", "fullest"])
def test_every_table_lies_inside_the_margins_and_no_two_things_overlap(size, words):
    frame = clip_frame(size, **words)
    for state in (Replay(any_record(seed)).ending for seed in range(40)):
        where = arrange_clip(frame, state)
        hands = where.dealer, *where.hands.values()
        beside = [place for hand in hands for place in (hand.stake, hand.payout, hand.name)]
        cards = [hand.fan.bounds for hand in hands]
        apart = list(filter(None, [frame.title, frame.total, where.caption, *cards, *beside]))
        for place in (*apart, where.tray, where.shoe, *(hand.badge for hand in hands)):
            assert holds(frame.safe, place)
        for one, other in combinations(apart, 2):
            assert not one.moved(0.01, 0.01).overlaps(other) or not other.moved(
                0.01, 0.01
            ).overlaps(one)


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize(("name", "least"), [("typical", 220), ("split", 140), ("seven", 120)])
def test_the_players_cards_are_large_enough_for_a_phone(size, name, least):
    state = Replay(examples()[name]).ending
    where = arrange_clip(clip_frame(size, **PLAIN), state)
    assert min(where.hands[hand.id].fan.width for hand in state.hands) >= least


@pytest.mark.parametrize("size", SHAPES)
def test_a_card_keeps_its_kind_of_face_through_a_round(size):
    frame = clip_frame(size, **FULLEST)
    for seed in range(40):
        kinds = {}
        for state in (
            beat.state for beat in Storyboard(any_record(seed), VideoOptions()).beats[::5]
        ):
            for id, places in arrange_clip(frame, state).hands.items():
                assert kinds.setdefault(id, places.fan.index_size > 1) == (
                    places.fan.index_size > 1
                )
