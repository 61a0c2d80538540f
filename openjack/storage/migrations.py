"""The file's tables, as one step for each version of the format. A new file takes every step."""

import sqlite3
from contextlib import closing
from functools import cache

from openjack.storage.codec import checksum

APPLICATION_ID = int.from_bytes(b"OJAK")
TABLES = ("games", "rounds", "resets", "saved", "lost")
# A query can use one of these indexes only if it spells the condition alike.
IS_SPLIT = "instr(actions, 'split')"
IS_BLACKJACK = f"""(instr(seats, '"blackjack":true') OR NOT {IS_SPLIT}
    AND (hands GLOB '??"A? [TJQK]?"*' OR hands GLOB '??"[TJQK]? A?"*'))"""


def _to_format_1(file: sqlite3.Connection) -> None:
    statements = f"""
CREATE TABLE games (number INTEGER PRIMARY KEY, time INTEGER NOT NULL, bankroll INTEGER NOT NULL);
CREATE TABLE rounds (
    sequence INTEGER PRIMARY KEY, game INTEGER NOT NULL, time INTEGER NOT NULL,
    rules TEXT NOT NULL, bankroll INTEGER NOT NULL, bet INTEGER NOT NULL,
    cards TEXT NOT NULL, actions TEXT NOT NULL,
    unseen TEXT NOT NULL, reshuffled_at INTEGER, stacked INTEGER NOT NULL, advised TEXT NOT NULL,
    hands TEXT NOT NULL, dealer TEXT NOT NULL, insurance_net INTEGER NOT NULL, net INTEGER NOT NULL
);
CREATE TABLE resets (
    number INTEGER PRIMARY KEY, game INTEGER NOT NULL, after_round INTEGER NOT NULL,
    time INTEGER NOT NULL, old_bankroll INTEGER NOT NULL, new_bankroll INTEGER NOT NULL
);
CREATE TABLE saved (game INTEGER PRIMARY KEY, state TEXT NOT NULL);
PRAGMA application_id = {APPLICATION_ID}"""
    _run(file, statements)


def _to_format_2(file: sqlite3.Connection) -> None:
    """Adds further seats, checksums, the list of lost rounds, and indexes for History's filters."""
    file.create_function("checksum_of", -1, lambda *values: checksum(values))
    statements = f"""
ALTER TABLE rounds ADD COLUMN seats TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN checksum INTEGER;
UPDATE rounds SET checksum = checksum_of(
    sequence, game, time, rules, bankroll, bet, cards, actions, unseen, reshuffled_at, stacked,
    advised, hands, dealer, insurance_net, net, seats
);
ALTER TABLE saved ADD COLUMN last_round INTEGER;
ALTER TABLE saved ADD COLUMN checksum INTEGER;
UPDATE saved SET last_round = (SELECT coalesce(max(sequence), 0) FROM rounds);
UPDATE saved SET checksum = checksum_of(game, state, last_round);
CREATE TABLE lost (first INTEGER PRIMARY KEY, last INTEGER NOT NULL, checksum INTEGER NOT NULL);
CREATE INDEX blackjacks ON rounds (sequence) WHERE {IS_BLACKJACK};
CREATE INDEX splits ON rounds (sequence) WHERE {IS_SPLIT};
CREATE INDEX wins ON rounds (net) WHERE net > 0;
CREATE INDEX losses ON rounds (-net) WHERE net < 0"""
    _run(file, statements)


_STEPS = (_to_format_1, _to_format_2)
FORMAT_VERSION = len(_STEPS)


def version_of(file: sqlite3.Connection) -> int:
    return int(file.execute("PRAGMA user_version").fetchone()[0])


def migrate(file: sqlite3.Connection, version: int = FORMAT_VERSION) -> None:
    """Brings an older or empty file up to this version, in one transaction."""
    with file:
        file.execute("BEGIN")
        for step in _STEPS[version_of(file) : version]:
            step(file)
        file.execute(f"PRAGMA user_version = {version}")


def columns_of(file: sqlite3.Connection) -> list[list[object]]:
    return [file.execute(f"PRAGMA table_info({table})").fetchall() for table in TABLES]


@cache
def columns_in(version: int) -> list[list[object]]:
    """What `columns_of` gives for a sound file of this version."""
    with closing(sqlite3.connect(":memory:")) as file:
        migrate(file, version)
        return columns_of(file)


def _run(file: sqlite3.Connection, statements: str) -> None:
    # Not by executescript, which would commit first.
    for statement in statements.split(";"):
        file.execute(statement)
