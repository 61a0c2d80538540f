"""Seeded random play, and data folders filled with it."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path

from openjack.model import Rules
from openjack.model.events import Event
from openjack.model.recorded_game import RecordedGame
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


def fill(folder: Path, rounds: int, seed: int = 1) -> Path:
    """Gives the file. Past the first hundred the rounds repeat, since only their bulk matters."""
    path = folder / "game.sqlite3"
    with closing(Store(path)) as store:
        game = RecordedGame(Rules(), seed=seed)
        store.begin_game(game)
        play_rounds(store, game, min(rounds, ROUNDS_PLAYED))
    with closing(sqlite3.connect(path)) as file, file:
        played = file.execute("SELECT * FROM rounds ORDER BY sequence").fetchall()
        for place in range(len(played), rounds):
            row = (place + 1, *played[place % len(played)][1:])
            file.execute(f"INSERT INTO rounds VALUES ({', '.join('?' * len(row))})", row)
    return path
