"""The player's own game, which is saved before anything in it is shown."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from openjack.app.engine import Engine
from openjack.app.settings_manager import Preferences
from openjack.layout.button_rows import Manner
from openjack.model.events import Event, RoundStarted
from openjack.model.recorded_game import HostedGame
from openjack.model.table_state import Seen
from openjack.session.session import GameSitting, Seat
from openjack.session.settings import Settings
from openjack.storage.store import Store
from openjack.text.storage_notices import about_saving
from openjack.widgets.stage import Stage
from openjack.widgets.timers import one_shot_timer

_RETRY_MS = 5000


class Dealing(NamedTuple):
    """What the flags say about the shoe of the next round."""

    seed: int | None = None
    cards: str | None = None


class Play(QObject):
    """`begun` once there is a game to resume."""

    wished = Signal(object)  # Wish
    acting = Signal(object)  # Action

    def __init__(
        self,
        stage: Stage,
        seat: Seat,
        preferences: Preferences,
        store: Store,
        dealing: Dealing,
        manner: Manner,
    ) -> None:
        super().__init__(stage)
        self._stage, self._seat, self._preferences = stage, seat, preferences
        self._dealing, self._manner = dealing, manner
        self._retry = one_shot_timer(self, self._save_again, _RETRY_MS)
        self.turn_to(store)
        preferences.changed.connect(self._follow)

    def turn_to(self, store: Store) -> None:
        """Takes up the game that is saved there, if any."""
        self.store, self.begun = store, store.saved_game is not None
        self._host(self._dealt_as_asked(store.saved_game))
        # The settings file may have been edited since the game was saved.
        self._follow(self._preferences.settings)

    def go_back_to_last_save(self) -> None:
        """After an error, which may have left a move half made."""
        self._host(HostedGame.restored(self._last_saved))

    @property
    def seen(self) -> Seen:
        return self.sitting.engine.seen

    @property
    def has_been_played(self) -> bool:
        return self.sitting.engine.game.round is not None

    def new_game(self) -> None:
        # A game with no round yet is as good as new.
        if self.has_been_played:
            self.begun = False
            self._host(self._dealt_as_asked(None))
        self.resume()

    def resume(self) -> None:
        if not self.begun:
            self.begun = True
            self.store.begin_game(self.sitting.engine.game)
            self.tell_news()
        self.take_seat()

    def take_seat(self) -> None:
        if self._seat.sitting is not self.sitting:
            self._seat.give_to(self.sitting)

    def tell_news(self) -> None:
        while self.store.news:
            self._stage.notice.post(about_saving(self.store.news.pop(0)))
        if self.store.failing:
            self._retry.start()

    def _dealt_as_asked(self, game: HostedGame | None) -> HostedGame:
        game = game or HostedGame(self._preferences.settings.rules)
        if self._dealing != Dealing():
            game.set_next_shoe(*self._dealing)
        return game

    def _host(self, game: HostedGame) -> None:
        self._last_saved = game.snapshot()
        self.sitting = GameSitting(self._stage, self._manner, Engine(game))
        self.sitting.engine.decided.connect(self._save)
        self.sitting.wished.connect(self.wished)
        self.sitting.acting.connect(self.acting)

    def _save(self, events: tuple[Event, ...]) -> None:
        if any(isinstance(event, RoundStarted) for event in events):
            self._dealing = self._dealing._replace(cards=None)
        if self.begun:
            self.store.save(self.sitting.engine.game, events)
            self.tell_news()
        self._last_saved = self.sitting.engine.game.snapshot()

    def _save_again(self) -> None:
        self.store.flush()
        self.tell_news()

    def _follow(self, settings: Settings) -> None:
        if settings.rules != self._last_saved.next_rules:
            self.sitting.engine.set_rules(settings.rules)
