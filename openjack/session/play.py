"""The player's own game, which is saved before anything in it is shown."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from openjack.app.engine import Engine
from openjack.layout.button_rows import TableControls
from openjack.model.events import Event, RoundStarted
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import TableState
from openjack.session.session import GameSession, SessionSwitcher
from openjack.session.settings import Settings
from openjack.session.settings_manager import SettingsManager
from openjack.storage.store import Store
from openjack.text.storage_notices import storage_sentence
from openjack.widgets.stage import Stage
from openjack.widgets.timers import one_shot_timer

_RETRY_MS = 5000


class ShoeOverrides(NamedTuple):
    """What the flags say about the shoe of the next round."""

    seed: int | None = None
    cards: str | None = None


class PlaySession(QObject):
    """`begun` once there is a game to resume."""

    wished = Signal(object)  # UiCommand
    acting = Signal(object)  # Action

    def __init__(
        self,
        stage: Stage,
        sessions: SessionSwitcher,
        settings: SettingsManager,
        store: Store,
        dealing: ShoeOverrides,
        controls: TableControls,
    ) -> None:
        super().__init__(stage)
        self._stage, self._sessions, self._settings = stage, sessions, settings
        self._dealing, self._controls = dealing, controls
        self._retry = one_shot_timer(self, self._save_again, _RETRY_MS)
        self.use_store(store)
        settings.listeners.append(self._follow)

    def use_store(self, store: Store) -> None:
        """Takes up the game that is saved there, if any."""
        self.store, self.begun = store, store.saved_game is not None
        self._host(self._dealt_as_asked(store.saved_game))
        # The settings file may have been edited since the game was saved.
        self._follow(self._settings.current)

    def go_back_to_last_save(self) -> None:
        """After an error, which may have left a move half made."""
        self._host(RecordedGame.restored(self._last_saved))

    @property
    def state(self) -> TableState:
        return self.session.engine.state

    @property
    def has_been_played(self) -> bool:
        return self.session.engine.game.round is not None

    def new_game(self) -> None:
        # A game with no round yet is as good as new.
        if self.has_been_played:
            self.begun = False
            self._host(self._dealt_as_asked(None))
        self.resume()

    def resume(self) -> None:
        if not self.begun:
            self.begun = True
            self.store.begin_game(self.session.engine.game)
            self.post_notices()
        self.take_seat()

    def take_seat(self) -> None:
        if self._sessions.session is not self.session:
            self._sessions.give_to(self.session)

    def post_notices(self) -> None:
        while self.store.notices:
            self._stage.notice.post(storage_sentence(self.store.notices.pop(0)))
        if self.store.failing:
            self._retry.start()

    def _dealt_as_asked(self, game: RecordedGame | None) -> RecordedGame:
        game = game or RecordedGame(self._settings.current.rules)
        if self._dealing != ShoeOverrides():
            game.set_next_shoe(*self._dealing)
        return game

    def _host(self, game: RecordedGame) -> None:
        self._last_saved = game.snapshot()
        self.session = GameSession(self._stage, self._controls, Engine(game))
        self.session.engine.decided.connect(self._save)
        self.session.wished.connect(self.wished)
        self.session.acting.connect(self.acting)

    def _save(self, events: tuple[Event, ...]) -> None:
        if any(isinstance(event, RoundStarted) for event in events):
            self._dealing = self._dealing._replace(cards=None)
        if self.begun:
            self.store.save(self.session.engine.game, events)
            self.post_notices()
        self._last_saved = self.session.engine.game.snapshot()

    def _save_again(self) -> None:
        self.store.flush()
        self.post_notices()

    def _follow(self, settings: Settings) -> None:
        if settings.rules != self._last_saved.next_rules:
            self.session.engine.set_rules(settings.rules)
