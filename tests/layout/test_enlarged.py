"""The frame for larger text, over the whole range of window sizes."""

import pytest

from openjack.layout.enlarged import enlarged
from openjack.layout.frame import frame_for
from openjack.layout.kiosk import kiosk_layout
from openjack.model import Rules
from openjack.model.table_state import Phase
from tests.layout.sizes import SIZES
from tests.layout.test_layout import all_within, any_overlap, button_places


def test_the_usual_size_of_text_changes_nothing():
    assert all(enlarged(frame_for(*size), 1) == frame_for(*size) for size in SIZES)


@pytest.mark.parametrize("text_scale", [1.25, 2])
def test_the_bars_grow_and_still_tile_the_window_while_cards_stay_a_good_size(text_scale):
    for width, height in SIZES:
        usual = frame_for(width, height)
        frame = enlarged(usual, text_scale)
        parts = (frame.title, frame.felt, frame.status, frame.buttons)
        assert all_within(parts, width, height) and not any_overlap(parts), frame
        assert sum(part.width * part.height for part in parts) == width * height, frame
        assert frame.title.height > usual.title.height, frame
        assert frame.status.height > usual.status.height, frame
        assert 0.82 * usual.card - 1 <= frame.card <= usual.card, frame


@pytest.mark.parametrize("phase", [Phase.BETTING, Phase.INSURANCE, Phase.PLAYING])
def test_every_button_still_fits_a_finger_and_its_bar(phase):
    for size in SIZES:
        frame = enlarged(frame_for(*size), 2)
        places = button_places(frame, phase, Rules.classic())
        assert min(min(place.width, place.height) for place in places) >= 44, size
        assert all_within(places, frame.buttons.width, frame.buttons.height), size
        assert not any_overlap(places), size


@pytest.mark.parametrize(("size", "grows"), [((1280, 720), True), ((640, 360), False)])
def test_a_visitors_bar_grows_where_the_table_can_spare_it(size, grows):
    usual, large = (
        kiosk_layout(*size, attracts=False, has_boards=False, text_scale=scale) for scale in (1, 2)
    )
    assert (large.bar.height > usual.bar.height) is grows
    assert large.stage.bottom == large.bar.top
