"""Drill: the choice of hands to practise."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent

from openjack.coach.strategy import Situation
from openjack.dialogs.rows import RowsScreen
from openjack.session.switcher import SessionSwitcher
from openjack.storage.grade_cache import ALL_GAMES
from openjack.text import course
from openjack.text.catalogue import tr
from openjack.training.drill import ALL_HANDS, SET
from openjack.training.questions import drillable, situations_of
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage

_MISTAKES_DRILLED = 60


class Drills(RowsScreen):
    """A row for each drill. `start` gets its heading, its best result's name and its hands."""

    note_lines = 2

    def __init__(
        self,
        stage: Stage,
        sessions: SessionSwitcher,
        start: Callable[[str, str, list[Situation]], object],
    ) -> None:
        super().__init__(stage, tr("Drill"))
        self._learner, rules = sessions.learner, sessions.play.state.rules
        about = tr("Sets of {0} quick decisions, for no chips. Your weak hands come more often.")
        self.note.setText(about.format(SET))
        mistakes = sessions.grader.cache.costliest(ALL_GAMES, _MISTAKES_DRILLED)
        self._names: dict[Row, str] = {}
        for label, name, hands in (
            (tr("All hands"), ALL_HANDS, situations_of(rules=rules)),
            (tr("Hard totals"), "drill hard", situations_of("hard", rules=rules)),
            (tr("Soft totals"), "drill soft", situations_of("soft", rules=rules)),
            (tr("Pairs"), "drill pair", situations_of("pair", rules=rules)),
            (
                tr("My mistakes"),
                "drill mistakes",
                drillable((m.situation for m in mistakes), rules),
            ),
        ):
            row = self.add_row(label)
            row.dimmed, row.has_small_line, self._names[row] = not hands, True, name
            row.clicked.connect(partial(start, label, name, hands) if hands else self._explain)

    def showEvent(self, event: QShowEvent) -> None:
        for row, name in self._names.items():
            row.detail = course.best(self._learner.progress.bests.get(name))
            row.describe(_why_not() if row.dimmed else row.detail)

    def _explain(self) -> None:
        self.show_note(_why_not())


def _why_not() -> str:
    return tr("Once you make a mistake at the table, you can practise it here.")
