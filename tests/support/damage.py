"""Random damage to a history, and an audit of what the game makes of it."""

import json
import random
import shutil
import sqlite3
from contextlib import closing, suppress

from openjack.storage.codec import cells_of
from openjack.storage.contents import Contents
from openjack.storage.database import FAILURES, NewerFormat
from openjack.storage.history_export import write_history
from openjack.storage.notices import NoticeKind
from openjack.storage.rebuild import no_progress
from openjack.storage.salvage import salvaging
from openjack.storage.store import Store
from tests.support.histories import play_rounds
from tests.support.stored_files import NAME, begin

PAGE = 4096


def damaged(data, chance):
    """The bytes with up to three flipped bits or zeroed pages. Half the bits are in headers."""
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 2, 3))):
        page = chance.randrange(len(data) // PAGE) * PAGE
        if chance.random() < 0.3:
            data[page : page + PAGE] = bytes(PAGE)
        else:
            within = PAGE if chance.random() < 0.5 else 140 if page == 0 else 40
            data[page + chance.randrange(within)] ^= 1 << chance.randrange(8)
    return bytes(data)


def returned_whole(path, rounds, version):
    """The numbers of the `rounds` that SQLite returns as they were, by any plain query."""
    queries = [f"SELECT * FROM rounds ORDER BY sequence {order}" for order in ("ASC", "DESC")]
    queries += [f"SELECT * FROM rounds WHERE sequence = {row.sequence}" for row in rounds]
    originals, found = {tuple(cells_of(row) if version > 1 else row) for row in rounds}, set()
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
        file.text_factory = lambda text: text.decode(errors="replace")
        for query in queries:
            with suppress(*FAILURES):
                for cells in file.execute(query):
                    found |= {cells[0]} if cells in originals else set()
    return found


def finish_rebuild(store):
    """Does what the window does for a long history."""
    if store.rebuild_is_due:
        store.end_rebuild(store.begin_rebuild()(no_progress))


def read_through(store):
    for _ in range(2):
        finish_rebuild(store)
        rounds = store.rounds(1, store.last_sequence)
    return rounds


def audit_damage(original, rounds, version, folder, seed):
    """Damages a copy of the file, exports it, opens it and plays on. Returns the rounds lost."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    path, data = folder / NAME, damaged(original, random.Random(seed))
    path.write_bytes(data)
    readable = returned_whole(path, rounds, version)
    try:
        with salvaging(Contents(path)) as salvage:
            write_history(salvage, (), ".jsonl", folder / "export", no_progress)
    except NewerFormat:
        with closing(Store(path)) as store:
            assert [notice.kind for notice in store.notices] == [NoticeKind.NEWER]
        assert path.read_bytes() == data
        return 0
    assert path.read_bytes() == data
    exported = [json.loads(line) for line in (folder / "export").read_text().splitlines()]

    with closing(Store(path)) as store:
        kept = read_through(store)
        game = store.saved_game or begin(store)
        play_rounds(store, game, 1)
        finish_rebuild(store)
        assert not store.has_unsaved, store.notices
    assert {notice.kind for notice in store.notices} <= {NoticeKind.SALVAGED}, store.notices
    whole = {row.sequence for row in set(kept) & set(rounds)}
    assert readable <= whole, f"rounds {sorted(readable - whole)} could still be read"
    assert len(exported) == len(kept)
    for notice in store.notices[:1]:
        assert folder.joinpath(notice.detail).exists()
    if version > 1:
        assert len(whole) == len(kept), "a round was changed"
        told = sum(notice.losses.rounds for notice in store.notices)
        is_vague = any(notice.losses.perhaps_more for notice in store.notices)
        assert told == len(rounds) - len(kept) or is_vague, store.notices
        assert salvage.count - len(exported) == told or not salvage.last_is_certain

    with closing(Store(path)) as again:
        assert read_through(again)[:-1] == kept
        assert again.saved_game.snapshot() == game.snapshot()
    return len(rounds) - len(whole)
