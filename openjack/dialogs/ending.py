"""The summary of a free game that has ended, or has run out of chips."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from openjack.dialogs.history_controller import HistoryController
from openjack.dialogs.report import ReportScreen
from openjack.model.record import Replay
from openjack.session.grader import Grader
from openjack.session.host import GameEnded
from openjack.storage.codec import RoundRow
from openjack.text import formats
from openjack.text import statistics as words
from openjack.text.catalogue import tr
from openjack.text.exhibits import Exhibit
from openjack.text.phrases import chips, signed
from openjack.text.table import final_round
from openjack.training.progress import Result
from openjack.training.stretches import GameSummary
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.containers import Grid
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class EndingScreen(ReportScreen):
    """Its figures, best hand and personal bests. They fill in once its rounds are graded."""

    body_width = 600
    picture_shares = (1,)

    def __init__(
        self,
        stage: Stage,
        heading: str,
        ended: GameEnded,
        grader: Grader,
        history: HistoryController,
    ) -> None:
        super().__init__(stage, heading)
        self._ended, self._grader, self._history = ended, grader, history
        if ended.settled is not None:
            self.sheet.add(Label(final_round(ended.settled), 15))
        self._waiting = self.add_text("", "muted")
        grader.catch_up()
        self.refresh()

    def refresh(self) -> None:
        if self._waiting.isHidden():
            return
        if (behind := self._grader.behind) > 0:
            self._waiting.setText(words.grading(behind))
            return
        number, is_broke, _ = self._ended
        if summary := self._grader.cache.summary(number, whole=not is_broke):
            self._waiting.hide()
            self._show(summary)
        else:
            self._waiting.setText(tr("Its rounds cannot be read."))
        if self.is_open:
            self.lay_out()
            self.say(self.words)

    def _show(self, summary: GameSummary) -> None:
        stretch = summary.stretch
        self.add_figures(
            {
                tr("Rounds"): formats.number(stretch.rounds),
                tr("Peak"): chips(Fraction(stretch.peak, 100)),
                tr("Accuracy"): words.accuracy(Result(stretch.correct, stretch.decisions)),
            }
        )
        if summary.tally.rounds:
            self.add_split(summary.tally)
        for row in self._grader.store.rounds(stretch.best_round, stretch.best_round):
            self._add_best_hand(row)
        # A kiosk's visitor has no past to beat.
        if self._history.is_owners:
            self._add_bests(summary)

    def _add_bests(self, summary: GameSummary) -> None:
        bests = words.bests(summary.bests)
        # A first game has nothing to beat.
        beaten = zip(bests, summary.bests, summary.earlier, strict=True)
        new = [name for (name, _), best, earlier in beaten if earlier and best != earlier]
        self.add_heading(tr("New personal best") if new else tr("Personal bests"))
        self.add_figures(dict(bests), *new)
        note = tr("New: {0}").format(", ".join(new)) if new else words.about_bests()
        self.sheet.add(Label(note, 13.5, "gold_light" if new else "muted"))

    def _add_best_hand(self, row: RoundRow) -> None:
        ending = Replay(row.record).ending
        self.add_heading(tr("Best hand: {0}").format(signed(ending.net or 0)))
        hands = [Exhibit(tr("You"), hand.cards) for hand in ending.hands]
        ways: dict[str, Callable[[], object]] = {tr("Replay"): partial(self._history.replay, row)}
        if self._history.is_owners:
            ways[tr("Save as video")] = partial(self._history.save_video, row.sequence)
        buttons = Grid(gap=8)
        for label, way in ways.items():
            buttons.add(button := Row(label))
            button.usual_height = 44
            button.clicked.connect(lambda _=False, way=way: way())
        picture = CardsPicture(
            [*hands, Exhibit(tr("Dealer"), ending.dealer)], 112, is_practice=False
        )
        self.sheet.add(picture, buttons)
