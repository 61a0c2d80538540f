"""The table playing itself by the chart, until someone comes."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPalette

from openjack.app.engine import Engine
from openjack.app.solver_worker import SolverWorker
from openjack.app.wake_filter import WakeFilter
from openjack.app.window import Window
from openjack.layout.button_rows import Command, TableControls
from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.scene import theme
from openjack.session.play import ShoeOverrides
from openjack.session.playback import Move, Playback
from openjack.session.session import GameSession, SessionSwitcher
from openjack.session.settings import Pace, Settings
from openjack.session.solver import chart_for
from openjack.text.catalogue import tr
from openjack.text.coaching import move_name, situation_name
from openjack.widgets.kiosk_signs import Invitation
from openjack.widgets.stage import Stage

_THINKING_MS = 1100
# Against burn-in, the whole picture goes a step round a small circle with each round.
_ORBIT_RADIUS, _ORBIT_STEPS = 5, 17
_ROUNDS_IN_ONE_PLACE = 4
_DRIFTS = (0.5, 0.8, 0.2, 1.0, 0.35, 0.65, 0.0)


class _SelfPlay(GameSession):
    def __init__(self, stage: Stage, solver: SolverWorker, game: RecordedGame) -> None:
        super().__init__(stage, TableControls(prompt="", unattended=True), Engine(game))
        self._solver = solver
        self._playback: Playback | None = None

    def sit_down(self) -> None:
        super().sit_down()
        self._solver.ask(chart_for, self.engine.game.rules, self._begin, self)

    def stand_up(self) -> None:
        super().stand_up()
        self._playback = None

    def pace(self, settings: Settings) -> Pace:
        return Pace.NORMAL

    def handle(self, choice: Command) -> None:
        """The doorman has let through nothing that is meant for the table."""

    def _begin(self, chart: object) -> None:
        if self.seated:
            self._playback = Playback(self.stage, self._moves(), _THINKING_MS)

    def _moves(self) -> Iterator[Move]:
        from openjack.coach.advice import chart_choice, situation_of

        while True:
            state, action, remark = self.engine.state, Action.DEAL, ""
            if state.deciding:
                action, situation = chart_choice(state), situation_of(state)
                remark = tr("{0}: {1}").format(
                    situation_name(situation), move_name(action, situation)
                )
            self.stage.remark(remark)
            yield action, partial(self._make, action)

    def _make(self, action: Action) -> None:
        self.acting.emit(action)
        self.engine.handle(action)


class Demonstration(QObject):
    woken = Signal()  # By any input, which has ended it.
    said = Signal(str)

    def __init__(
        self,
        window: Window,
        sessions: SessionSwitcher,
        solver: SolverWorker,
        dealing: ShoeOverrides,
    ) -> None:
        super().__init__(window)
        self.running = False
        self._stage, self._sessions, self._solver, self._dealing = (
            window.stage,
            sessions,
            solver,
            dealing,
        )
        self._rounds = 0
        self.invitation = Invitation(window.stage)
        self.wake_filter = window.wake_filter = WakeFilter(window)
        self.wake_filter.woken.connect(self.end)
        window.stage.laid_out.connect(self._lay_out)
        # What the orbit uncovers.
        palette = window.palette()
        palette.setColor(QPalette.ColorRole.Window, theme.NIGHT)
        window.setPalette(palette)

    def start(self, rules: Rules) -> None:
        game = RecordedGame(rules)
        game.set_next_shoe(*self._dealing)
        session = _SelfPlay(self._stage, self._solver, game)
        session.acting.connect(self._shift)
        self.running = self.wake_filter.armed = True
        self._sessions.give_to(session)
        self._lay_out()
        self.invitation.show()
        self.said.emit(self.invitation.text())

    def end(self) -> None:
        if self.running:
            self.running = self.wake_filter.armed = False
            self.invitation.hide()
            self._stage.move(0, 0)
            self.woken.emit()

    def _shift(self, action: Action) -> None:
        if action is Action.DEAL:
            self._rounds += 1
            angle, radius = (
                math.tau * self._rounds / _ORBIT_STEPS,
                _ORBIT_RADIUS * self._stage.frame.unit,
            )
            self._stage.move(round(radius * math.sin(angle)), round(radius * math.cos(angle)))
            self._lay_out()

    def _lay_out(self) -> None:
        drift = _DRIFTS[self._rounds // _ROUNDS_IN_ONE_PLACE % len(_DRIFTS)]
        self.invitation.lay_out(self._stage.frame, drift)
