"""The controller of Plan."""

from copy import copy
from typing import TYPE_CHECKING

from openjack.dialogs.stack import ScreenStack
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.coach.count_sums import Estimate
    from openjack.session.planner import Chosen, Planner
    from openjack.training.plan import Style


class PlanScreens:
    """Opens Plan, importing it only then. Its runs have a worker to themselves, `simulator`."""

    def __init__(
        self,
        stage: Stage,
        screens: ScreenStack,
        sessions: SessionSwitcher,
        worker: Worker,
        simulator: Worker,
    ) -> None:
        self._stage, self._screens, self._sessions = stage, screens, sessions
        self._worker, self._simulator = worker, simulator
        self._known: dict[Style, Estimate] = {}
        self.planner: Planner | None = None
        # What Plan was last set to stays, until the player's own table or system changes.
        self._own: Chosen | None = None
        self._chosen: Chosen | None = None

    def open(self) -> None:
        from openjack.session.planner import Chosen, Planner

        self.close()
        now = self._sessions.settings.current
        own = Chosen(now.chosen_table, now.system, now.index_plays)
        if own != self._own or not self._chosen or self._chosen.table not in now.tables:
            self._own, self._chosen = own, copy(own)
        planner = self.planner = Planner(self._simulator, self._known, self._screens.refresh)
        # First, so that the chart is being derived while the screen is built.
        planner.run(self._chosen.style)
        # A round is stored before its last cards have landed.
        self._stage.director.finish()
        self._sessions.grader.catch_up()

        from openjack.dialogs.plan import PlanScreen

        screen = PlanScreen(self._stage, self._sessions, self._worker, planner, self._chosen)
        # A screen that is replaced does not hear that it closes.
        for gone in (screen.finished, screen.destroyed):
            gone.connect(lambda: planner.cancel())
        screen.finished.connect(lambda: self._tell_of_ramp(now.ramp))
        self._screens.push(screen)

    def close(self) -> None:
        """Stops any run."""
        if self.planner:
            self.planner.cancel()

    def _tell_of_ramp(self, earlier: tuple[int, ...]) -> None:
        """A ramp is in minimum bets, so one for another table may be a surprise at this."""
        from openjack.text.plan import ramp_changed

        now = self._sessions.settings.current
        if now.ramp != earlier:
            self._stage.notice.post(ramp_changed(now.chosen_table, now.ramp))
