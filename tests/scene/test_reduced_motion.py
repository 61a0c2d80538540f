"""The table with reduced motion, frame by frame, beside the same round in full motion."""

import pytest

from openjack.model import Action, Rules, events
from openjack.scene.placement import Kind
from openjack.session.settings import Pace
from openjack.session.sight import Sight
from tests.scene.test_shoe_motion import SHORT_SHOE, TWO_WINS, Table
from tests.support.rig import FRAME_MS

ROUNDS = {
    "split and double": (Rules(), "8S 6D 8H TC 3D TS 9H 2S", "DEAL SPLIT DOUBLE STAND DEAL"),
    "insured": (Rules(), "TS AD 9H 7C", "DEAL INSURE STAND"),
    "surrender": (Rules(surrender=True), "TS TD 6H 9C", "DEAL SURRENDER"),
    "shuffle": (SHORT_SHOE, TWO_WINS, "DEAL STAND DEAL STAND"),
}


def frames(table, actions):
    for action in actions.split():
        table.start(Action[action])
        while table.director.moving:
            yield
            table.director.advance(FRAME_MS)


@pytest.fixture
def seat(qtbot):
    def seat(rules, cards, *, reduced):
        table = Table(rules, cards, Pace.FAST)
        table.stage.show_sight(Sight(reduced_motion=reduced))
        qtbot.addWidget(table.stage)
        table.landed = []
        table.director.landed.connect(lambda event, _: table.landed.append(event))
        return table

    return seat


@pytest.mark.parametrize("name", ROUNDS)
def test_nothing_moves_or_shows_before_it_lands_and_the_pace_is_the_same(seat, name):
    rules, cards, actions = ROUNDS[name]
    usual, still = (seat(rules, cards, reduced=reduced) for reduced in (False, True))
    usual_wait = sum(usual.director.busy for _ in frames(usual, actions))
    wait, poses, shown = 0, {}, {}
    for _ in frames(still, actions):
        wait += still.director.busy
        for sprite in still.sprites(*Kind):
            assert (sprite.scale(), sprite.property("turn")) == (1, 1), sprite.kind
            # A sprite may take a new place, but only at a landing.
            pose = sprite.pos(), sprite.rotation()
            assert poses.setdefault((sprite, len(still.landed)), pose) == pose, sprite.kind
        dealt = {event.serial for event in still.landed if isinstance(event, events.CardDealt)}
        for (kind, serial), sprite in still.view.sprites.items():
            if kind is Kind.CARD:
                face = sprite.childItems()[0].pixmap().cacheKey()
                key = serial, len(still.landed), sprite.is_stand_in
                assert serial in dealt and shown.setdefault(key, face) == face
        assert still.stage.title.property("count") == 1
    still.assert_at_rest()
    assert (still.landed, still.sounds) == (usual.landed, usual.sounds)
    assert wait == pytest.approx(usual_wait, rel=0.05)
