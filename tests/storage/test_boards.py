"""The challenge's boards, and their file."""

import json
import random
import shutil
from datetime import date, timedelta

import pytest

from openjack.storage.boards import BoardEntry, Boards, BoardsFile, NewerBoards, initials_of
from tests.support.stored_files import FIXTURES

DAY = date(2026, 12, 29)
RANKED = (
    BoardEntry("OLD", 12, 12, -90_000, "2026-12-01"),
    BoardEntry("ÉMI", 9, 10, 500, "2026-12-29"),
    BoardEntry("TIE", 18, 20, 500, "2026-12-29"),
    BoardEntry("B", 9, 10, -750, "2026-12-29"),
    BoardEntry("LUK", 8, 10, 90_000, "2026-12-29"),
)


@pytest.fixture
def file(tmp_path):
    return BoardsFile(tmp_path)


def test_they_rank_by_accuracy_then_chips_then_who_came_first(file):
    for place in (4, 1, 3, 0, 2):
        file.add(RANKED[place])
    assert file.boards(DAY) == Boards(RANKED[1:], RANKED)
    assert file.boards(DAY + timedelta(1)) == Boards((), RANKED)
    assert file.path.read_text() == (FIXTURES / "kiosk-boards-v1.json").read_text()


def test_an_entry_is_removed_from_both_and_clearing_empties_them(file):
    shutil.copy(FIXTURES / "kiosk-boards-v1.json", file.path)
    file.remove(RANKED[1])
    assert file.boards(DAY) == Boards(RANKED[2:], (RANKED[0], *RANKED[2:]))
    file.clear()
    assert file.boards(DAY) == Boards()


def test_the_file_is_bounded_and_keeps_the_best(file, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    chance, every = random.Random(1), []
    for number in range(150):
        day = DAY + timedelta(number // 50)
        every.append(BoardEntry("ABC", chance.randrange(15), 14, number, day.isoformat()))
        file.add(every[-1])
        assert len(json.loads(file.path.read_text())["entries"]) <= 40
    boards = file.boards(day)
    for board, entries in zip(boards, (every[100:], every), strict=True):
        assert list(board) == sorted(entries, key=lambda each: (-each.right, -each.net))[:20]
    tenth = boards.today[9]
    assert boards.has_room_for(tenth._replace(net=tenth.net + 1)) and not boards.has_room_for(tenth)


@pytest.mark.parametrize(
    "text", ["", "[]", '{"version": 1, "entries": [[1, 2]]}', pytest.param("[" * 9999, id="deep")]
)
def test_a_spoilt_file_shows_as_empty_and_is_kept_at_the_next_entry(file, text):
    file.path.write_text(text)
    assert file.boards(DAY) == Boards()
    file.add(RANKED[1])
    assert file.boards(DAY).today == RANKED[1:2]
    assert file.path.with_name("kiosk-boards-unreadable-1.json").read_text() == text


def test_a_newer_releases_file_is_left_alone(file):
    file.path.write_text('{"version": 2}')
    with pytest.raises(NewerBoards):
        file.add(RANKED[0])
    assert file.path.read_text() == '{"version": 2}'


def test_initials_are_up_to_three_capitals():
    assert list(map(initials_of, ("a. b. c. d", "é1", "ßß", "<=>", "юля"))) == [
        "ABC",
        "É",
        "SSS",
        "",
        "ЮЛЯ",
    ]
