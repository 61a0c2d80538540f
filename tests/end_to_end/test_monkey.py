"""A short run of the monkey, and proof that its audit can fail."""

from itertools import product

import pytest

from openjack.scene.placement import Kind
from openjack.session.settings import Pace
from tests.support.monkey import run
from tests.support.monkey_audit import faults


@pytest.mark.parametrize(("seed", "mode"), list(enumerate(product((False, True), Pace), start=1)))
def test_the_monkey_finds_nothing(qapp, seed, mode):
    kiosk, pace = mode
    wrong, _ = run(160, seed, kiosk=kiosk, pace=pace)
    assert wrong == []


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        (lambda stage: stage.bar.deactivate(), "nothing to press"),
        (lambda stage: setattr(stage.title, "bankroll", 5), "bankroll shows as 5"),
        (lambda stage: stage.table.sprites[Kind.PAYOUT, 0].hide(), "winnings of spot 0 show as 0"),
        (lambda stage: stage.table.sprites[Kind.STAKE, 0].hide(), "circles show []"),
        (lambda stage: stage.table.sprites[Kind.CARD, 0].hide(), "cards show as"),
        (lambda stage: stage.table.sprites.pop((Kind.BADGE, 0)), "1 stray"),
    ],
)
def test_the_monkey_s_audit_notices(table, harm, fault):
    rig = table("TS 7D TH KC")
    rig.press("Return", "S")
    assert not list(faults(rig.app))
    harm(rig.stage)
    (found,) = faults(rig.app)
    assert fault in found
