import pytest
from PySide6.QtCore import QObject, Qt, Signal

from openjack.model import Action
from openjack.model.table_state import Phase
from openjack.session.commands import StepBet
from openjack.session.settings import Pace


class Controls(QObject):
    commanded = Signal(object)


@pytest.mark.parametrize(
    "kind", [Qt.ConnectionType.DirectConnection, Qt.ConnectionType.QueuedConnection]
)
def test_commands_keep_their_types_through_a_signal(table, kind):
    rig, controls, told = table("TS 9D 8H TC", pace=Pace.INSTANT), Controls(), []
    rig.engine.told.connect(told.append)
    controls.commanded.connect(rig.engine.handle, kind)
    for command in (StepBet(1), Action.DEAL, Action.SPLIT):
        controls.commanded.emit(command)
    rig.breathe()
    assert (rig.play.state.phase, rig.play.state.bankroll) == (Phase.PLAYING, 850)
    assert [type(refused.command) for refused in told] == [Action]
