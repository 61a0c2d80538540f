"""What History lists under each filter, against the rounds themselves."""

import pytest

from openjack.model.record import Replay
from openjack.model.recorded_game import RecordedGame
from openjack.session.history import BIGGEST, Filter, Listing
from openjack.storage.codec import LostRow
from openjack.storage.store import Store
from openjack.training.grading import grade
from tests.support.histories import fill, play_rounds
from tests.support.hosting import Hosted
from tests.support.stored_files import sql


def walked(listing, down):
    entries = []
    while page := listing.page(entries[-1] if entries else None, down=down):
        entries += page
    return entries if down else entries[::-1]


def expected(shown, rows):
    def hands(row):
        return Replay(row.record).ending.hands

    if shown in (Filter.WINS, Filter.LOSSES):
        sign = 1 if shown is Filter.WINS else -1
        signed = [row for row in reversed(rows) if sign * row.net > 0]
        return sorted(signed, key=lambda row: -abs(row.net))[:BIGGEST]
    is_listed = {
        Filter.ALL: lambda row: True,
        Filter.MISTAKES: lambda row: grade(row.record).mistakes,
        Filter.BLACKJACKS: lambda row: hands(row)[0].is_blackjack,
        Filter.SPLITS: lambda row: len(hands(row)) > 1,
    }[shown]
    return list(filter(is_listed, reversed(rows)))


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    """With some rounds in the file, and the latest waiting to go into it."""
    store, game = Store(tmp_path_factory.mktemp("data") / "game"), RecordedGame(seed=4)
    store.begin_game(game)
    play_rounds(store, game, 250)
    store.rebuild_is_due = True
    play_rounds(store, game, 100)
    assert len(store.waiting_rounds) == 100
    hosted = Hosted(store=store)
    hosted.grader.catch_up()
    hosted.settle()
    yield hosted
    hosted.sessions.close()


@pytest.mark.parametrize("shown", Filter)
def test_a_filter_lists_just_its_rounds_from_either_end(hosted, shown):
    listing = Listing(hosted.store, hosted.grader.cache, shown)
    wanted = expected(shown, hosted.store.rounds(1, 350))
    assert len(wanted) > 5
    assert walked(listing, down=True) == walked(listing, down=False) == wanted


@pytest.mark.parametrize("shown", list(Filter)[2:])
def test_a_filter_is_answered_from_an_index(hosted, shown):
    file, queries = hosted.store.read(lambda reader: reader.file), []
    file.set_trace_callback(queries.append)
    Listing(hosted.store, hosted.grader.cache, shown).page(None, down=True)
    file.set_trace_callback(None)
    ((*_, plan),) = file.execute(f"EXPLAIN QUERY PLAN {queries[0]}")
    assert f"INDEX {shown.name.lower()}" in plan


def test_lost_rounds_are_one_entry_even_if_listing_is_what_finds_them(tmp_path):
    path = fill(tmp_path, 30)
    hosted = Hosted(store=Store(path))
    sql(path, "UPDATE rounds SET net = 1 WHERE sequence BETWEEN 3 AND 28")
    listing = Listing(hosted.store, hosted.grader.cache, Filter.ALL)
    for down in (True, False):
        entries = walked(listing, down)
        assert ([each[0] for each in entries], entries[2]) == ([30, 29, 3, 2, 1], LostRow(3, 28))
    hosted.sessions.close()
