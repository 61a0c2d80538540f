"""One cell of the chart: a typical hand, the value of each move, and the reason for the best."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent

from openjack.dialogs.sheet import SheetScreen
from openjack.session.solver import Worker, study_of
from openjack.session.switcher import SessionSwitcher
from openjack.text.catalogue import tr
from openjack.text.chart_cells import ChartCell, index_sentence, level_name, plays_in
from openjack.text.coaching import move_name, per_hundred, situation_name
from openjack.text.exercise import facing
from openjack.text.reasons import reason_words
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.training.cells import CellStudy


class CellScreen(SheetScreen):
    """It fills in when the solver has answered."""

    def __init__(
        self,
        stage: Stage,
        worker: Worker,
        sessions: SessionSwitcher,
        cell: ChartCell,
        drill: Callable[[], object],
    ) -> None:
        situation = cell.situations[0]
        super().__init__(stage, situation_name(situation))
        self._sessions, self._cell = sessions, cell
        self._plays = plays_in(situation, sessions.index_plays() or ()) if cell.departure else []
        self._level = Label("", 14, "muted")
        self._waiting = self.add_text("")
        self._waiting.least_height = 280  # Keeps the room of what is to come.
        self.add_button(tr("Drill this and similar hands"), drill)
        worker.ask(study_of, (sessions.play.state.rules, situation), self._show, self)

    def showEvent(self, event: QShowEvent) -> None:
        level = self._sessions.learner.mastery.level(*self._cell.situations)
        self._level.setText(level_name(level))

    def _show(self, study: "CellStudy") -> None:
        state, advice, reason = study
        names = {action: move_name(action, advice.situation) for action in advice.full_shoe}
        values = sorted(advice.full_shoe.items(), key=lambda each: -each[1])
        self._waiting.hide()
        self.sheet.add(
            Label(tr("Best play: {0}").format(names[advice.chart]), 20, "gold_light", bold=True),
            Label(reason_words(reason)),
        )
        self.add_figures(
            {names[move]: per_hundred(value) for move, value in values}, names[advice.chart]
        )
        self.sheet.add(
            Label(
                tr("Chips won or lost on average, on a bet of 100 with these cards."), 14, "muted"
            ),
            CardsPicture(facing((state.dealer, state.hand_in_play.cards)), 128),
            *(Label(index_sentence(play), 15, "gold_light") for play in self._plays),
            self._level,
        )
        self.lay_out()
        self.say(self.words)
