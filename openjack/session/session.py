"""The table shows one sitting at a time. Another can take its place, and it can come back."""

from PySide6.QtCore import QObject, Signal

from openjack.app.engine import Command, Engine
from openjack.layout.button_rows import Choice, Manner, Wish
from openjack.model import Action
from openjack.model.events import Event
from openjack.model.table_state import Seen
from openjack.session.settings import Pace, Settings
from openjack.widgets.button_bar import reason_against
from openjack.widgets.stage import Stage


class Sitting(QObject):
    said = Signal(str)  # For the screen reader.
    left = Signal()  # The player has asked to leave it.

    def __init__(self, stage: Stage, manner: Manner) -> None:
        super().__init__()
        self.stage = stage
        self.manner = manner
        self.seated = False

    def sit_down(self) -> None:
        self.seated = True

    def stand_up(self) -> None:
        """Another sitting is about to have the table."""
        self.seated = False

    def obey(self, choice: Choice) -> None:
        raise NotImplementedError

    def pace(self, settings: Settings) -> Pace:
        return settings.pace

    def tell(self, text: str) -> None:
        self.stage.status.say(text, urgent=True)
        self.said.emit(text)


class GameSitting(Sitting):
    """A game at the table, whose moves are the player's."""

    wished = Signal(object)  # Wish
    acting = Signal(object)  # A legal Action, which the engine is about to be given.

    def __init__(self, stage: Stage, manner: Manner, engine: Engine) -> None:
        super().__init__(stage, manner)
        self.engine = engine
        self._looked_up: Seen | None = None
        engine.happened.connect(self._show)
        engine.refused.connect(self._explain)

    def sit_down(self) -> None:
        super().sit_down()
        self.stage.show_table(self.engine.seen)

    def obey(self, choice: Choice) -> None:
        """Input is ignored, not kept for later, while cards move."""
        if self.stage.director.busy:
            return
        if isinstance(choice, Action) and choice in self.engine.seen.legal:
            advised = self.stage.counsel is not None or self._looked_up is self.engine.seen
            self.engine.game.advice_showing = advised
            self.acting.emit(choice)
        if not isinstance(choice, Wish):
            self.engine.obey(choice)
        elif choice not in self.manner.extras:
            return
        elif reason := reason_against(choice, self.engine.seen):
            self.tell(reason)
        else:
            self.wished.emit(choice)

    def consult_chart(self) -> None:
        """The chart marks the present hand, which is advice like any other."""
        self._looked_up = self.engine.seen

    def _show(self, events: tuple[Event, ...]) -> None:
        if self.seated:
            self.stage.director.play(events)

    def _explain(self, command: Command) -> None:
        self.tell(reason_against(command, self.engine.seen))


class Seat(QObject):
    """Passes input and settings to whichever sitting has the table."""

    said = Signal(str)
    left = Signal()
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
            self.sitting.left.disconnect(self.left)
        self.sitting, self._stage.manner = sitting, sitting.manner
        sitting.said.connect(self.said)
        sitting.left.connect(self.left)
        self.follow(self._settings)
        sitting.sit_down()
        self.changed.emit()

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        if self.sitting:
            self._stage.director.pace = self.sitting.pace(settings)

    def obey(self, choice: Choice) -> None:
        # A local name keeps the sitting alive, should the choice make it give up the table.
        if sitting := self.sitting:
            sitting.obey(choice)
