"""A short run of the monkey, and proof that its audit can fail."""

import subprocess
import sys

import pytest

from benchmarks.monkey_audit import faults
from openjack.scene.props import Kind


def test_the_monkey_finds_nothing():
    command = [sys.executable, "-m", "benchmarks.monkey", "--inputs", "2400"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=400)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        (lambda stage: stage.bar.veil(), "nothing to press"),
        (lambda stage: setattr(stage.title, "bankroll", 5), "bankroll shows as 5"),
        (lambda stage: stage.table.sprites[Kind.PAYOUT, 0].hide(), "payouts show as []"),
        (lambda stage: stage.table.sprites.pop((Kind.CARD, 0)), "1 stray"),
    ],
)
def test_the_monkey_s_audit_notices(table, harm, fault):
    rig = table("TS 7D TH KC")
    rig.press("Return", "S")
    assert not list(faults(rig.app))
    harm(rig.stage)
    (found,) = faults(rig.app)
    assert fault in found
