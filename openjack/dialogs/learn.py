"""Learn: every lesson, drill and step of the course, with where the player stands in each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QShowEvent

from openjack.dialogs.grouped import GroupedScreen
from openjack.session.switcher import SessionSwitcher
from openjack.text import course as words
from openjack.text.catalogue import tr
from openjack.text.options import value_name
from openjack.text.spoken import joined, sentence
from openjack.training.course import Step
from openjack.training.drill import ALL_HANDS
from openjack.training.questions import situations_of
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class Openers(NamedTuple):
    """What Learn's rows do."""

    lesson: Callable[[], object]
    how_to_play: Callable[[], object]
    mastery: Callable[[], object]
    drills: Callable[[], object]
    step: Callable[[Step], object]
    casino: Callable[[], object]


class LearnScreen(GroupedScreen):
    """The step that comes next, over all of them in their groups. One that is passed is ticked."""

    body_width = 290
    narrowest_column = 160
    most_columns = 3

    def __init__(self, stage: Stage, sessions: SessionSwitcher, open_: Openers) -> None:
        super().__init__(stage, tr("Learn"))
        self._sessions = sessions
        self._next = self._add("", lambda: self._suggested.click())
        self.add_group(tr("Play well"))
        self._lesson = self._suggested = self._add(tr("First lesson"), open_.lesson)
        self._add(tr("How to play"), open_.how_to_play)
        self._drills = self._add(tr("Drill"), open_.drills)
        self._chart = self._add(tr("Your chart"), open_.mastery)
        self.add_group(tr("Keep the count"))
        self.rows.append(system := ChoiceRow.for_option(sessions.settings, "system"))
        self.place_row(system)
        self._steps: dict[Step, Row] = {}
        for step in Step:
            if step is Step.TRAY:
                self.add_group(tr("Use the count"))
            self._steps[step] = self._add(words.step_name(step), partial(self._open, open_, step))
        self._casino = self._add(tr("Casino conditions"), open_.casino)
        self.add_under_rows(Label(words.caution(), 13.5, "muted"))
        self.describe(words.caution())
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        learner, course = self._sessions.learner, self._sessions.course
        progress, every = learner.progress, situations_of(rules=course.rules)
        has_had_lesson = progress.has_had_lesson
        _show(self._lesson, tr("Done") if has_had_lesson else tr("Three minutes"), has_had_lesson)
        _show(self._chart, words.mastered(learner.mastery.mastered(every), len(every)))
        _show(self._casino, value_name("casino", self._sessions.settings.current.casino))
        names = {self._drills: ALL_HANDS} | {
            row: course.name_of(step) for step, row in self._steps.items()
        }
        for row, name in names.items():
            _show(row, words.best(progress.bests.get(name)), progress.has_passed(name))
        for step, row in self._steps.items():
            row.dimmed = step not in course.steps
            if row.dimmed:
                _show(row, tr("{0} needs none").format(value_name("system", course.system.name)))
        way = [row for row in (self._lesson, *names, self._casino) if not row.dimmed]
        self._suggested = way[max((n + 1 for n, row in enumerate(way) if row.ticked), default=0)]
        self._next.set_words(tr("Next"), self._suggested.label)
        self.update()

    def _add(self, label: str, choose: Callable[[], object]) -> Row:
        row = self.add_row(label)
        row.has_small_line = True
        row.clicked.connect(lambda: choose())
        return row

    def _open(self, open_: Openers, step: Step) -> None:
        if (row := self._steps[step]).dimmed:
            self.say(row.detail)
        else:
            open_.step(step)


def _show(row: Row, detail: str, is_passed: bool = False) -> None:
    row.detail, row.ticked = detail, is_passed
    row.describe(joined(tr("Passed.") * is_passed, detail and sentence(detail)))
