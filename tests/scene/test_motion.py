"""The table frame by frame, on a clock that the test turns."""

from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt

from openjack.layout.arrangement import arrange
from openjack.model import Rules, events
from openjack.model.stakes import lone_bet
from openjack.model.table_state import Phase, TableState
from openjack.scene.motion import Tween
from openjack.scene.placement import Kind
from openjack.scene.placements import placements_for
from openjack.scene.sprite import Sprite
from openjack.session.settings import Pace
from openjack.session.view import ViewState
from openjack.sound.cues import Sound
from openjack.widgets import bars
from tests.support.rig import FRAME_MS, SMALL

HOLE_CARD = Kind.CARD, 3
RESULT_SOUNDS = {Sound.WIN, Sound.BLACKJACK, Sound.PUSH, Sound.LOSS}
ROUNDS = {
    "win": ("TS 6D 9H TC 9S", "Return S"),
    "bust": ("TS 6D 9H TC 9S", "Return H"),
    "double": ("6S 6D 5H TC 9S 2S", "Return D"),
    "blackjack": ("AS 9D KH 9C", "Return"),
    "insured": ("TS AD 9H KC", "Return Y"),
    "insurance lost": ("TS AD 9H 7C", "Return Y S"),
    "surrender": ("TS 9D 6H 9C", "Return R"),
    "four hands": ("8S 6D 8H TC 8D 8C TS TH 3D TD 9S 9H", "Return P P P S S D S"),
}


def sprites(rig):
    """The topmost first. Qt sorts only what is asked for by area."""
    everywhere = QRectF(-9999, -9999, 19998, 19998)
    items = rig.stage.table.scene().items(
        everywhere, Qt.ItemSelectionMode.IntersectsItemBoundingRect
    )
    return [item for item in items if isinstance(item, Sprite)]


def assert_at_rest(rig):
    table = rig.stage.table
    assert rig.director.state == rig.play.state
    wanted = placements_for(rig.director.state, arrange(rig.stage.frame, rig.director.state))
    assert {key: sprite.placement for key, sprite in table.sprites.items()} == wanted
    assert len(sprites(rig)) == len(wanted)
    for key, sprite in table.sprites.items():
        assert sprite.pos() == table.resting_place(sprite.placement), key
        pose = sprite.opacity(), sprite.scale(), sprite.rotation(), sprite.property("turn")
        assert pose == (1, 1, 0, 1), key
    assert not any(
        button.inactive for button in rig.stage.bar.buttons.values() if button.isVisible()
    )


class Shot:
    """Equal to another but for the few shades by which Qt's glyphs vary from run to run."""

    def __init__(self, rig):
        image = rig.stage.grab().toImage()
        self.levels = np.frombuffer(image.constBits(), np.uint8).copy()

    def __eq__(self, other):
        return np.abs(self.levels.astype(np.int16) - other.levels).max() <= 24


def ms_until_ready(rig):
    ms = 0
    while rig.director.busy:
        rig.director.advance(FRAME_MS)
        ms += FRAME_MS
    return ms


@pytest.mark.parametrize(
    ("cards", "holes", "keys"),
    [
        ("TS 9D 9H {} 5S", ("7C", "AC"), "Return S"),
        ("TS AD 9H {}", ("KC", "8C"), "Return Y"),
        ("TS TD 9H {}", ("7C", "KC"), "Return S"),
    ],
)
def test_games_that_differ_in_the_hole_card_look_alike_until_the_dealer_reaches_for_it(
    table, tmp_path, cards, holes, keys
):
    def shots_with(hole):
        rig = table(cards.format(hole), size=SMALL, pace=Pace.FAST, folder=tmp_path / hole)
        shots, peeked = [], []
        rig.sound.cued.connect(shots.append)
        rig.director.landed.connect(lambda event, _: peeked.append(type(event)))
        for key in keys.split():
            rig.key(key)
            for _ in rig.frames():
                rig.breathe()
                sprite = rig.stage.table.sprites.get(HOLE_CARD)
                turning = sprite and sprite.placement and sprite.property("turn") < 1
                if turning or events.HoleTurned in peeked:
                    rig.close()
                    return shots
                shots.append((Shot(rig), rig.stage.title.text(), rig.heard[-1]))
        pytest.fail("the hole card never turned")

    one, other = map(shots_with, holes)
    assert len(one) > 20
    assert one == other


def test_the_hole_card_shows_its_back_until_it_is_edge_on(table, tmp_path):
    def shots_with(hole):
        rig = table(f"TS 9D 9H {hole}", size=SMALL, folder=tmp_path / hole)
        rig.press("Return")
        rig.key("S")
        shots = []
        while rig.stage.table.sprites[HOLE_CARD].property("turn") <= 0.5:
            shots.append(Shot(rig))
            rig.director.advance(FRAME_MS)
        rig.close()
        return shots

    one, other = shots_with("8C"), shots_with("KC")
    assert len(one) > 3
    assert one == other


@pytest.mark.parametrize("name", ["win", "bust", "double", "blackjack", "insured", "surrender"])
def test_no_result_is_shown_said_or_sounded_before_the_last_card_is_down(table, name):
    cards, keys = ROUNDS[name]
    *earlier, last = keys.split()
    rig = table(cards, size=SMALL, surrender=True)
    rig.press(*earlier)
    sounds, said, shown = [], len(rig.heard), rig.stage.table.sprites
    rig.sound.cued.connect(sounds.append)
    bankroll = rig.stage.title.bankroll
    rig.key(last)
    for _ in rig.frames():
        rig.breathe()
        state = rig.director.state
        down = state.dealer == rig.game.round.dealer.cards
        dealt = state.hands and state.hands[0].cards == rig.game.round.hands[0].cards
        if not (down and dealt):
            assert not any(kind is Kind.PAYOUT for kind, _ in shown)
            assert rig.stage.title.bankroll <= bankroll + (50 if name == "surrender" else 0)
            assert state.net is None
            assert len(rig.heard) == said
            assert not RESULT_SOUNDS & set(sounds)
        if rig.director.busy:
            # A card that is still in flight counts for nothing.
            lying = [s for s in shown.values() if s.kind is Kind.CARD and s.rotation() == 0]
            assert state.cards_on_table <= len(lying)
    assert rig.stage.title.bankroll == rig.game.bankroll
    assert len([sound for sound in sounds if sound in RESULT_SOUNDS]) == 1
    assert (Kind.MESSAGE, 0) in shown


def test_the_hole_card_is_turned_after_a_surrender(table):
    rig = table("TS 9D 6H 7C", size=SMALL, surrender=True)
    rig.press("Return", "R")
    assert str(rig.stage.table.sprites[HOLE_CARD].placement.picture.arguments[0]) == "7C"


def test_deal_and_stand_mashed_while_cards_move_make_one_round(table):
    rig = table("TS 6D 9H TC 9S", size=SMALL)
    landed = []
    rig.director.landed.connect(lambda event, _: landed.append(type(event)))
    for key in ("Return", "S"):
        rig.key(key)
        while rig.director.busy:
            rig.key("Return")
            rig.key("S")
            rig.director.advance(3 * FRAME_MS)
    assert (landed.count(events.RoundStarted), landed.count(events.HandSettled)) == (1, 1)
    assert rig.game.bankroll == 1100


def test_the_stacking_order_of_two_cards_never_changes(table):
    cards, keys = ROUNDS["four hands"]
    rig = table(cards, size=SMALL, pace=Pace.FAST)
    over = set()
    for key in keys.split():
        rig.key(key)
        for _ in rig.frames():
            over.update(combinations((s for s in sprites(rig) if s.kind is Kind.CARD), 2))
    assert len(rig.game.round.hands) == 4
    assert len(over) > 50
    assert not over & {(lower, upper) for upper, lower in over}


@pytest.mark.parametrize("hurried", [False, True], ids=["patient", "hurried"])
@pytest.mark.parametrize("name", ROUNDS)
def test_a_still_table_holds_just_what_it_should(table, name, hurried):
    cards, keys = ROUNDS[name]
    rig = table(cards, size=SMALL, surrender=True)
    for key in [*keys.split(), "Up", "Down", "Return"]:
        rig.key(key)
        ms_until_ready(rig)
        if not hurried:
            list(rig.frames())
            assert_at_rest(rig)
    list(rig.frames())
    assert_at_rest(rig)


@pytest.mark.parametrize(
    "cards",
    ["8S 9D 9H 7C", "8S TD 9H 7C", "8S AD 9H 7C", "AS 9D KH 7C", "AS TD KH 7C", "8S TD 9H AC"],
)
def test_the_buttons_are_ready_within_a_second_and_a_half(table, cards):
    rig = table(f"TS 9S TH 9C {cards}", size=SMALL)
    rig.press("Return", "S")
    rig.key("Return")
    assert 1000 <= ms_until_ready(rig) <= 1500


def test_the_buttons_are_ready_within_two_and_a_half_seconds_of_the_first_shuffle(table):
    rig = table("TS 9S TH 9C", size=SMALL)
    sounds = []
    rig.sound.cued.connect(sounds.append)
    rig.key("Return")
    assert ms_until_ready(rig) <= 2500
    assert Sound.SHUFFLE in sounds


@pytest.mark.parametrize("ms", [100, 600, 1050])
def test_a_resize_in_mid_flight_leaves_a_whole_table_and_one_announcement(table, ms):
    rig = table("8S TD 9H 7C", size=SMALL)
    rig.heard.clear()
    rig.key("Return")
    rig.director.advance(ms)
    rig.resize(390, 844)
    list(rig.frames())
    assert_at_rest(rig)
    assert (rig.director.state.phase, len(rig.heard)) == (Phase.PLAYING, 1)
    assert rig.stage.table.sprites[HOLE_CARD].placement.place.width == rig.stage.frame.card > 100


def test_the_later_of_two_motions_of_one_property_wins_even_if_it_is_the_shorter(qapp):
    sprite = Sprite(Kind.CARD)
    earlier, later = Tween(sprite, "x", 100.0, 500), Tween(sprite, "x", 20.0, 100)
    for tween in (later, earlier):
        tween.seek(500)
    assert sprite.x() == 20


def test_a_bankroll_in_the_billions_fits_the_narrowest_title_bar(table, monkeypatch):
    rig = table(size=(360, 480))
    rig.stage.show_table(
        TableState.opening(Rules(), Fraction(9_876_543_210), lone_bet(Fraction(1_000_000_000))),
        ViewState(),
    )
    written, title = {}, rig.stage.title

    def write(painter, place, text, pixels, *_, **__):
        written[text] = place, pixels

    monkeypatch.setattr(bars, "write", write)
    title.grab()
    assert written["9,876,543,210"][1] >= 12
    written.pop("", None)
    for place, _ in written.values():
        assert title.menu_button.width() - 1 <= place.left() < place.right() <= 360
