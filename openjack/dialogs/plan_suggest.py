"""Suggest: the best ramp for a spread and a risk."""

from collections.abc import Callable
from functools import partial

from openjack.dialogs.plan_numbers import number_row
from openjack.dialogs.sheet import SheetScreen
from openjack.session.settings import PlanNumbers
from openjack.session.settings_manager import SettingsManager
from openjack.session.solver import Worker, ramp_for
from openjack.text import plan as words
from openjack.text.catalogue import tr
from openjack.text.course import ramp_steps
from openjack.text.exercise import count_name
from openjack.text.phrases import chips
from openjack.training.course import Course
from openjack.training.plan import Plan, bet_of
from openjack.widgets.containers import Grid
from openjack.widgets.labels import Tile
from openjack.widgets.stage import Stage


class SuggestScreen(SheetScreen):
    """The ramp for the `plan` of the moment, so that it sharpens as the simulation does."""

    body_width = 620

    def __init__(
        self,
        stage: Stage,
        settings: SettingsManager,
        worker: Worker,
        plan: Callable[[], Plan],
        status: Callable[[], str],
    ) -> None:
        super().__init__(stage, tr("Suggest a ramp"))
        self._settings, self._worker, self._plan, self._status = settings, worker, plan, status
        self._asked: tuple[Plan, PlanNumbers] | None = None
        self._said_for: PlanNumbers | None = None
        self._best: tuple[int, ...] = ()
        self._is_waiting = False
        self._rows = [number_row(settings, number) for number in ("spread", "risk")]
        self.sheet.add(Grid(*self._rows, narrowest=260))
        rules, system, _ = plan().style
        self.add_text(
            tr("{0}, and the chips to bet at it.").format(count_name(system)), "muted", 15
        )
        self._steps = ramp_steps(Course(rules, system, settings.current.ramp))
        self._tiles = [Tile(gold=True) for _ in self._steps]
        self.sheet.add(Grid(*self._tiles, narrowest=85, columns=(6, 3, 2)))
        self.text, self._progress = self.add_text(""), self.add_text("", "muted", 13.5)
        self.text.least_height = 68
        self._use = self.add_button(tr("Use this ramp"), self._use_ramp)
        self._show(None, tr("Working it out…"))
        self.refresh()

    def focus_first(self) -> None:
        self._rows[0].setFocus()

    def refresh(self) -> None:
        super().refresh()
        self._progress.setText(self._status())
        asked = self._plan(), self._settings.current.plan
        if asked[0].sums and asked != self._asked and not self._is_waiting:
            self._asked, self._is_waiting = asked, True
            self._worker.ask(ramp_for, asked, partial(self._take, *asked), self)

    def _take(self, plan: Plan, numbers: PlanNumbers, best: Plan | None) -> None:
        self._is_waiting = False
        if best:
            self._show(best, words.suggestion(best.outlook, numbers))
        else:
            self._show(None, words.no_suggestion(plan.style.rules))
        self.lay_out()
        if self._said_for != numbers:
            self._said_for = numbers
            self.say(self.words)
        if self.is_open:
            self.refresh()

    def _show(self, best: Plan | None, text: str) -> None:
        self._best = tuple(best.units) if best else ()
        for place, (tile, step) in enumerate(zip(self._tiles, self._steps, strict=True)):
            tile.show_figure(
                step, chips(bet_of(best.style.rules, best.units[place])) if best else "–"
            )
        self.text.setText(text)
        self._use.dimmed = not best
        self.update()

    def _use_ramp(self) -> None:
        if self._best:
            self._settings.change("ramp", self._best)
            self.accept()
        else:
            self.say(self.text.text())
