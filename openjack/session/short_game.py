"""A short game at the table: a visit of the tour, a day's shoe or a kiosk's challenge."""

from collections.abc import Callable, Sequence
from functools import partial

from openjack.model import Action
from openjack.model.cards import full_counts
from openjack.model.events import Event, ShoeChanged
from openjack.session.betting import is_possible, place_bet
from openjack.session.commands import BetScreen, Command, UiCommand
from openjack.session.host import Host, ShortGameEnded
from openjack.session.messages import Prompt, Refused, ScoreSoFar
from openjack.session.session import RESULT_MS, Session
from openjack.session.settings import Settings
from openjack.session.solver import score_of
from openjack.session.tables import BUILT_IN
from openjack.session.view import ASKS_FOR_ENDING, BEFORE_ENDING, TableControls, ViewState
from openjack.storage.store import Store
from openjack.training.short_games import ShortGame, ShortGamePlay, ShortScore


class ShortGameSession(Session):
    """Plays with no coach, and saves each move before it is shown.

    `scored` hears of the result as soon as the last round has landed, and gives the ending, which
    is sent a moment later.
    """

    def __init__(
        self,
        host: Host,
        store: Store,
        short: ShortGame,
        scored: Callable[[ShortGame, ShortScore], ShortGameEnded],
    ) -> None:
        self._host, self._store, self._scored = host, store, scored
        self.play = ShortGamePlay(short)
        controls = TableControls(instead_of_betting=(Action.DEAL,) if short.has_flat_bets else None)
        super().__init__(host.send, self.play.game.table(), ViewState(controls=controls))
        self._ending: ShortGameEnded | None = None
        self._is_scoring = self._wants_ending = False
        self._show_progress()

    @property
    def short(self) -> ShortGame:
        return self.play.short

    def enter(self) -> None:
        super().enter()
        self.rest()

    def follow(self, settings: Settings) -> None:
        # A challenge is at the chosen table, less its further bets.
        tables = (*BUILT_IN, settings.chosen_table._replace(rules=self.state.rules))
        self._show(self.view._replace(pace=settings.pace, tables=tables, theme=settings.theme))

    def handle(self, command: Command) -> None:
        if self.busy:
            return
        if self.play.is_over:
            if command in (Action.DEAL, UiCommand.FINISH):
                self._end()
        elif isinstance(command, UiCommand):
            if command is UiCommand.HINT:
                self._alert(Prompt.NO_HINTS)
        elif self.short.has_flat_bets and not isinstance(command, Action):
            self._alert(Prompt.FLAT_BETS)
        elif not is_possible(command, self.state):
            self._alert(Refused(command, self.state))
        elif isinstance(command, BetScreen):
            self._send(command)
        elif isinstance(command, Action):
            if command is Action.DEAL and self.play.has_a_shoe_each_round:
                self.state = self.state.after(ShoeChanged(full_counts(self.state.rules.decks)))
            self._show(self.view._replace(prompt=None, thinking=False))
            self._save_and_play(self.play.act(command))
        else:
            self._save_and_play([place_bet(command, self.state, self.play.game)])

    def rest(self) -> None:
        super().rest()
        if self.play.is_over:
            self._show(self.view._replace(controls=BEFORE_ENDING, prompt=Prompt.LAST_ROUND_OVER))
            self._host.clock.later(RESULT_MS, self._end)
            if not self._is_scoring:
                self._is_scoring = True
                self._host.worker.ask(score_of, self.short, self._take_score)
        elif self.short.rounds and not (self.state.deciding or self.view.prompt):
            self._show(self.view._replace(thinking=True))
            self._host.worker.ask(score_of, self.short, partial(self._show_score, self.short))

    def _save_and_play(self, events: Sequence[Event]) -> None:
        if self.short.number:
            self._store.save_short_game(self.short, self.play.game, events)
        self._show_progress()
        self._play(events)

    def _show_progress(self) -> None:
        is_unsaved = bool(self.short.number and self._store.trouble)
        self._show(self.view._replace(short=self.short, unsaved=is_unsaved))

    def _show_score(self, short: ShortGame, score: ShortScore) -> None:
        if short.rounds == self.short.rounds:
            so_far = ScoreSoFar(*score.result[:2]) if score.tally.decisions else None
            self._show(self.view._replace(prompt=so_far, thinking=False))

    def _take_score(self, score: ShortScore) -> None:
        self._ending = self._scored(self.short, score)
        if self._wants_ending:
            self._end()

    def _end(self) -> None:
        self._wants_ending = True
        if self._ending:
            self._show(self.view._replace(controls=ASKS_FOR_ENDING))
            self._send(self._ending)
