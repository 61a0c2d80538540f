"""Plan: whether a table, a count and a ramp give an edge, and what bankroll that needs."""

from PySide6.QtWidgets import QWidget

from openjack.coach.forecast import Outlook
from openjack.dialogs.dashboard import DashboardScreen
from openjack.dialogs.plan_choices import PlanChoices
from openjack.dialogs.plan_figures import Banner, Figures
from openjack.dialogs.plan_numbers import BankrollScreen
from openjack.dialogs.plan_plots import CountPlot, FanPlot
from openjack.session.planner import Chosen, Planner
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.text import plan as words
from openjack.text.catalogue import tr
from openjack.text.course import caution
from openjack.training.plan import Plan
from openjack.widgets.button import Button
from openjack.widgets.readings import TextReading
from openjack.widgets.stage import Stage
from openjack.widgets.timers import one_shot_timer

_REFRESH_MS = 200


class PlanScreen(DashboardScreen):
    """The verdict, which stays in view, over the figures, the choices and the plots."""

    def __init__(
        self,
        stage: Stage,
        sessions: SessionSwitcher,
        worker: Worker,
        planner: Planner,
        chosen: Chosen,
    ) -> None:
        super().__init__(stage, tr("Plan"))
        self.describe(tr("Up and Down go through figures and choices. Page Down goes by section."))
        self._settings, self._grader = sessions.settings, sessions.grader
        self._worker, self.planner = worker, planner
        self.choices = PlanChoices(self, self._settings, chosen)
        self._style = self.choices.style
        # What was last shown, and what the labels that wrap were last laid out for.
        self._shown = self._wrapped = object()
        self.banner, self.figures = Banner(), Figures()
        self.counts, self.fan, self.notes = CountPlot(), FanPlot(), TextReading(tr("Notes"))
        self._timer, self._was_running = one_shot_timer(self, self._show, _REFRESH_MS), False
        self._build()
        self.choices.refresh()
        self._show()

    def plan(self) -> Plan:
        estimate = self.planner.estimate
        return Plan(self._style, self._settings.current.ramp, estimate.sums if estimate else {})

    def status(self) -> str:
        planner = self.planner
        if planner.estimate and planner.estimate.lack_plays:
            waiting = tr("Without index plays, until they are worked out.")
            return waiting if planner.is_running else tr("Stopped, without index plays.")
        return words.status(planner.rounds, planner.goal, is_running=planner.is_running)

    def refresh(self) -> None:
        """Shows the first change in a while at once, and the run's end. Others follow soon."""
        if not self._timer.isActive() or self._was_running != self.planner.is_running:
            self._show()

    def focus_first(self) -> None:
        self.figures.setFocus()
        self.say(self.banner.verdict.text())

    def focus_again(self, earlier: QWidget | None) -> None:
        super().focus_again(earlier)
        self._follow_choices()

    def _build(self) -> None:
        choices, suggest = self.choices, Button(self, tr("Suggest"))
        suggest.describe(tr("Finds the best ramp for a spread and a risk."))
        self.header.add(suggest, left=False)
        readings = self.counts, self.fan, self.notes
        self.sheet.add(self.figures, choices.game, choices.ramp, *readings)
        self.body.add(self.banner, self.scroll_area)
        assert self.back
        self.blocks = [[self.back, suggest, self.banner.button], [self.figures]]
        self.blocks += [[*choices.game.rows], [*choices.ramp.rows]]
        self.blocks += ([each] for each in readings)
        suggest.clicked.connect(self._suggest)
        self.banner.button.clicked.connect(self._stop_or_go_on)
        choices.changed.connect(self._follow_choices)
        choices.bankroll.choose = self._type_bankroll

    def _follow_choices(self) -> None:
        if self._style != self.choices.style:
            self._style = self.choices.style
            self.planner.run(self._style)
        self.choices.refresh()
        self._show()
        self.say(self.banner.verdict.text())

    def _stop_or_go_on(self) -> None:
        if self.planner.is_running:
            self.planner.cancel()
        else:
            self.planner.run(self._style)
        self._show()

    def _suggest(self) -> None:
        from openjack.dialogs.plan_suggest import SuggestScreen

        screen = SuggestScreen(self.stage, self._settings, self._worker, self.plan, self.status)
        self.screen_requested.emit(screen)

    def _type_bankroll(self) -> None:
        self.screen_requested.emit(BankrollScreen(self.stage, self._settings))

    def _show(self) -> None:
        plan, numbers, grader = self.plan(), self._settings.current.plan, self._grader
        tally = grader.cache.tally()
        if self._shown == (shown := (plan, numbers, tally, grader.behind, self.status())):
            return
        self._shown = shown
        perfect = plan.outlook if plan.sums else None
        own = perfect.less(*tally.cost_of_mistakes) if perfect and tally.decisions else None
        self.figures.show_lines(words.lines((perfect, own), numbers), bool(perfect) + bool(own))
        self.counts.show_sums(plan.sums, plan.style.system)
        self.fan.show_trip(perfect, own, numbers)
        self._show_verdict(perfect, own)
        self._show_run()
        notes = words.mistakes(tally, grader.behind), words.assumptions(), caution()
        self.notes.setText("\n".join(notes))
        if self._wrapped != (wrapped := (self.notes.text(), plan.style)):
            self._wrapped = wrapped
            if self.isVisible():
                self.lay_out()
        if perfect:
            self._timer.start()

    def _show_verdict(self, perfect: Outlook | None, own: Outlook | None) -> None:
        verdict, is_running = self.banner.verdict, self.planner.is_running
        numbers = self._settings.current.plan
        if perfect:
            headline, has_edge = words.verdict(perfect, own, numbers, is_running)
            summary = words.summary(perfect, own, numbers, self._style.rules)
            verdict.show_words(headline, summary, self.status(), has_edge)
        else:
            verdict.show_words(tr("Do you have an edge?"), "", self.status(), None)
        if self._was_running and not is_running:
            self.say(verdict.text())
        self._was_running = is_running

    def _show_run(self) -> None:
        planner, banner = self.planner, self.banner
        is_done = planner.rounds >= planner.goal and not planner.is_running
        if is_done and banner.button.selected:
            self.figures.setFocus()
        banner.run.setVisible(not is_done)
        banner.button.setText(tr("Cancel") if planner.is_running else tr("Go on"))
        banner.bar.show_share(min(1, planner.rounds / planner.goal))
