"""The screens that explain a step of the counting course, and the one that edits the bet ramp."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent

from openjack.coach.counting import STARTING_RAMP
from openjack.dialogs.progress import ProgressBar
from openjack.dialogs.ramp_rows import ramp_rows
from openjack.dialogs.sheet import SheetScreen
from openjack.scene.typeface import LEFT
from openjack.session.switcher import SessionSwitcher
from openjack.text import course as words
from openjack.text.catalogue import tr
from openjack.text.chart_cells import ranked
from openjack.text.exercise import count_name, units_name
from openjack.training.course import Step
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.containers import Grid
from openjack.widgets.labels import Label, Tile
from openjack.widgets.stage import Stage


class StepScreen(SheetScreen):
    """A few lines, what is to be learned, any setting, the best result, and Start."""

    body_width = 620

    def __init__(
        self, stage: Stage, sessions: SessionSwitcher, step: Step, start: Callable[[], object]
    ) -> None:
        super().__init__(stage, words.step_name(step))
        self._sessions, self._step = sessions, step
        for paragraph in words.explanation(step, sessions.course):
            self.add_text(paragraph)
        if step.counts_a_deck or step is Step.INDEX_PLAYS:
            option = "card_speed" if step.counts_a_deck else "index_plays"
            self.sheet.add(ChoiceRow.for_option(sessions.settings, option))
        if exhibits := words.illustration(step, sessions.course):
            self.sheet.add(
                CardsPicture(exhibits, 190 if step is Step.TRAY or exhibits[3:] else 130)
            )
        self.bar, self._list = (
            ProgressBar(),
            Grid(narrowest=270, gap=3, columns=(2,), downwards=True),
        )
        self._ramp, self._best = _RampTiles(sessions), Label("", 15, "gold_light")
        self.sheet.add(self.bar, self._list, self._ramp, self._best)
        self._ramp.setVisible(step is Step.BETS)
        if step is Step.BETS:
            self.add_button(tr("Edit the ramp"), partial(_edit_ramp, self, sessions))
        self._start = self.add_button(tr("Start"), lambda: self._start.dimmed or start())
        self._listed: list[str] = []
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        sessions, was_working = self._sessions, self._start.dimmed
        plays = sessions.index_plays() if self._step is Step.INDEX_PLAYS else ()
        listed = [words.working_out()] if plays is None else ranked(plays)
        if listed != self._listed:
            self._listed = listed
            self._list.clear()
            self._list.add(*(Label(line, 15, "gold_light", align=LEFT) for line in listed))
        self._list.setVisible(bool(listed))
        self._start.dimmed = plays is None
        self.bar.setVisible(plays is None)
        self.bar.show_share(sessions.indices.share)
        self._ramp.refresh()
        best = sessions.learner.progress.bests.get(sessions.course.name_of(self._step))
        self._best.setText(words.best(best))
        self._best.setVisible(best is not None)
        self.lay_out()
        self.update()
        if was_working and plays:
            self.say(" ".join(f"{line}." for line in listed))


class CasinoScreen(SheetScreen):
    """What casino conditions are, their settings, and the way to the table."""

    body_width = 620

    def __init__(self, stage: Stage, sessions: SessionSwitcher, play: Callable[[], object]) -> None:
        super().__init__(stage, tr("Casino conditions"))
        for paragraph in words.casino_explanation(sessions.course):
            self.add_text(paragraph)
        self._ramp = _RampTiles(sessions)
        rows = (ChoiceRow.for_option(sessions.settings, each) for each in ("advice", "casino"))
        self.sheet.add(self._ramp, *rows)
        self.add_button(tr("Edit the ramp"), partial(_edit_ramp, self, sessions))
        self.add_button(tr("Play this way"), play)

    def refresh(self) -> None:
        super().refresh()
        self._ramp.refresh()


class RampScreen(SheetScreen):
    """A row for each step of the ramp. A change is saved at once."""

    def __init__(self, stage: Stage, sessions: SessionSwitcher) -> None:
        super().__init__(stage, tr("Your bet ramp"))
        settings, course = sessions.settings, sessions.course
        sentence = tr("{0}, and how many minimum bets to stake at it.")
        self.add_text(sentence.format(count_name(course.system)), "muted", 15)
        self._rows = ramp_rows(settings, words.ramp_steps(course), units_name)
        self.sheet.add(Grid(*self._rows, narrowest=260, columns=(2,), downwards=True))
        self.add_button(tr("Reset"), partial(settings.change, "ramp", STARTING_RAMP))
        self.add_button(tr("Done"), self.accept)

    def focus_first(self) -> None:
        super().focus_first()
        self._rows[0].setFocus()


class _RampTiles(Grid):
    def __init__(self, sessions: SessionSwitcher) -> None:
        self._sessions, self._tiles = sessions, [Tile() for _ in STARTING_RAMP]
        super().__init__(*self._tiles, narrowest=85, columns=(6, 3, 2))
        self.refresh()

    def refresh(self) -> None:
        course = self._sessions.course
        for tile, counts, bet in zip(
            self._tiles, words.ramp_steps(course), course.units, strict=True
        ):
            tile.show_figure(counts, units_name(bet))


def _edit_ramp(screen: SheetScreen, sessions: SessionSwitcher) -> None:
    screen.screen_requested.emit(RampScreen(screen.stage, sessions))
