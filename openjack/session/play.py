"""The player's own game, saved before each move is shown."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from openjack.coach.counting import SYSTEMS
from openjack.model import Action, Rules
from openjack.model.events import BankrollReset, Event, RoundEnded, ShoeChanged, TableCleared
from openjack.model.recorded_game import RecordedGame, ShoeOverrides
from openjack.model.table_state import TableState, steps_of
from openjack.session.betting import is_possible, place_bet
from openjack.session.coaching import Coach
from openjack.session.commands import BetScreen, Command, UiCommand
from openjack.session.host import GameEnded, Host, Request
from openjack.session.messages import CountSoFar, Prompt, Refused
from openjack.session.session import RESULT_MS, Session
from openjack.session.settings import Settings
from openjack.session.solver import chart_move, strategy_for
from openjack.session.view import ASKS_FOR_ENDING, BEFORE_ENDING, TableControls, ViewState
from openjack.storage.store import Store

if TYPE_CHECKING:
    from openjack.training.casino import ShoeWatch

_RETRY_MS = 5000


class PlaySession(Session):
    """The game for chips, with its store and its coach. `can_resume` once a game has begun."""

    def __init__(
        self,
        host: Host,
        settings: Settings,
        store: Store,
        shoe: ShoeOverrides,
        controls: TableControls,
    ) -> None:
        opening = RecordedGame(settings.rules).table()
        super().__init__(host.send, opening, ViewState(controls=controls, seed=shoe.seed))
        self._host, self._settings, self._shoe = host, settings, shoe
        self._controls = controls
        # What follows a round that took the last chips. It is saved, but waits to be shown.
        self._refill: Sequence[Event] = ()
        self._coach = Coach(host.worker, self._show_coaching)
        self._retry = host.make_timer(self.save_again)
        self._looked_up: TableState | None = None
        self.watch: ShoeWatch | None = None  # Under casino conditions.
        # The rules whose chart is ready for the computer players, and a move that waits for it.
        self._charted: Rules | None = None
        self._waiting: tuple[Action, TableState] | None = None
        self.use_store(store)

    @property
    def has_been_played(self) -> bool:
        return self.game.round is not None

    @property
    def is_broke(self) -> bool:
        """Whether the table waits for `refill`."""
        return bool(self._refill)

    def use_store(self, store: Store) -> None:
        """Takes up the game that is saved there, or else a new one."""
        self.store, self.can_resume = store, store.saved_game is not None
        store.on_change = self.post_notices
        self._show_whether_saved()
        self._take_up(self._with_overrides(store.saved_game))
        # The settings file may have been edited since the game was saved.
        self.follow(self._settings)

    def begin(self) -> None:
        """Enters a new game in the store, once the player has left the menu for it."""
        if not self.can_resume:
            self.can_resume = True
            self.store.begin_game(self.game)
            self.post_notices()

    def new_game(self, change_table: Callable[[], object] = lambda: None) -> None:
        """Begins another game. A round in play is first stood on.

        `change_table` is called between the two games, so that the old one is not reset for it.
        """
        ended = GameEnded(self.store.game_number, is_broke=False)
        was_played = self.has_been_played
        if events := self.game.stand_to_the_end():
            self.store.save(self.game, events)
            ended = ended._replace(settled=self.game.table().net)
        is_unused, self.can_resume = self.can_resume and not self.has_been_played, False
        old_bankroll = self.game.bankroll
        change_table()
        self._take_up(self._with_overrides(None))
        # A game with no round yet can stand for the new one, in the history.
        if is_unused and self.game.bankroll == old_bankroll:
            self.can_resume = True
            self.store.save(self.game, ())
        self.begin()
        if was_played:
            self._host.send(ended)

    def refill(self) -> None:
        """Shows the new chips of a player who has gone broke, and has seen the ending."""
        if events := self._take_refill():
            self._play_and_watch([TableCleared(), *events])

    def save_again(self) -> None:
        """Tries again to save whatever is waiting."""
        self.store.flush()
        self.post_notices()

    def go_back_to_last_save(self) -> None:
        """Restores the game after an error, which may have left a move half made."""
        self._take_up(RecordedGame.restored(self._last_saved))
        self.follow(self._settings)

    def watch_shoe(self) -> None:
        """Begins casino conditions afresh from this table, or ends them, as the settings say."""
        self.watch, prompt = None, None
        if self.state.shows_totals == self._settings.casino:
            self.state = replace(self.state, shows_totals=not self._settings.casino)
        if self._settings.casino:
            from openjack.training.casino import ShoeWatch

            self.watch = ShoeWatch(SYSTEMS[self._settings.system], self.state, Random())
            is_dealt = bool(self.state.cards_on_table) and not self.state.shoe_is_new
            prompt = CountSoFar(self.watch.running_count, is_dealt)
        self._show(self.view._replace(prompt=prompt))

    def show_index_progress(self, share: float | None) -> None:
        if share != self.view.index_share:
            self._show(self.view._replace(index_share=share), self.view.alert)

    def consult_chart(self) -> None:
        """Notes that the player has seen this hand on the chart, which is advice like any other."""
        self._looked_up = self.state

    def post_notices(self) -> None:
        """Sends what the store has to tell, whichever session has the table."""
        while self.store.notices:
            self._host.send(self.store.notices.pop(0))
        self._show_whether_saved()
        if self.store.rebuild_is_due:
            self._host.send(Request.REBUILD)
        elif self.store.trouble and self.store.path:
            self._retry.start(_RETRY_MS)

    def enter(self) -> None:
        self._coach.forget()
        self._show_coaching()
        super().enter()
        self.rest()

    def handle(self, command: Command) -> None:
        """Takes a command. While cards move it is ignored, and not kept for later."""
        if self._refill and not self.busy and command in (Action.DEAL, UiCommand.FINISH):
            self._tell_of_going_broke()
        lacking = isinstance(command, UiCommand) and command not in self.view.controls.extras
        if self.busy or lacking or self._refill:
            return
        if not is_possible(command, self.state):
            self._alert(Refused(command, self.state))
        elif isinstance(command, Action) and self._lacks_chart:
            self._waiting = command, self.state
            self._ask_for_chart()
        elif command is Action.DEAL and self.watch and self.watch.question:
            self._send(Request.ASK_COUNT)
        elif isinstance(command, Action):
            if command is Action.DEAL and self.watch:
                self.watch.grade_bet(self.state, self._settings.ramp)
            self.game.counting = self._settings.counting
            was_right = self.watch and self.watch.was_just_right
            self._show(self.view._replace(prompt=Prompt.RIGHT_COUNT if was_right else None))
            advised = self.view.advice is not None or self._looked_up is self.state
            self._coach.judge(self.state, command)
            self._show_coaching()
            self._save_and_play(self.game.act(command, advised=advised))
            self._shoe = self._shoe._replace(cards=None) if command is Action.DEAL else self._shoe
        elif isinstance(command, BetScreen):
            self._send(command)
        elif not isinstance(command, UiCommand):
            self._save_and_play([place_bet(command, self.state, self.game)])
        elif command is UiCommand.HINT:
            self._coach.hint(self.state)
            self._show_coaching()
            self._send(Request.SAY_ADVICE)
        elif command is UiCommand.SAVE_VIDEO:
            self._send(Request.SAVE_VIDEO)

    def follow(self, settings: Settings) -> None:
        earlier, self._settings, table = self._settings, settings, settings.chosen_table
        self._coach.follow(settings)
        tables, shows_count = settings.tables_chosen_first, settings.count and not settings.casino
        counting = SYSTEMS[settings.system] if shows_count else None
        view = self.view._replace(pace=settings.pace, theme=settings.theme)
        self._show(view._replace(counting=counting, tables=tables))
        if (settings.casino, settings.system) != (earlier.casino, earlier.system):
            self.watch_shoe()
            if self.active and settings.casino != earlier.casino:
                self.enter()
        self.game.refill = table.bankroll
        if not self.can_resume and table != earlier.chosen_table:
            # No game has begun, so there is no bankroll to keep.
            self._take_up(self._with_overrides(None))
        elif not self.game.is_set_for(table.rules, table.company):
            self._save_and_play(self.game.change_table(table.rules, table.company))
        self._advise()

    def rest(self) -> None:
        super().rest()
        if self._refill:
            self._show(self.view._replace(controls=BEFORE_ENDING, prompt=Prompt.OUT_OF_CHIPS))
            self._host.clock.later(RESULT_MS, self._tell_of_going_broke)
        elif self.watch and self.watch.has_ended:
            self._show(self.view._replace(prompt=Prompt.KEEP_LAST_COUNT))
        self._advise()

    @property
    def _lacks_chart(self) -> bool:
        return bool(self.state.company) and self._charted != self.state.rules

    def _ask_for_chart(self) -> None:
        rules = self.state.rules
        self._host.worker.ask(strategy_for, rules, partial(self._take_chart, rules))

    def _take_chart(self, rules: Rules, strategy: object) -> None:
        self._charted, waiting, self._waiting = rules, self._waiting, None
        if waiting and self.active and waiting[1] is self.state:
            self.handle(waiting[0])

    def _advise(self) -> None:
        if self.active and not self.busy:
            if self._lacks_chart:
                self._ask_for_chart()
            self._coach.advise(self.state)
        self._show_coaching()

    def _show_coaching(self) -> None:
        coach, view = self._coach, self.view
        self._show(view._replace(advice=coach.marks, remark=coach.verdict, thinking=coach.thinking))

    def _with_overrides(self, game: RecordedGame | None) -> RecordedGame:
        table = self._settings.chosen_table
        if game is None:
            game = RecordedGame(table.rules, table.bankroll)
            game.change_table(table.rules, table.company)
        # A seed lasts for the launch that was given it.
        game.forget_seed()
        if self._shoe != ShoeOverrides():
            game.set_next_shoe(*self._shoe)
        return game

    def _take_up(self, game: RecordedGame) -> None:
        self._take_refill()
        self.game, self.state, self._last_saved = game, game.table(), game.snapshot()
        game.refill, game.chooser = self._settings.chosen_table.bankroll, chart_move
        self.watch_shoe()
        if self.active:
            self.enter()

    def _save_and_play(self, events: Sequence[Event]) -> None:
        self.refill()
        if self.can_resume:
            self.store.save(self.game, events)
            self.post_notices()
        self._last_saved = self.game.snapshot()
        shown = _before_refill(events)
        self._refill = events[shown:]
        self._play_and_watch(events[:shown])

    def _play_and_watch(self, events: Sequence[Event]) -> None:
        if self.watch:
            self.watch.follow(steps_of(events, self.state), self.game.record)
        self._play(events)
        if self.watch and any(isinstance(event, ShoeChanged) for event in events):
            self.watch_shoe()

    def _tell_of_going_broke(self) -> None:
        if self._refill:
            self._show(self.view._replace(controls=ASKS_FOR_ENDING))
            self._send(GameEnded(self.store.game_number, is_broke=True))

    def _take_refill(self) -> Sequence[Event]:
        events, self._refill = self._refill, ()
        if events:
            self._show(self.view._replace(controls=self._controls, prompt=None))
        return events

    def _show_whether_saved(self) -> None:
        if self.view.unsaved != (unsaved := self.store.trouble is not None):
            self._show(self.view._replace(unsaved=unsaved))


def _before_refill(events: Sequence[Event]) -> int:
    """How many of the events come before the refill of a bankroll that a round has emptied."""
    has_ended = False
    for place, event in enumerate(events):
        has_ended |= isinstance(event, RoundEnded)
        if has_ended and isinstance(event, BankrollReset) and event.old_bankroll < event.bankroll:
            return place
    return len(events)
