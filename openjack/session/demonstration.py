"""The table playing itself by the chart."""

from openjack.coach.strategy import Strategy, situation_of
from openjack.model import Action
from openjack.model.recorded_game import RecordedGame
from openjack.session.host import Host
from openjack.session.messages import ChartMove
from openjack.session.session import Playback, Script
from openjack.session.settings import Settings
from openjack.session.solver import strategy_for
from openjack.session.tables import Table
from openjack.session.view import Mode, TableControls, ViewState


class DemonstrationSession(Playback):
    """A game that nobody plays and nothing saves. It goes on until another session enters."""

    thinking_ms = 1100

    def __init__(self, host: Host, game: RecordedGame, table: Table) -> None:
        game.refill = table.bankroll
        game.change_table(table.rules, table.company)
        view = ViewState(Mode.DEMONSTRATION, TableControls(hidden=True), tables=(table,))
        super().__init__(host.send, host.clock, game.table(), view)
        self._worker, self._game = host.worker, game

    def enter(self) -> None:
        super().enter()
        self._worker.ask(strategy_for, self._game.rules, self._begin)

    def follow(self, settings: Settings) -> None:
        self._show(self.view._replace(theme=settings.theme))

    def _begin(self, strategy: Strategy) -> None:
        self._game.chooser = strategy.choose
        if self.active:
            self._run(self._play_for_ever(strategy))

    def _play_for_ever(self, strategy: Strategy) -> Script:
        while True:
            action, remark = Action.DEAL, None
            if self.state.deciding:
                action = strategy.choose(self.state)
                remark = ChartMove(situation_of(self.state), action)
            self._show(self.view._replace(remark=remark))
            yield from self._press(action)
            yield from self._play_and_pause(self._game.act(action))
