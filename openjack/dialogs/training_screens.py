"""The screens for learning: Strategy, Drill and Statistics."""

from collections.abc import Callable, Mapping
from functools import partial

from openjack.coach.strategy import Situation
from openjack.dialogs.rows import RowsScreen
from openjack.dialogs.stack import ScreenStack
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.storage.grade_cache import ALL_GAMES
from openjack.text.catalogue import tr
from openjack.widgets.stage import Stage

_MISTAKES_DRILLED = 60


class Drills(RowsScreen):
    """A row for each drill. `starts` begins each, or has None for one with nothing to ask."""

    note_lines = 2

    def __init__(self, stage: Stage, starts: Mapping[str, Callable[[], None] | None]) -> None:
        super().__init__(stage, tr("Drill"))
        self.note.setText(tr("Quick decisions, graded by the chart.\nNo chips are at stake."))
        why_not = tr("Once you make a mistake at the table, you can practise it here.")
        for name, start in starts.items():
            row = self.add_row(name)
            row.dimmed = start is None
            row.describe(why_not if row.dimmed else "")
            row.clicked.connect(start or partial(self.show_note, why_not))


class TrainingScreens:
    """Opens Strategy, Statistics and Drill, and starts the drill that is chosen."""

    def __init__(
        self, stage: Stage, screens: ScreenStack, sessions: SessionSwitcher, worker: Worker
    ) -> None:
        self._stage, self._screens = stage, screens
        self._sessions, self._worker = sessions, worker
        self._play, self._grader = sessions.play, sessions.grader

    def open_strategy(self) -> None:
        from openjack.dialogs.strategy import StrategyScreen

        self._stage.director.finish()
        self._play.consult_chart()
        self._screens.push(StrategyScreen(self._stage, self._worker, self._play.state))

    def open_statistics(self) -> None:
        from openjack.dialogs.statistics import StatisticsScreen

        # A round is stored before its last cards have landed.
        self._stage.director.finish()
        self._grader.catch_up()
        self._screens.push(StatisticsScreen(self._stage, self._grader))

    def open_drills(self) -> None:
        from openjack.training.drill import drillable, situations_of

        mistakes = self._grader.cache.costliest(ALL_GAMES, _MISTAKES_DRILLED)
        rules = self._play.state.rules
        offered = {
            tr("All hands"): situations_of("hard", "soft", "pair", rules=rules),
            tr("Hard totals"): situations_of("hard", rules=rules),
            tr("Soft totals"): situations_of("soft", rules=rules),
            tr("Pairs"): situations_of("pair", rules=rules),
            tr("My mistakes"): drillable((mistake.situation for mistake in mistakes), rules),
        }
        starts = {name: partial(self._drill, ask) if ask else None for name, ask in offered.items()}
        self._screens.push(Drills(self._stage, starts))

    def _drill(self, situations: list[Situation]) -> None:
        self._sessions.start_drill(situations)
        self._screens.set_aside()
