"""The cut card, the shuffle, the machine and a late second card, frame by frame."""

from itertools import product

import pytest
from PySide6.QtCore import QPointF, QRectF

from openjack.layout.arrangement import arrange
from openjack.model import Action, Rules, events
from openjack.model.hands import Outcome
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import steps_of
from openjack.scene.placement import Kind
from openjack.scene.placements import placements_for
from openjack.scene.sprite import Sprite
from openjack.session.settings import Pace
from openjack.session.view import ViewState
from openjack.sound.cues import Sound, sound_of
from openjack.widgets.stage import Stage
from tests.support.rig import FRAME_MS, SMALL

# The cut card follows the seventh card, which is in the second round.
SHORT_SHOE = Rules(decks=1, penetration=7 / 52)
MACHINE = Rules(penetration=0)
TWO_WINS = "TS 9D TH 9C KS 8D KH QC"
RESULT = (Kind.CARD, Kind.BADGE, Kind.MESSAGE)
CUT_CARD = Kind.CUT_CARD, 0


class Table:
    """A game on a stage, with no session between them."""

    def __init__(self, rules, cards, pace):
        self.game = RecordedGame(rules, seed=1, cards=cards)
        self.stage = Stage(self.game.table())
        self.director, self.view = self.stage.director, self.stage.table
        self.director.stepped = True
        self.stage.resize(*SMALL)
        self.stage.show()
        self.stage.show_view(ViewState(pace=pace))
        self.sounds = []
        self.director.landed.connect(lambda *step: self.sounds.append(sound_of(*step)))

    @property
    def state(self):
        return self.director.state

    def start(self, action):
        self.director.play(steps_of(self.game.act(action), self.state))

    def play(self, *actions):
        for action in actions:
            self.start(action)
            self.director.finish()

    def until(self, done):
        """Steps a frame at a time, and returns how long it took."""
        ms = 0
        while not done():
            assert self.director.moving
            self.director.advance(FRAME_MS)
            ms += FRAME_MS
        return ms

    def until_ready(self):
        return self.until(lambda: not self.director.busy)

    def sprites(self, *kinds):
        items = self.view.scene().items()
        return [item for item in items if isinstance(item, Sprite) and item.kind in kinds]

    def caption(self):
        return self.view.sprites[Kind.CAPTION, 0].placement.picture.arguments[0][0]

    def assert_at_rest(self):
        wanted = placements_for(self.state, arrange(self.view.felt.frame, self.state))
        assert {key: sprite.placement for key, sprite in self.view.sprites.items()} == wanted
        assert len(self.sprites(*Kind)) == len(wanted)
        for key, sprite in self.view.sprites.items():
            assert sprite.pos() == self.view.resting_place(sprite.placement), key
            assert (sprite.opacity(), sprite.scale(), sprite.rotation()) == (1, 1, 0), key


@pytest.fixture
def seat(qtbot):
    def seat(rules, cards=TWO_WINS, pace=Pace.NORMAL):
        table = Table(rules, cards, pace)
        qtbot.addWidget(table.stage)
        return table

    return seat


def test_the_cut_card_slides_out_of_the_shoe_without_holding_up_the_deal(seat):
    plain, table = seat(Rules(decks=1)), seat(SHORT_SHOE)
    for each in (plain, table):
        each.play(Action.DEAL, Action.STAND)
        each.start(Action.DEAL)
    ms = table.until(lambda: CUT_CARD in table.view.sprites)
    assert QRectF(*table.view.felt.shoe).contains(table.view.sprites[CUT_CARD].pos())
    assert ms + table.until_ready() == plain.until_ready()
    table.director.finish()
    table.assert_at_rest()


def test_a_resumed_game_shows_its_cut_card(seat):
    table = seat(SHORT_SHOE)
    for action in (Action.DEAL, Action.STAND, Action.DEAL):
        table.game.act(action)
    table.stage.show_table(RecordedGame.restored(table.game.snapshot()).table(), ViewState())
    assert CUT_CARD in table.view.sprites


def test_the_shuffle_passes_under_the_result_and_the_new_shoe_shows_last(seat):
    table = seat(SHORT_SHOE)
    table.play(Action.DEAL, Action.STAND, Action.DEAL)
    table.start(Action.STAND)
    table.until(lambda: table.state.net is not None)
    result, ms, riffled = set(table.sprites(*RESULT)), 0, 0
    while table.director.busy:
        assert table.caption() == "44 left"
        assert set(table.sprites(*RESULT)) == result
        pairs = list(product(table.sprites(Kind.RIFFLE), result))
        assert all(card.zValue() < part.zValue() for card, part in pairs)
        riffled += bool(pairs)
        table.director.advance(FRAME_MS)
        ms += FRAME_MS
    assert riffled > 30
    assert ms <= 1600
    assert (table.caption(), table.sounds[-1]) == ("52 left", Sound.SHUFFLE)


@pytest.mark.parametrize("pace", Pace)
def test_the_last_round_stays_on_the_table_after_the_shuffle(seat, pace):
    table = seat(SHORT_SHOE, pace=pace)
    table.play(Action.DEAL, Action.STAND, Action.DEAL, Action.STAND)
    table.assert_at_rest()
    assert (len(table.sprites(Kind.CARD)), len(table.sprites(Kind.MESSAGE))) == (4, 1)
    assert (table.sprites(Kind.CUT_CARD), table.caption()) == ([], "52 left")


@pytest.mark.parametrize(
    ("rules", "rounds", "place"),
    [(SHORT_SHOE, 1, "tray"), (SHORT_SHOE, 2, "shoe"), (MACHINE, 1, "shoe")],
)
def test_used_cards_go_to_the_tray_unless_their_shoe_is_over(seat, rules, rounds, place):
    table = seat(rules)
    table.play(*[Action.DEAL, Action.STAND] * rounds)
    used = table.sprites(Kind.CARD)
    table.start(Action.DEAL)
    table.director.finish()
    assert len(used) == 4
    assert all(QRectF(*getattr(table.view.felt, place)).contains(card.pos()) for card in used)


def test_a_machine_shuffles_unseen_and_unheard(seat):
    table = seat(MACHINE)
    table.play(Action.DEAL)
    table.sounds.clear()
    table.start(Action.STAND)
    table.until(lambda: table.state.net is not None)
    assert not table.director.busy
    assert Sound.SHUFFLE not in table.sounds
    assert (table.sprites(Kind.TRAY, Kind.RIFFLE), table.caption()) == ([], "Shuffling machine")


def test_the_tray_is_not_redrawn_while_a_round_is_dealt(seat):
    table = seat(Rules())
    table.play(Action.DEAL, Action.STAND)
    pictures, tray = set(), table.view.sprites[Kind.TRAY, 0]
    earlier = tray.placement.picture
    table.director.landed.connect(lambda: pictures.add(tray.placement.picture))
    table.play(Action.DEAL, Action.STAND)
    assert len(pictures) == 1
    assert earlier not in pictures


@pytest.mark.parametrize("rules", [Rules(decks=2), MACHINE])
def test_a_change_of_rules_brings_its_shoe_with_no_wait_or_sound(seat, rules):
    table = seat(Rules())
    table.play(Action.DEAL, Action.STAND)
    table.sounds.clear()
    table.director.play(steps_of(table.game.change_table(rules, 0), table.state))
    assert not table.director.busy
    assert set(table.sounds) == {None}
    table.director.finish()
    table.assert_at_rest()


@pytest.mark.parametrize(
    ("rules", "cards", "moves"),
    [
        (Rules(hole_card="none"), "TS 6D 9H KC", "hit"),
        (Rules(hole_card="none"), "AS TD KH 9C", ""),
        (Rules(hole_card="none"), "8S AD 8H TC TD KS", "insure split stand stand"),
        (Rules(hole_card="original-bets"), "8S TD 8H TC 9S TH AS", "split hit stand"),
        (Rules(hole_card="none", charlie=5), "2S TD 2H 2C 3S 3H 9C", "hit hit hit"),
        (Rules(early_surrender="all"), "TS AD 6H KC", "surrender"),
        (Rules(early_surrender="all"), "TS AD 6H KC", "decline insure"),
    ],
)
def test_the_further_rules_leave_a_whole_table_after_every_move(seat, rules, cards, moves):
    table = seat(rules, cards)
    for action in (Action.DEAL, *map(Action, moves.split())):
        table.start(action)
        table.until(lambda: not table.director.moving)
        table.assert_at_rest()
    assert table.state.net is not None


def test_the_house_takes_only_the_original_bet_of_a_double(seat):
    table = seat(Rules(hole_card="original-bets"), "6S TD 5H 9C AS")
    table.play(Action.DEAL)
    table.start(Action.DOUBLE)
    table.until(lambda: table.state.net is not None)
    (taken,), (kept,) = table.sprites(Kind.PAYOUT), table.sprites(Kind.STAKE)
    assert [chips.placement.picture.arguments[0] for chips in (taken, kept)] == [(100,), (100,)]
    table.director.finish()
    assert taken.pos() == QPointF(*table.view.felt.house)


def test_a_bust_that_waits_is_seen_before_play_moves_on(seat):
    table = seat(Rules(hole_card="original-bets"), "8S TD 8H TC 9S TH")
    table.play(Action.DEAL, Action.SPLIT)
    table.start(Action.HIT)
    table.until(lambda: len(table.state.hands[0].cards) == 3)
    assert table.until(lambda: (Kind.CARD, 5) in table.view.sprites) >= 300


def test_a_stake_that_comes_back_makes_no_sound_and_the_cut_card_does(seat):
    state = seat(Rules()).state
    assert sound_of(events.HandSettled(1, Outcome.RETURNED, 0, 0), state) is None
    assert sound_of(events.HandSettled(0, Outcome.CHARLIE, 1, 1), state) is Sound.CHIPS
    assert sound_of(events.CutCardDrawn(), state) is Sound.FLIP
