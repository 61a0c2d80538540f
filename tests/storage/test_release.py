"""Seeded games, their stored form and their exports, against digests from the first release."""

import hashlib
import random
import sqlite3
from contextlib import closing
from fractions import Fraction

import pytest

from openjack.model import Rules
from openjack.model.recorded_game import RecordedGame
from openjack.storage import history_export
from openjack.storage.codec import RoundRow
from openjack.storage.store import Store
from tests.support.stored_files import as_released

TABLES = {
    "standard": Rules(),
    "classic": Rules.classic(),
    "harsh": Rules(
        decks=1, hit_soft_17=True, double_after_split=False, blackjack_pays=Fraction(6, 5)
    ),
    "to the last card": Rules(decks=1, surrender=True, cut=(0, 0)),
}
# Of the play, the saved game after each move, the history, and the two exports. These were taken
# from commit 2e36240. Those of the play must never change; the others may, with a new format.
DIGESTS = {
    "standard": "a2864934abf0 ba8515395b78 6c9a4fba2f2b 7b5a7ef0944c 28b94f0c76ba",
    "classic": "d26932a2774d fa553ff29d54 c3e57ea39ecc 0135a681ee3b fbeadc9dbb38",
    "harsh": "73b834f4f24e 9c05da47f45a 58fdd92b32c0 6ceacb8eef84 d4b0cd874373",
    "to the last card": "ae9fa02733b4 716811203266 b3a239eea9b7 9540933aefbd abb0050c1cc9",
}


def digest(value):
    data = value if isinstance(value, bytes) else repr(value).encode()
    return hashlib.sha256(data).hexdigest()[:12]


def digests(rules, folder):
    game, chance, path = RecordedGame(rules, seed=11), random.Random(11), folder / "game.sqlite3"
    play, saves = [], []
    with closing(Store(path)) as store:
        store.begin_game(game)
        with closing(sqlite3.connect(path)) as file:
            while store.last_sequence < 200:
                legal = sorted(game.legal_actions)
                # By random(), the one method whose output Python promises to keep.
                action = "split" if "split" in legal else legal[int(chance.random() * len(legal))]
                store.save(game, game.act(action))
                hands = [(*map(str, h.cards), str(h.wager), str(h.net)) for h in game.round.hands]
                amounts = game.bankroll, game.bet, game.round.net, game.round.insurance_net
                play.append((hands, *map(str, (*game.round.dealer.cards, *amounts))))
                saves += file.execute("SELECT game, state FROM saved")
            # The columns that the first release had.
            tables = {"games": "*", "rounds": ", ".join(RoundRow._fields[:16]), "resets": "*"}
            queries = (f"SELECT {columns} FROM {table}" for table, columns in tables.items())
            history = [file.execute(query).fetchall() for query in queries]
        history_export.write_csv(store.rounds(1, 200), folder / "csv")
        history_export.write_jsonl(store.rounds(1, 200), folder / "jsonl")
    exports = (as_released(name, (folder / name).read_bytes()) for name in ("csv", "jsonl"))
    return " ".join(map(digest, (play, saves, history, *exports)))


@pytest.mark.parametrize("table", TABLES)
def test_two_hundred_rounds_are_played_stored_and_exported_as_they_were(
    table, tmp_path, monkeypatch
):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)
    assert digests(TABLES[table], tmp_path) == DIGESTS[table]
