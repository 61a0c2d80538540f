"""The screens for learning: Strategy, Drill and Statistics."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QObject

from openjack.app.solver_worker import SolverWorker
from openjack.app.window import Window
from openjack.session.grader import Grader
from openjack.session.play import PlaySession
from openjack.session.session import SessionSwitcher
from openjack.storage.grade_cache import ALL_GAMES
from openjack.text.catalogue import tr
from openjack.training.grades import Situation

_MISTAKES_DRILLED = 60


class TrainingScreens(QObject):
    def __init__(
        self,
        window: Window,
        sessions: SessionSwitcher,
        play: PlaySession,
        solver: SolverWorker,
        grader: Grader,
    ) -> None:
        super().__init__(window)
        self._stage, self._screens = window.stage, window.screens
        self._sessions, self._play, self._solver, self._grader = sessions, play, solver, grader

    def open_strategy(self) -> None:
        from openjack.dialogs.strategy import StrategyScreen

        self._stage.director.finish()
        self._play.session.consult_chart()
        self._screens.push(StrategyScreen(self._stage, self._solver, self._play.state))

    def open_statistics(self) -> None:
        from openjack.dialogs.statistics import StatisticsScreen

        # A round is stored before its last cards have landed.
        self._stage.director.finish()
        grader = self._grader
        screen = StatisticsScreen(
            self._stage,
            lambda game: (grader.cache.statistics(game), grader.behind),
            grader.store.game_number,
        )
        grader.catch_up()
        self._screens.push(screen)

    def open_drills(self) -> None:
        from openjack.dialogs.drills import Drills
        from openjack.training.drill import drillable, situations_of

        mistakes = self._grader.cache.costliest(ALL_GAMES, _MISTAKES_DRILLED)
        offered = {
            tr("All hands"): situations_of("hard", "soft", "pair"),
            tr("Hard totals"): situations_of("hard"),
            tr("Soft totals"): situations_of("soft"),
            tr("Pairs"): situations_of("pair"),
            tr("My mistakes"): drillable(mistake.situation for mistake in mistakes),
        }
        starts: dict[str, Callable[[], None] | None] = {
            name: partial(self._drill, each) if each else None for name, each in offered.items()
        }
        self._screens.push(Drills(self._stage, starts))

    def _drill(self, situations: list[Situation]) -> None:
        from openjack.session.drill import DrillSession
        from openjack.training.drill import Drill

        drill = Drill(situations, Random())
        self._sessions.give_to(
            DrillSession(self._stage, self._solver, self._play.state.rules, drill)
        )
        self._screens.set_aside()
