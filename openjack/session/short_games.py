"""Beginning, resuming and recording the short games."""

from datetime import date
from functools import partial

from openjack.model import Rules
from openjack.model.shoe import generator
from openjack.session.host import Host, ShortGameEnded
from openjack.session.learner import Learner
from openjack.session.play import PlaySession
from openjack.session.short_game import ShortGameSession
from openjack.session.tour import best_name
from openjack.storage.store import Store
from openjack.training.short_games import (
    GameMode,
    ShortGame,
    ShortGamePlay,
    ShortScore,
    daily_shoe,
    new_short_game,
)


class ShortGameManager:
    """Makes their sessions, on the free game's store, and keeps their results.

    A result is in the progress before its game leaves the store, so a kill between loses nothing.
    """

    def __init__(self, host: Host, play: PlaySession, learner: Learner, seed: int | None) -> None:
        self._host, self._play, self._learner, self._seed = host, play, learner, seed

    def at_table(self, mode: GameMode, name: str, rules: Rules) -> ShortGameSession:
        """The unfinished visit or challenge of this name, or else a new one."""
        source = generator(self._seed, mode, self._play.store.next_game_number)
        return self._begin(new_short_game(mode, name, rules, int(source.random() * 2**53)))

    def is_deciding(self, mode: GameMode, name: str) -> bool:
        """Whether that game is unfinished, and waits for a move."""
        short = self._play.store.short_games.find(mode, name)
        return bool(short and ShortGamePlay(short).game.table().deciding)

    def of_day(self, day: date) -> ShortGameSession:
        """That day's shoe. Once it has a result, it is practice."""
        short = daily_shoe(day)
        is_unfinished = self._play.store.short_games.find(*short[:2])
        is_practice = short.name in self._learner.progress.days and not is_unfinished
        if not is_practice:
            return self._begin(short)
        self._play.store.put_short_game_aside()
        return self.session_of(short)

    def session_of(self, short: ShortGame) -> ShortGameSession:
        store = self._play.store
        return ShortGameSession(self._host, store, short, partial(self._record, store))

    def _begin(self, new: ShortGame) -> ShortGameSession:
        # They are saved as a part of the free game, so there must be one.
        self._play.begin()
        store = self._play.store
        short = store.short_games.find(*new[:2]) or new._replace(number=store.next_game_number)
        session = self.session_of(short)
        store.save_short_game(short, session.play.game, ())
        return session

    def _record(self, store: Store, short: ShortGame, score: ShortScore) -> ShortGameEnded:
        progress, name = self._learner.progress, best_name(short.name)
        ended = ShortGameEnded(short, score, progress.bests.get(name))
        # The profile or the visitor may have changed while it was being scored.
        if store is self._play.store and short.number:
            if short.mode is GameMode.TOUR:
                self._learner.add_result(name, score.result)
            elif short.mode is GameMode.DAILY:
                self._learner.add_day(short.name, score.day)
            store.end_short_game(short)
        return ended
