"""The table shows one sitting at a time. Another can take its place, and it can come back."""

from PySide6.QtCore import QObject, Signal

from openjack.engine import Command, Engine
from openjack.model.events import Event
from openjack.scene.stage import Stage
from openjack.scene.widgets.button_bar import reason_against
from openjack.settings import Pace, Settings


class Sitting(QObject):
    """A game at the table, whose moves are the player's."""

    said = Signal(str)  # For the screen reader.

    def __init__(self, stage: Stage, engine: Engine) -> None:
        super().__init__()
        self.stage = stage
        self.engine = engine
        self.seated = False
        engine.happened.connect(self._show)
        engine.refused.connect(self._explain)

    def sit_down(self) -> None:
        self.seated = True
        self.stage.show_table(self.engine.seen)

    def stand_up(self) -> None:
        self.seated = False

    def pace(self, settings: Settings) -> Pace:
        return settings.pace

    def obey(self, command: Command) -> None:
        """Input is ignored, not kept for later, while cards move."""
        if not self.stage.director.busy:
            self.engine.obey(command)

    def _show(self, events: tuple[Event, ...]) -> None:
        if self.seated:
            self.stage.director.play(events)

    def _explain(self, command: Command) -> None:
        reason = reason_against(command, self.engine.seen)
        self.stage.status.say(reason, urgent=True)
        self.said.emit(reason)


class Seat(QObject):
    """Passes input and settings to whichever sitting has the table."""

    said = Signal(str)
    changed = Signal()

    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage)
        self.sitting: Sitting | None = None
        self._stage = stage
        self._settings = settings

    def give_to(self, sitting: Sitting) -> None:
        if self.sitting:
            self.sitting.stand_up()
            self.sitting.said.disconnect(self.said)
        self.sitting = sitting
        sitting.said.connect(self.said)
        self.follow(self._settings)
        sitting.sit_down()
        self.changed.emit()

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        if self.sitting:
            self._stage.director.pace = self.sitting.pace(settings)

    def obey(self, command: Command) -> None:
        if self.sitting:
            self.sitting.obey(command)
