"""The table shows one sitting at a time. Another can take its place, and it can come back."""

from PySide6.QtCore import QObject, Signal

from openjack.app.engine import Engine, GameCommand
from openjack.layout.button_rows import Command, TableControls, UiCommand
from openjack.model import Action
from openjack.model.events import Event
from openjack.model.table_state import TableState
from openjack.session.settings import Pace, Settings
from openjack.widgets.button_bar import reason_against
from openjack.widgets.stage import Stage


class Session(QObject):
    said = Signal(str)  # For the screen reader.
    left = Signal()  # The player has asked to leave it.

    def __init__(self, stage: Stage, controls: TableControls) -> None:
        super().__init__()
        self.stage = stage
        self.controls = controls
        self.seated = False

    def sit_down(self) -> None:
        self.seated = True

    def stand_up(self) -> None:
        """Another sitting is about to have the table."""
        self.seated = False

    def handle(self, choice: Command) -> None:
        raise NotImplementedError

    def pace(self, settings: Settings) -> Pace:
        return settings.pace

    def tell(self, text: str) -> None:
        self.stage.status.say(text, urgent=True)
        self.said.emit(text)


class GameSession(Session):
    """A game at the table, whose moves are the player's."""

    wished = Signal(object)  # UiCommand
    acting = Signal(object)  # A legal Action, which the engine is about to be given.

    def __init__(self, stage: Stage, controls: TableControls, engine: Engine) -> None:
        super().__init__(stage, controls)
        self.engine = engine
        self._looked_up: TableState | None = None
        engine.happened.connect(self._show)
        engine.refused.connect(self._explain)

    def sit_down(self) -> None:
        super().sit_down()
        self.stage.show_table(self.engine.state)

    def handle(self, choice: Command) -> None:
        """Input is ignored, not kept for later, while cards move."""
        if self.stage.director.busy:
            return
        if isinstance(choice, Action) and choice in self.engine.state.legal:
            advised = self.stage.advice is not None or self._looked_up is self.engine.state
            self.engine.game.advice_showing = advised
            self.acting.emit(choice)
        if not isinstance(choice, UiCommand):
            self.engine.handle(choice)
        elif choice not in self.controls.extras:
            return
        elif reason := reason_against(choice, self.engine.state):
            self.tell(reason)
        else:
            self.wished.emit(choice)

    def consult_chart(self) -> None:
        """The chart marks the present hand, which is advice like any other."""
        self._looked_up = self.engine.state

    def _show(self, events: tuple[Event, ...]) -> None:
        if self.seated:
            self.stage.director.play(events)

    def _explain(self, command: GameCommand) -> None:
        self.tell(reason_against(command, self.engine.state))


class SessionSwitcher(QObject):
    """Passes input and settings to whichever sitting has the table."""

    said = Signal(str)
    left = Signal()
    changed = Signal()

    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage)
        self.session: Session | None = None
        self._stage = stage
        self._settings = settings

    def give_to(self, session: Session) -> None:
        if self.session:
            self.session.stand_up()
            self.session.said.disconnect(self.said)
            self.session.left.disconnect(self.left)
        self.session, self._stage.controls = session, session.controls
        session.said.connect(self.said)
        session.left.connect(self.left)
        self.follow(self._settings)
        session.sit_down()
        self.changed.emit()

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        if self.session:
            self._stage.director.pace = self.session.pace(settings)

    def handle(self, choice: Command) -> None:
        # A local name keeps the sitting alive, should the choice make it give up the table.
        if session := self.session:
            session.handle(choice)
