"""The controller of the counting course, and of the questions under casino conditions."""

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from openjack.dialogs.stack import ScreenStack
from openjack.model import Action
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.text.catalogue import tr
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.training.casino import ShoeWatch
    from openjack.training.course import Step
    from openjack.training.exercise import Exercise


class CourseScreens:
    """Opens a step, its exercise and its summary in turn, importing each only then."""

    def __init__(
        self, stage: Stage, screens: ScreenStack, sessions: SessionSwitcher, worker: Worker
    ) -> None:
        self._stage, self._screens = stage, screens
        self._sessions, self._worker = sessions, worker

    def open_step(self, step: "Step") -> None:
        from openjack.dialogs.course_steps import StepScreen

        self._screens.push(
            StepScreen(self._stage, self._sessions, step, partial(self._start, step))
        )

    def open_casino(self) -> None:
        from openjack.dialogs.course_steps import CasinoScreen

        self._screens.push(CasinoScreen(self._stage, self._sessions, self._play_casino))

    def ask_count(self) -> None:
        """Asks what the table wants to know before it deals."""
        from openjack.dialogs.exercise import ExerciseScreen
        from openjack.training.course import Step
        from openjack.training.exercise import Exercise

        watch = self._sessions.play.watch
        assert watch and watch.question
        heading = tr("Count at the shuffle") if watch.is_shuffled else tr("Count check")
        exercise, course = Exercise([watch.question]), self._sessions.course
        screen = ExerciseScreen(self._stage, heading, course, Step.SINGLES, exercise, speed=0)
        screen.answered.connect(lambda reply: watch.answer(reply))
        self._screens.push(screen)
        screen.finished.connect(lambda _: self._after_count(watch, exercise))

    def _after_count(self, watch: "ShoeWatch", exercise: "Exercise") -> None:
        from openjack.dialogs.summaries import ShoeReport

        if not exercise.is_over:
            return
        if watch.has_ended:
            self._screens.push(ShoeReport(self._stage, self._worker, watch))
            self._sessions.play.watch_shoe()
        elif not exercise.misses:
            # After a wrong count, the player may want another bet.
            self._sessions.play.handle(Action.DEAL)

    def _play_casino(self) -> None:
        self._sessions.settings.change("casino", True)
        self._screens.clear()

    def _start(self, step: "Step") -> None:
        from openjack.dialogs.exercise import ExerciseScreen
        from openjack.text.course import step_name
        from openjack.training.course import Step
        from openjack.training.exercise import Exercise

        course, speed = self._sessions.course, self._sessions.settings.current.card_speed
        plays = self._sessions.index_plays() if step is Step.INDEX_PLAYS else ()
        exercise = Exercise(course.questions(step, Random(), plays or ()))
        screen = ExerciseScreen(self._stage, step_name(step), course, step, exercise, speed)
        screen.ended.connect(partial(self._end, step, exercise))
        self._screens.push(screen)

    def _end(self, step: "Step", exercise: "Exercise") -> None:
        from openjack.dialogs.summaries import SummaryScreen
        from openjack.text.course import step_name
        from openjack.text.exercise import correction

        course, learner, result = self._sessions.course, self._sessions.learner, exercise.result
        misses = [correction(step, question, course) for question, _ in exercise.misses]
        # A count that was lost is nothing to remember.
        misses = [] if step.counts_a_deck else misses
        earlier = learner.progress.bests.get(course.name_of(step))
        learner.add_result(course.name_of(step), result)
        screen = SummaryScreen(self._stage, step_name(step), result, earlier, misses)
        ways = (
            (tr("Again"), partial(self._start, step)),
            (tr("Next step"), partial(self._go_on, step)),
        )
        for label, go in ways[:: 1 if result.is_pass else -1]:
            screen.add_way_on(label, go)
        self._screens.push(screen)

    def _go_on(self, step: "Step") -> None:
        """Puts the next step's screen in the place of this one's."""
        assert self._screens.top
        self._screens.top.reject()
        steps = self._sessions.course.steps
        if following := steps[steps.index(step) + 1 :]:
            self.open_step(following[0])
        else:
            self.open_casino()
