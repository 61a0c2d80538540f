"""The export flags, in a process with no display."""

import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from fractions import Fraction
from itertools import pairwise
from unittest.mock import Mock

import av
import openpyxl
import pytest
from PySide6.QtCore import QSize

from openjack.app.settings_file import SettingsFile
from openjack.cli import exports
from openjack.cli.flags import parse_flags
from openjack.model import Rules
from openjack.model.record import Replay
from openjack.model.recorded_game import RecordedGame
from openjack.recording.capture import Shot
from openjack.recording.files import VideoFile
from openjack.recording.mp4 import Mp4Writer
from openjack.recording.table_renderer import TableRenderer
from openjack.session.settings import Settings
from openjack.session.tables import BUILT_IN, COPY_IDS, ThemeName
from openjack.session.view import Mode, ViewState
from openjack.storage import history_export
from openjack.storage.store import Store
from openjack.widgets.stage import Stage
from tests.support.histories import fill
from tests.support.playing import play
from tests.support.program import assert_refused, launch, run
from tests.support.reference import reference_file
from tests.support.stored_files import (
    FIXTURES,
    LOSS,
    NAME,
    WIN,
    act,
    as_released,
    ask,
    change_rows,
    contents,
    copy_of_fixture,
    die_in_play,
    full_disk,
    posix_only,
    spoil_round,
    sql,
    stored,
)
from tests.support.video import DecodedVideo, boxes, pixels, worst_patch

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "QT_QPA_FONTDIR")
SMALL = ("--size", "640x360")


def no_display():
    return {name: value for name, value in os.environ.items() if name not in _DISPLAYS}


def export(data, target, *more):
    flag = "--export-video" if target.suffix in (".mp4", ".gif") else "--export-history"
    return run("--data-dir", data, flag, target, *more, env=no_display())


def exported(data, target, *more):
    result = export(data, target, *more)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    return target


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture
def data(tmp_path):
    (folder := tmp_path / "données 牌 #1?%20"[: -4 if os.name == "nt" else None]).mkdir()
    return folder


@pytest.fixture
def out(tmp_path):
    (folder := tmp_path / "вывод é").mkdir()
    return folder


def test_json_lines_are_those_of_the_reference(data, out):
    wanted = lines_of(reference_file("rounds.jsonl"))[:150]
    began = datetime.now(UTC).replace(microsecond=0)
    with closing(Store(data / NAME)) as store:
        for line in wanted:
            fields = {name: line.pop(name) for name in ("decks", "hit_soft_17", "surrender")}
            game = RecordedGame(Rules(**fields), line["bankroll"], 0, line["cards"])
            game.set_bet(line["bet"])
            store.begin_game(game)
            actions = [step["action"] for step in line.pop("steps")]
            act(store, game, " ".join(["deal", *actions]))
            rules = vars(game.record.rules) | {"blackjack_pays": "3:2", "side_bets": []}
            line |= {"bets": [line["bet"]], "side_bets": [], "side_net": 0, "others": []}
            line["hands"] = [hand | {"spot": 0} for hand in line["hands"]]
            line |= {"game": store.game_number, "rules": rules, "actions": actions, "mode": "free"}
    found = lines_of(exported(data, out / "история.jsonl"))
    assert all(began <= datetime.fromisoformat(line.pop("time")) for line in found)
    assert found == wanted


def test_amounts_are_plain_numbers_and_a_round_in_play_is_left_out(data, out):
    with closing(Store(data / NAME)) as store:
        game = RecordedGame(Rules.classic(), seed=1, cards=f"AS 9D KH 8C {WIN}")
        game.set_bet(5)
        store.begin_game(game)
        act(store, game, "deal deal")
    (line,) = exported(data, out / "a.jsonl").read_text(encoding="utf-8").splitlines()
    assert '"bet": 5,' in line and '"net": 7.5, "bets": [5],' in line
    assert Rules(**json.loads(line)["rules"] | {"blackjack_pays": Fraction(3, 2)}) == game.rules


def test_the_csv_has_a_row_a_round_and_nothing_that_a_spreadsheet_misreads(data, out):
    path = stored(data, f"8S TD 8H TC TH 9H {WIN} {LOSS}", "deal split stand stand deal stand deal")
    change_rows(path, "rounds", time=lambda _: 86400)
    target = exported(data, out / "a.CSV")
    with target.open(encoding="ascii", newline="") as file:
        split, win = csv.DictReader(file, strict=True)
    assert (split["hands"], split["hand_nets"]) == ("8S TH | 8H 9H", "[-100, -100]")
    assert (split["net"], win["bankroll"], win["actions"]) == ("-200", "800", "stand")
    assert (win["time"], win["blackjack_pays"]) == ("1970-01-02 00:00:00", "3 to 2")
    formulas = [cell for cell in split.values() if cell.startswith(("=", "+", "-", "@"))]
    assert formulas == ["-200"]
    assert target.read_bytes().count(b"\r\n") == 3


def test_a_language_changes_a_clip_and_no_data(data, out):
    def files(name, *flags):
        rows, clip = out / f"{name}.csv", out / f"{name}.gif"
        more = "--export-video", clip, "--style", "clip", "--size", "180x180"
        assert export(data, rows, *more, *flags).returncode == 0
        return rows.read_bytes(), clip.read_bytes()

    fill(data, 1)
    SettingsFile(data / "settings.ini").save(Settings(language="de"))
    english, stored = files("a", "--language", "en"), files("b")
    assert english[0] == stored[0] and english[1] != stored[1]


def test_an_empty_history_has_no_rows_and_no_video(tmp_path, out):
    absent = tmp_path / "absent"
    assert exported(absent, out / "a.jsonl").read_bytes() == b""
    assert exported(absent, out / "a.csv").read_text(encoding="utf-8").count("\n") == 1
    assert not absent.exists()
    stored(absent, WIN, "deal")
    assert_refused(export(absent, out / "a.mp4"), "empty")
    assert len(list(out.iterdir())) == 2


def test_a_draft_is_made_in_the_very_folder_and_so_gets_its_rights(data, out, monkeypatch):
    """On Windows a file keeps the rights of the folder that it was made in."""
    drafts, write = [], history_export.write_csv
    monkeypatch.setattr(
        history_export, "write_csv", lambda rows, to: (drafts.append(to), write(rows, to))
    )
    flags = parse_flags(["--data-dir", str(data), "--export-history", str(out / "a.csv")])
    exports.export(flags, Mock(came=False))
    (out / "plain").touch()
    assert [draft.parent for draft in drafts] == [out]
    assert (out / "a.csv").stat().st_mode == (out / "plain").stat().st_mode


def test_an_export_after_a_kill_has_every_round_and_changes_nothing(data, out):
    die_in_play(data / NAME, 4)
    before = contents(data)
    assert len(lines_of(exported(data, out / "a.jsonl"))) == 4
    assert contents(data) == before


def test_an_export_works_while_the_game_is_being_played(data, out):
    copy_of_fixture(data)
    with launch("--data-dir", data, keys=["Return", "S", "N"]) as game:
        try:
            assert len(lines_of(exported(data, out / "a.jsonl"))) >= 30
            assert game.poll() is None
        finally:
            game.kill()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--export-history taken.csv", "exists"),
        ("--export-video taken.mp4", "exists"),
        ("--export-video a.mp4 --export-history taken.csv", "exists"),
        ("--export-history a.txt", "a.txt"),
        ("--export-video a.avi", "a.avi"),
        ("--export-history nowhere/a.csv", "nowhere"),
        (f"--export-video {'a' * 300}.mp4", "cannot write"),
        ("--export-video a.mp4 --size big", "--size"),
        ("--export-video a.mp4 --size 359x480", "too small"),
        ("--export-video a.mp4 --size 3842x2160", "too large"),
        ("--export-video a.mp4 --last 0", "--last"),
        ("--export-video taken.gif", "exists"),
        ("--export-video a.gif --last 11", "at most 10 rounds"),
        ("--export-video a.gif --size 179x400", "too small"),
        ("--export-video a.mp4 --style film", "--style"),
        ("--export-video a.mp4 --style table --quiz", "--quiz"),
        ("--export-video a.mp4 --style table --title Hi", "--title"),
        (f"--export-video a.mp4 --title {'é' * 101}", "100"),
        ("--export-history a.csv --quiz", "--export-video"),
        ("--record a.gif", ".mp4"),
        ("--export-history a.csv --last 2", "--export-video"),
        ("--export-history a.csv --seed 1", "--seed"),
    ],
    ids=lambda text: text[:50],
)
def test_a_refusal_is_one_line_and_writes_nothing(data, out, arguments, cause):
    copy_of_fixture(data)
    for name in ("taken.csv", "taken.mp4", "taken.gif"):
        (out / name).write_text("mine")
    command = ["--data-dir", data, *(out / a if "." in a else a for a in arguments.split())]
    assert_refused(run(*command), cause)
    assert contents(out) == dict.fromkeys(("taken.csv", "taken.mp4", "taken.gif"), b"mine")


UNREADABLE = {
    "newer": (lambda path: sql(path, "PRAGMA user_version = 3"), "a.csv", "newer"),
    "garbage": (lambda path: path.write_bytes(b"x" * 9000), "a.mp4", "cannot read"),
    "cards": (lambda path: sql(path, "UPDATE rounds SET cards = 'AS'"), "a.mp4", "damaged"),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_file_that_cannot_be_read_is_named_and_left_where_it_is(data, out, kind):
    damage, name, cause = UNREADABLE[kind]
    damage(copy_of_fixture(data))
    before = contents(data)
    assert_refused(export(data, out / name), cause, status=1)
    assert (contents(data), contents(out)) == (before, {})


@pytest.mark.parametrize("version", [1, 2])
def test_an_export_writes_all_that_it_can_read_and_names_the_rest(data, out, version):
    path = copy_of_fixture(data, version)
    whole = lines_of(exported(data, out / "whole.jsonl"))
    sql(path, "UPDATE rounds SET time = 1 << 60 WHERE sequence IN (7, 20, 21)")
    before = contents(data)
    assert_refused(export(data, out / "a.jsonl"), "damaged", "3 rounds (7, 20-21)", status=1)
    assert lines_of(out / "a.jsonl") == whole[:6] + whole[7:19] + whole[21:]
    assert contents(data) == before
    Store(path).close()
    assert lines_of(exported(data, out / "salvaged.jsonl")) == lines_of(out / "a.jsonl")


def test_an_export_says_when_it_cannot_tell_how_the_history_ended(data, out):
    spoil_round(copy_of_fixture(data, 1), 30)
    result = export(data, out / "a.jsonl")
    rounds = len(lines_of(out / "a.jsonl"))
    assert 15 < rounds < 30
    assert_refused(result, f"any after round {rounds}", status=1)


def test_a_video_leaves_out_a_damaged_round(data, out):
    sql(copy_of_fixture(data), "UPDATE rounds SET net = 1 WHERE sequence = 29")
    assert_refused(export(data, out / "a.mp4", "--last", 2, *SMALL), "round 29", status=1)
    assert 3 < DecodedVideo(out / "a.mp4").seconds < 9


def test_the_first_format_is_exported_as_it_was_before_and_after_its_upgrade(data, out):
    for name in (NAME, f"{NAME}-wal"):
        shutil.copy(FIXTURES / "killed-v1" / name, data)
    for stage in ("before", "after"):
        before = contents(data)
        for kind in ("csv", "jsonl"):
            as_it_was = (FIXTURES / "killed-v1" / f"exported.{kind}").read_bytes()
            now = exported(data, out / f"{stage}.{kind}").read_bytes()
            assert as_released(kind, now) == as_it_was
        assert contents(data) == before
        Store(data / NAME).close()
    assert ask(data / NAME, "PRAGMA user_version") == [(2,)]


def test_an_export_is_not_mixed_with_a_stale_log(data, out):
    die_in_play(data / NAME, 4)
    copy_of_fixture(data)
    assert len(lines_of(exported(data, out / "a.jsonl"))) == 30


def test_a_workbook_has_the_cells_of_the_csv_with_their_types(data, out):
    with closing(Store(data / NAME)) as store:
        game = RecordedGame(Rules.classic(), seed=1, cards="AS 9D KH 7C 8S TD 8H TC TH 9H")
        game.set_bet(5)
        store.begin_game(game)
        act(store, game, "deal deal split stand stand")
    change_rows(data / NAME, "rounds", time=lambda _: 86400, dealer=lambda text: f"=1+{text}")
    (sheet,) = openpyxl.load_workbook(exported(data, out / "牌.XLSX"))
    names, *rows = sheet.values
    with exported(data, out / "a.csv").open(encoding="ascii", newline="") as file:
        assert [list(map(str, row)) for row in (names, *rows)] == [
            [cell or "None" for cell in row] for row in csv.reader(file)
        ]
    blackjack = dict(zip(names, sheet[2], strict=True))
    assert (blackjack["net"].value, blackjack["time"].value) == (7.5, datetime(1970, 1, 2))
    types = {name: blackjack[name].data_type for name in ("bet", "time", "dealer", "surrender")}
    assert types == {"bet": "n", "time": "d", "dealer": "s", "surrender": "b"}


def test_a_history_too_long_for_a_sheet_is_refused_at_once(data, out):
    path, rounds = copy_of_fixture(data), history_export.MOST_ROUNDS_A_SHEET + 1
    change_rows(path, "saved", last_round=lambda _: rounds)
    assert_refused(export(data, out / "a.xlsx"), "1,048,576", ".csv")
    assert contents(out) == {}


@pytest.mark.parametrize(
    "target",
    [("a.jsonl",), ("a.xlsx",), ("a.mp4", *SMALL), ("a.mp4", "--quiz", *SMALL), ("a.gif",)],
)
def test_a_full_disk_leaves_no_half_file(data, out, target):
    copy_of_fixture(data)
    with full_disk(4000):
        result = export(data, out / target[0], *target[1:])
    assert_refused(result, "too large", status=1)
    assert contents(out) == {}


def test_a_disk_that_fills_as_a_workbook_is_finished_leaves_no_traceback(data, out):
    stored(data, WIN, "deal stand")
    with full_disk(3000):
        result = export(data, out / "a.xlsx")
    assert_refused(result, "too large", status=1)
    assert contents(out) == {}


def picture_of(state, size):
    stage = Stage(state)
    stage.show_view(ViewState(Mode.VIDEO))
    stage.setGeometry(100, 100, *size)
    stage.show()
    stage.setFocus()
    picture = pixels(stage.grab())
    stage.close()
    return picture


@pytest.mark.parametrize(("size", "last"), [((640, 360), 1), ((360, 640), 99)])
def test_a_video_runs_from_the_bet_to_the_result_at_60_frames_a_second(qapp, data, out, size, last):
    path = stored(data, f"AS 9D KH 8C {LOSS} {WIN}", "deal deal stand deal")
    (data / "settings.ini").write_text("[options]\npace=instant\nsound=off\n")
    with closing(Store(path)) as store:
        replays = [Replay(row.record) for row in store.rounds(1, 2)[-last:]]
    before = contents(data)
    target = exported(data, out / "牌.mp4", "--size", "{}x{}".format(*size), "--last", last)
    decoded = DecodedVideo(target)
    assert (decoded.size, decoded.codecs, contents(data)) == (size, ["h264", "aac"], before)
    assert {round(60 * (later - one), 6) for one, later in pairwise(decoded.times)} == {1}
    with av.open(str(target)) as container:
        (video,), (audio,) = container.streams.video, container.streams.audio
        assert (video.average_rate, video.guessed_rate, video.codec_context.framerate) == (60,) * 3
        assert abs(audio.duration * audio.time_base - len(decoded.frames) / 60) < 0.05
    assert boxes(target) == ["ftyp", "moov", "mdat"] and list(out.iterdir()) == [target]
    assert 0.7 < decoded.first_sound() < 2
    assert worst_patch(decoded.picture(0), picture_of(replays[0].opening, size)) < 12
    assert worst_patch(decoded.picture(-1), picture_of(replays[-1].ending, size)) < 12
    assert 4 < decoded.seconds / len(replays) < 6


def test_a_gif_is_of_the_table_and_640_wide_unless_the_flags_say_otherwise(qapp, data, out):
    with closing(Store(stored(data, WIN, "deal stand"))) as store:
        (row,) = store.rounds(1, 1)
    table = DecodedVideo(exported(data, out / "牌.gif", "--last", 99))
    assert (table.size, table.codecs) == ((640, 360), ["gif"])
    assert worst_patch(table.picture(), picture_of(Replay(row.record).ending, table.size)) < 12
    assert DecodedVideo(exported(data, out / "a.gif", "--size", "321x181")).size == (321, 181)


def test_a_title_or_a_quiz_makes_a_clip_and_the_form_of_a_title_does_not_matter(data, out):
    stored(data, WIN, "deal stand")

    def gif(name, *flags):
        return exported(data, out / f"{name}.gif", "--size", "180x320", *flags).read_bytes()

    titled = gif("a", "--title", " Cafe\N{COMBINING ACUTE ACCENT}\r\n <b>牌 ")
    assert titled == gif("b", "--style", "CLIP", "--title", "Café <b>牌")
    assert titled != gif("c", "--style", "clip") != gif("d", "--quiz")
    assert DecodedVideo(out / "d.gif").seconds > DecodedVideo(out / "c.gif").seconds + 4


def test_a_clip_has_the_theme_of_the_players_own_table(data, out):
    own = BUILT_IN[0].copied(COPY_IDS[0], "Mine")._replace(theme=ThemeName.SAPPHIRE)
    SettingsFile(data / "settings.ini").save(Settings(copies=(own,)))
    with closing(Store(data / NAME)) as store:
        store.begin_game(game := RecordedGame(own.rules, cards=WIN))
        act(store, game, "deal stand")
    before = contents(data)
    clip = DecodedVideo(exported(data, out / "a.gif", "--style", "clip", "--size", "180x320"))
    red, green, blue = clip.picture()[150, 10]
    assert blue > green + 30 > red and contents(data) == before


def states_in_a_video(qapp, delay=0):
    """The table in each frame of a won round, on a machine that stalls for `delay` seconds."""
    game = RecordedGame(cards=WIN)
    play(game, "stand")
    frames = TableRenderer([game.record], 1, QSize(640, 360)).frames(60)
    (stage,) = (w for w in qapp.topLevelWidgets() if isinstance(w, Stage) and w.isVisible())
    time.sleep(delay)
    states = [stage.director.state for _ in frames]
    stage.close()
    return states


def test_the_last_result_is_held_for_two_seconds(qapp):
    assert abs(sum(state.net is not None for state in states_in_a_video(qapp)) - 120) <= 2


def test_a_slow_machine_makes_the_same_video(qapp):
    assert states_in_a_video(qapp, delay=0.4) == states_in_a_video(qapp)


def test_the_largest_video_claims_a_level_that_can_hold_it(qapp, out):
    file, size = VideoFile(out / "a.mp4"), QSize(3840, 2160)
    with closing(Mp4Writer(file, size)) as writer:
        writer.add_frame(Shot(size, []), 0)
    file.finish()
    with av.open(str(file.path)) as container:
        assert container.streams.video[0].codec_context.level == 52


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_terminal_shows_progress_and_a_signal_leaves_no_half_file(data, out, number):
    fill(data, 20)
    terminal, its_end = os.openpty()
    flags = ["--data-dir", data, "--export-video", out / "a.mp4", "--last", "20", *SMALL]
    with subprocess.Popen([sys.executable, "-m", "openjack", *flags], stderr=its_end) as process:
        os.close(its_end)
        shown = b""
        while b"Exporting: 1%" not in shown:
            shown += os.read(terminal, 999)
        assert list(out.iterdir()) and not (out / "a.mp4").exists()
        process.send_signal(number)
        with suppress(OSError):
            while more := os.read(terminal, 999):
                shown += more
    os.close(terminal)
    assert (process.returncode, list(out.iterdir())) == (130, [])
    assert shown.rstrip().endswith(b"the export was cancelled")
    assert ask(data / NAME, "SELECT count(*) FROM rounds") == [(20,)]
