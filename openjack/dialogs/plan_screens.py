"""The controller of Plan."""

from typing import TYPE_CHECKING

from openjack.dialogs.stack import ScreenStack
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.coach.count_sums import Estimate
    from openjack.session.planner import Planner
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

    def open(self) -> None:
        from openjack.dialogs.plan import PlanScreen
        from openjack.session.planner import Planner

        self.close()
        # A round is stored before its last cards have landed.
        self._stage.director.finish()
        self._sessions.grader.catch_up()
        planner = self.planner = Planner(self._simulator, self._known, self._screens.refresh)
        screen = PlanScreen(self._stage, self._sessions, self._worker, planner)
        # A screen that is replaced does not hear that it closes.
        for gone in (screen.finished, screen.destroyed):
            gone.connect(lambda: planner.cancel())
        self._screens.push(screen)

    def close(self) -> None:
        """Stops any run."""
        if self.planner:
            self.planner.cancel()
