"""How a drill, an exercise or a shoe under casino conditions went."""

from collections.abc import Sequence
from functools import partial

from openjack.dialogs.count_review import CountReview
from openjack.dialogs.report import ReportScreen
from openjack.session.solver import Worker, grades_of_records
from openjack.text import course
from openjack.text.catalogue import tr
from openjack.text.phrases import chips, signed_count
from openjack.text.statistics import out_of
from openjack.training.casino import ShoeWatch
from openjack.training.exercise import Question
from openjack.training.grades import Grade, summed
from openjack.training.progress import Result
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class SummaryScreen(ReportScreen):
    """A result beside the best `earlier` one, and a line on each miss."""

    def __init__(
        self,
        stage: Stage,
        heading: str,
        result: Result,
        earlier: Result | None,
        misses: Sequence[str],
    ) -> None:
        super().__init__(stage, heading)
        if earlier and result.beats(earlier):
            verdict = tr("Your best yet")
        elif result.is_pass:
            verdict = tr("Well done") if result.right < result.asked else tr("Perfect")
        else:
            verdict = tr("Keep practising: {0} right is a pass").format(result.pass_mark)
        self.add_verdict(verdict)
        figures = {tr("Right", "how many answers"): out_of(result.right, result.asked)}
        if result.seconds:
            figures[tr("Time")] = course.duration(result.seconds)
        if earlier:
            figures[tr("Previous best")] = course.result_name(earlier)
        self.add_figures(figures)
        if misses:
            self.add_heading(tr("To remember"))
            self.add_text("\n".join(f"{miss}." for miss in dict.fromkeys(misses)), size=15)


class ShoeReport(ReportScreen):
    """The counts, bets and plays of a shoe. It fills in when the plays have been graded."""

    def __init__(self, stage: Stage, worker: Worker, watch: ShoeWatch) -> None:
        super().__init__(stage, tr("Shoe report"))
        self._watch = watch
        self._waiting = self.add_text(tr("Grading your plays…"), "muted")
        self.add_button(tr("Next shoe"), self.accept)
        # Every decision is scored, since a mistake made with a hint showing is listed too.
        rounds = [record._replace(advised=()) for record in watch.rounds]
        worker.ask(grades_of_records, rounds, self._show, self)

    def _show(self, grades: list[Grade]) -> None:
        counts, bets = self._watch.counts, self._watch.bets
        wrong_counts = [
            (n, *count) for n, count in enumerate(counts, 1) if count[0].answer != count[1]
        ]
        wrong_bets = [(n, bet) for n, bet in enumerate(bets, 1) if not bet.is_right]
        tallies = [grade.tally for grade in grades]
        self._waiting.hide()
        self.add_figures(
            {
                tr("Counts right"): out_of(len(counts) - len(wrong_counts), len(counts)),
                tr("Bets right"): out_of(len(bets) - len(wrong_bets), len(bets)),
                tr("Plays right"): out_of(
                    sum(t.correct for t in tallies), sum(t.decisions for t in tallies)
                ),
            }
        )
        self.add_text(tr("A play is also right if it was best for the cards left."), "muted", 14)
        if wrong_counts:
            self.add_heading(tr("Running counts to step through"))
        for number, question, reply in wrong_counts:
            right = signed_count(float(question.answer))
            text = (
                tr("Check {0}: it was {1}")
                if reply is None
                else tr("Check {0}: it was {1}, not {2}")
            )
            self.sheet.add(row := Row(text.format(number, right, signed_count(float(reply or 0)))))
            row.clicked.connect(partial(self._review, question))
        self.add_mistakes(summed(mistake for grade in grades for mistake in grade.mistakes))
        if wrong_bets:
            self.add_heading(tr("Bets off your ramp"))
            text = tr("Round {0}: you bet {1} at a count of {2}, where your ramp bets {3}.")
            lines = [
                text.format(number, chips(bet.bet), signed_count(bet.true_count), chips(bet.wanted))
                for number, bet in wrong_bets
            ]
            self.add_text("\n".join([*lines, course.goes_by(self._watch.system)]), size=15)
        self.lay_out()
        self.say(self.words)

    def _review(self, question: Question) -> None:
        self.screen_requested.emit(CountReview(self.stage, self._watch.system, question))
