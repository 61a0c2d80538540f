"""The controller of Learn, Strategy, Statistics, the first lesson and the drills."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from openjack.coach.strategy import Situation
from openjack.dialogs.course_screens import CourseScreens
from openjack.dialogs.stack import ScreenStack
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.text.catalogue import tr
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.dialogs.strategy import StrategyScreen
    from openjack.text.chart_cells import ChartCell, ChartCells
    from openjack.training.drill import Drill


class TrainingScreens:
    """Opens those screens, importing each only then. A kiosk has no `documents` folder."""

    def __init__(
        self,
        stage: Stage,
        screens: ScreenStack,
        sessions: SessionSwitcher,
        worker: Worker,
        documents: Callable[[], Path] | None,
    ) -> None:
        self._stage, self._screens, self._documents = stage, screens, documents
        self._sessions, self._worker = sessions, worker
        self._play, self._grader = sessions.play, sessions.grader
        self.course = CourseScreens(stage, screens, sessions, worker)
        self._summarise: Callable[[], None] = self._end_lesson

    def open_learn(self) -> None:
        from openjack.dialogs.learn import LearnScreen, Openers

        self._grader.catch_up()
        own = self.start_lesson, self.open_help, self._open_mastery, self._open_drills
        openers = Openers(*own, self.course.open_step, self.course.open_casino)
        self._screens.push(LearnScreen(self._stage, self._sessions, openers))

    def open_help(self) -> None:
        from openjack.dialogs.text_screen import TextScreen
        from openjack.text.help import how_to_play

        text = how_to_play(self._sessions.game.state.rules, kiosk=not self._documents)
        self._screens.push(TextScreen(self._stage, tr("How to play"), text))

    def open_strategy(self) -> "StrategyScreen":
        from openjack.dialogs.strategy import StrategyScreen

        self._stage.director.finish()
        self._play.consult_chart()
        saves = self._documents is not None
        screen = StrategyScreen(self._stage, self._worker, self._sessions, saves=saves)
        screen.cell_chosen.connect(self._open_cell)
        screen.card_wanted.connect(self._save_card)
        self._screens.push(screen)
        return screen

    def open_statistics(self) -> None:
        from openjack.dialogs.statistics import StatisticsScreen

        # A round is stored before its last cards have landed.
        self._stage.director.finish()
        self._grader.catch_up()
        self._screens.push(StatisticsScreen(self._stage, self._grader))

    def start_lesson(self) -> None:
        self._summarise = self._end_lesson
        self._screens.set_aside()
        self._sessions.start_lesson()

    def show_summary(self) -> None:
        """Hears that the drill or the lesson at the table has ended."""
        self._sessions.show_game()
        self._screens.bring_back()
        self._summarise()

    def _end_lesson(self) -> None:
        from openjack.dialogs.sheet import SheetScreen
        from openjack.text.lesson import afterword

        screen = SheetScreen(self._stage, tr("Lesson complete"))
        for paragraph in afterword():
            screen.add_text(paragraph)
        screen.add_button(tr("Play"), self._screens.clear)
        self._screens.push(screen)

    def _open_mastery(self) -> None:
        from openjack.dialogs.strategy import View

        self.open_strategy().choose(View.MASTERY)

    def _open_cell(self, cell: "ChartCell") -> None:
        from openjack.dialogs.cell import CellScreen
        from openjack.text.coaching import situation_name
        from openjack.training.drill import set_around

        situation, rules = cell.situations[0], self._play.state.rules
        questions = partial(set_around, situation, rules, Random())
        drill = partial(self._drill, situation_name(situation), "", questions)
        self._screens.push(CellScreen(self._stage, self._worker, self._sessions, cell, drill))

    def _save_card(self, cells: "ChartCells") -> None:
        from openjack.dialogs.strategy_card import save_card

        assert self._documents
        save_card(self._stage, self._screens, self._sessions, cells, self._documents())

    def _open_drills(self) -> None:
        from openjack.dialogs.drills import Drills

        self._screens.push(Drills(self._stage, self._sessions, self._drill_by_mastery))

    def _drill_by_mastery(self, heading: str, name: str, hands: list[Situation]) -> None:
        from openjack.training.drill import weighted_set

        def questions() -> list[Situation]:
            weight = partial(self._sessions.learner.mastery.weight, now=time.time())
            return weighted_set(hands, weight, Random())

        self._drill(heading, name, questions)

    def _drill(self, heading: str, name: str, questions: Callable[[], list[Situation]]) -> None:
        """Starts a set. Its best result is kept if it has a `name`."""
        from openjack.training.drill import Drill

        drill, again = Drill(questions()), partial(self._drill, heading, name, questions)
        self._summarise = partial(self._end_drill, heading, name, drill, again)
        self._sessions.start_drill(drill)
        self._screens.set_aside()

    def _end_drill(
        self, heading: str, name: str, drill: "Drill", again: Callable[[], None]
    ) -> None:
        from openjack.dialogs.summaries import SummaryScreen
        from openjack.text.coaching import chart_play

        learner = self._sessions.learner
        misses = [chart_play(*correction) for correction in drill.corrections]
        screen = SummaryScreen(
            self._stage, heading, drill.result, learner.progress.bests.get(name), misses
        )
        if name:
            learner.add_result(name, drill.result)
        screen.add_button(tr("Done"), screen.accept)
        screen.add_way_on(tr("Another set"), again)
        self._screens.push(screen)
