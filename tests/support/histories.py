"""Seeded random play, and data folders filled with it."""

import random
import sqlite3
from contextlib import closing
from itertools import chain
from pathlib import Path

from openjack.model import Rules
from openjack.model.events import Event
from openjack.model.recorded_game import RecordedGame
from openjack.storage import database
from openjack.storage.codec import RoundRow
from openjack.storage.migrations import FORMAT_VERSION, migrate
from openjack.storage.store import Store

ROUNDS_PLAYED = 100


def random_move(game: RecordedGame, chance: random.Random) -> tuple[Event, ...]:
    return game.act(chance.choice(sorted(game.legal_actions)))


def play_rounds(store: Store, game: RecordedGame, rounds: int) -> None:
    """Saves each move, until that many more rounds have ended."""
    goal = store.last_sequence + rounds
    chance = random.Random(goal)
    while store.last_sequence < goal:
        store.save(game, random_move(game, chance))


def unseeded(game: RecordedGame) -> RecordedGame:
    """The game with its shoe and no seed. The next launch would end a seeded shoe at random."""
    return RecordedGame.restored(game.snapshot()._replace(seed=None))


def fill(folder: Path, rounds: int, seed: int = 1, *, version: int = FORMAT_VERSION) -> Path:
    """Gives the file. Past the first hundred the rounds repeat, since only their bulk matters."""
    store, game = Store(), RecordedGame(Rules(), seed=seed)
    store.begin_game(game)
    play_rounds(store, game, min(rounds, ROUNDS_PLAYED))
    store.save(unseeded(game), ())
    contents, played = store.contents(), store.waiting_rounds
    assert contents.saved
    saved = contents.saved._replace(last_round=rounds)
    others = [row for row in contents.waiting if not isinstance(row, RoundRow)]
    rows = (played[place % len(played)]._replace(sequence=place + 1) for place in range(rounds))
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path := folder / "game.sqlite3")) as file, file:
        migrate(file, version)
        database.write(file, others)
        if version == 1:
            file.executemany(
                f"INSERT INTO rounds VALUES ({', '.join('?' * 16)})", (row[:16] for row in rows)
            )
            file.execute("INSERT INTO saved VALUES (?, ?)", saved[:2])
        else:
            database.write(file, chain(rows, [saved]))
    return path
