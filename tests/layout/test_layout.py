"""The whole range of window sizes, with no window."""

import csv
from itertools import combinations

import pytest

from openjack.layout.buttons import panel_rows, place_buttons
from openjack.layout.frame import frame_for
from openjack.layout.rect import Rect
from openjack.model import Rules
from openjack.model.table_state import Phase
from openjack.session.commands import UiCommand
from openjack.session.view import TableControls
from tests.layout.sizes import SIZES, TOO_SMALL
from tests.support.reference import reference_file

CONTROLS = TableControls(extras=(UiCommand.HINT, UiCommand.SAVE_VIDEO))


def all_within(parts, width, height):
    return all(
        0 <= part.left < part.right <= width and 0 <= part.top < part.bottom <= height
        for part in parts
    )


def any_overlap(parts):
    return any(
        max(one.left, other.left) < min(one.right, other.right)
        and max(one.top, other.top) < min(one.bottom, other.bottom)
        for one, other in combinations(parts, 2)
    )


def button_places(frame, phase, rules):
    return place_buttons(frame, panel_rows(phase, rules, frame, CONTROLS)).values()


def test_the_parts_of_the_frame_tile_the_window():
    for width, height in SIZES:
        frame = frame_for(width, height)
        parts = (frame.title, frame.felt, frame.status, frame.buttons)
        assert all_within(parts, width, height), frame
        assert not any_overlap(parts), frame
        assert sum(part.width * part.height for part in parts) == width * height, frame
        assert frame.title.height >= 44


@pytest.mark.parametrize("rules", [Rules(), Rules.classic()], ids=["standard", "classic"])
@pytest.mark.parametrize("phase", [Phase.BETTING, Phase.INSURANCE, Phase.PLAYING])
def test_every_button_fits_a_finger_and_its_bar(rules, phase):
    for size in SIZES:
        frame = frame_for(*size)
        places = button_places(frame, phase, rules)
        assert min(min(place.width, place.height) for place in places) >= 44, size
        assert all_within(places, frame.buttons.width, frame.buttons.height), size
        assert not any_overlap(places), size


@pytest.mark.parametrize("size", TOO_SMALL)
def test_a_window_below_the_least_size_holds_every_button_scaled_down(size):
    frame = frame_for(*size)
    assert frame.whole == (0, 0, *size) and frame.unit < 1
    for phase in (Phase.BETTING, Phase.INSURANCE, Phase.PLAYING):
        places = button_places(frame, phase, Rules.classic())
        assert all_within(places, frame.buttons.width, frame.buttons.height)
        assert not any_overlap(places)
        assert min(min(place.width, place.height) for place in places) >= 44 * frame.unit - 2


def test_cards_are_nearly_as_wide_as_the_originals_or_wider():
    rows = list(csv.DictReader(reference_file("card_sizes.csv").read_text().splitlines()))
    shares = {
        (row["width"], row["height"]): frame_for(int(row["width"]), int(row["height"])).card
        / int(row["card_w"])
        for row in rows
    }
    assert min(shares.values()) >= 0.9, shares


def test_cards_grow_with_the_window():
    assert frame_for(3840, 2160).card >= 2.95 * frame_for(1280, 720).card


def test_a_rectangle_finds_its_points_moves_and_unites():
    rect = Rect(10, 20, 40, 80)
    assert (rect.centre, rect.at(0.25, 1)) == ((30, 60), (20, 100))
    assert rect.united(rect.moved(-15, 100)) == (-5, 20, 55, 180)
