"""A stored round, shown again on the real table."""

from collections.abc import Callable
from functools import partial

from openjack.layout.button_rows import Command, TableControls, UiCommand
from openjack.model import Action
from openjack.model.record import Replay
from openjack.session.playback import Playback, moves_of
from openjack.session.session import Session
from openjack.session.settings import Pace, Settings
from openjack.storage.codec import RoundRow
from openjack.text.catalogue import tr
from openjack.text.phrases import action_name
from openjack.widgets.stage import Stage


class ReplaySession(Session):
    def __init__(self, stage: Stage, row: RoundRow) -> None:
        prompt = tr("Replay of round {0}").format(f"{row.sequence:,}")
        super().__init__(
            stage,
            TableControls(instead_of_betting=(UiCommand.AGAIN, UiCommand.LEAVE), prompt=prompt),
        )
        self._record = row.record
        self._playback: Playback | None = None

    def sit_down(self) -> None:
        super().sit_down()
        self.stage.show_table(Replay(self._record).opening)
        self.said.emit(self.controls.prompt)
        moves = moves_of([self._record], self.stage)
        self._playback = Playback(
            self.stage, ((action, partial(self._make, action, make)) for action, make in moves)
        )

    def pace(self, settings: Settings) -> Pace:
        return Pace.NORMAL if settings.pace is Pace.INSTANT else settings.pace

    def handle(self, choice: Command) -> None:
        if choice is UiCommand.LEAVE:
            self.left.emit()
        elif choice in (UiCommand.AGAIN, Action.DEAL):
            if self.stage.director.state.net is not None:
                self.sit_down()
        else:
            self.tell(tr("This is a replay. Escape or the menu button ends it"))

    def _make(self, action: Action, make: Callable[[], object]) -> None:
        if action is not Action.DEAL:
            self.said.emit(f"{action_name(action, self.stage.director.state.even_money)}.")
        make()
