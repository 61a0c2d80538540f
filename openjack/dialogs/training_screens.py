"""The screens for learning: Strategy, Drill and Statistics."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QObject

from openjack.app.solver_worker import Adviser
from openjack.app.window import Window
from openjack.session.grader import Grader
from openjack.session.play import Play
from openjack.session.session import Seat
from openjack.storage.grade_cache import ALL_GAMES
from openjack.text.phrases import tr
from openjack.training.grades import Situation

_MISTAKES_DRILLED = 60


class School(QObject):
    def __init__(
        self, window: Window, seat: Seat, play: Play, adviser: Adviser, grader: Grader
    ) -> None:
        super().__init__(window)
        self._stage, self._screens = window.stage, window.screens
        self._seat, self._play, self._adviser, self._grader = seat, play, adviser, grader

    def open_strategy(self) -> None:
        from openjack.dialogs.strategy import Strategy

        self._stage.director.finish()
        self._play.sitting.consult_chart()
        self._screens.push(Strategy(self._stage, self._adviser, self._play.seen))

    def open_statistics(self) -> None:
        from openjack.dialogs.statistics import StatisticsScreen

        # A round is stored before its last cards have landed.
        self._stage.director.finish()
        grader = self._grader
        screen = StatisticsScreen(
            self._stage,
            lambda game: (grader.ledger.statistics(game), grader.behind),
            grader.store.game_number,
        )
        grader.graded.connect(screen.refresh_soon)
        grader.catch_up()
        self._screens.push(screen)

    def open_drills(self) -> None:
        from openjack.dialogs.drills import Drills
        from openjack.training.drill import drillable, situations_of

        slips = self._grader.ledger.costliest(ALL_GAMES, _MISTAKES_DRILLED)
        offered = {
            tr("All hands"): situations_of("hard", "soft", "pair"),
            tr("Hard totals"): situations_of("hard"),
            tr("Soft totals"): situations_of("soft"),
            tr("Pairs"): situations_of("pair"),
            tr("My mistakes"): drillable(slip.situation for slip in slips),
        }
        starts: dict[str, Callable[[], None] | None] = {
            name: partial(self._drill, each) if each else None for name, each in offered.items()
        }
        self._screens.push(Drills(self._stage, starts))

    def _drill(self, situations: list[Situation]) -> None:
        from openjack.session.drill import Drilling
        from openjack.training.drill import Drill

        drill = Drill(situations, Random())
        self._seat.give_to(Drilling(self._stage, self._adviser, self._play.seen.rules, drill))
        self._screens.set_aside()
