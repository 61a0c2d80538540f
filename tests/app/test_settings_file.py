from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from PySide6.QtCore import QByteArray

from openjack.app.settings_file import SettingsFile
from openjack.model import Rules
from openjack.session.settings import (
    GENERAL_OPTIONS,
    MAIN_RULES,
    OPTIONS,
    Pace,
    PlanNumbers,
    Preference,
    Settings,
)
from openjack.session.tables import Limits, Table, TableName, ThemeName
from openjack.storage.notices import NoticeKind, StorageNotice
from openjack.text.options import value_name
from tests.support.stored_files import FIXTURES

# Every later release must still read these files, so they are never rewritten.
FORMAT_1, FORMAT_2 = ((FIXTURES / f"settings-v{n}.ini").read_text(encoding="ascii") for n in (1, 2))
_HOUSE = {"hit_soft_17": True, "double_after_split": False, "blackjack_pays": Fraction(6, 5)}
# No value here is a default.
KEPT = Settings(
    table=TableName.CLASSIC,
    pace=Pace.FAST,
    volume=30,
    sound=False,
    standard=Rules(decks=2, surrender=True, **_HOUSE),
    classic=replace(Rules.classic(), decks=8, surrender=False, **_HOUSE),
)
GEOMETRY = QByteArray(bytes(range(256)))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.ini"


def holding(path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return SettingsFile(path)


def reopened(path):
    """A copy, since Qt would answer for the same path from its own cache."""
    return holding(path.with_name("copy.ini"), path.read_bytes())


def test_with_no_file_there_are_defaults_and_still_no_file(path):
    file = SettingsFile(path)
    assert file.load() == Settings(
        TableName.STANDARD, Pace.NORMAL, 70, True, Rules(), Rules.classic()
    )
    assert file.load_geometry().isEmpty()
    assert not path.exists()


def test_format_1_is_read(path):
    file = holding(path, FORMAT_1)
    assert file.load() == KEPT
    assert file.load_geometry().size() == 66


def test_format_2_is_read(path):
    file = holding(path, FORMAT_2)
    assert (file.load(), file.notices) == (KEPT, [])


def test_format_2_is_written(path, tmp_path):
    file = SettingsFile(path)
    assert file.save(KEPT)
    file.save_geometry(holding(tmp_path / "kept.ini", FORMAT_2).load_geometry())
    assert sections(path.read_text(encoding="ascii")) == sections(FORMAT_2)


def test_format_1_is_migrated_at_its_first_change_and_a_copy_is_kept(path):
    file = holding(path, FORMAT_1)
    assert (file.load(), file.notices, path.read_text()) == (KEPT, [], FORMAT_1)
    for _ in range(2):
        file.save_geometry(file.load_geometry())
    assert sections(path.read_text(encoding="ascii")) == sections(FORMAT_2)
    (copy,) = path.parent.glob("settings-*")
    assert (copy.name, copy.read_text()) == ("settings-before-upgrade-1.ini", FORMAT_1)


def test_a_newer_file_is_read_as_far_as_it_can_be_and_never_written(path):
    text = FORMAT_2.replace("version=2", "version=3") + "[later]\nthing=on\n"
    file = holding(path, text)
    assert (file.load(), file.notices) == (KEPT, [StorageNotice(NoticeKind.OPTIONS_NEWER)])
    file.save_geometry(GEOMETRY)
    assert (file.save(Settings()), path.read_text()) == (False, text)


@pytest.mark.parametrize("option", OPTIONS)
def test_every_value_is_taken_as_options_shows_it(tmp_path, option):
    group = "standard" if option in MAIN_RULES else "table1"
    header = "[options]" if option in GENERAL_OPTIONS else f"[options]\ntable={group}\n[{group}]"
    for number, value in enumerate(OPTIONS[option].values()):
        line = f"{option.replace('_', ' ').title()} = {value_name(option, value)}"
        file = holding(tmp_path / f"{number}.ini", f"{header}\n{line}\n")
        assert (file.load().value(option), file.notices) == (value, []), line


def test_nought_and_one_are_off_and_on_unless_they_are_numbers(path):
    text = "[options]\nsound=0\ncount=1\nvolume=0\ncoach=0\n[standard]\ndecks=1\n"
    file = holding(path, text)
    assert file.load() == Settings(sound=False, count=True, volume=0, standard=Rules(decks=1))
    assert file.notices == []


@pytest.mark.parametrize("line", ["pace=brisk", "volume=35%", "volum=30", "what is this", 'a="b'])
def test_a_notice_names_what_is_not_understood(path, line):
    file = holding(path, f"[options]\ncount=on\n# mine\n; pace=fast\n{line}\n")
    assert file.load() == Settings(count=True)
    assert file.notices == [StorageNotice(NoticeKind.OPTIONS_NOT_UNDERSTOOD, f"“{line}”")]


UNREADABLE = {
    "UTF-16": FORMAT_2.encode("utf-16"),
    "binary": bytes(range(256)),
    "huge": FORMAT_2.encode() + b";" * 2**20,
    "open quote": FORMAT_2.replace("=", '="', 1).encode(),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_file_that_cannot_be_read_is_told_of_and_kept(path, kind):
    file = holding(path, UNREADABLE[kind])
    assert file.load() == Settings() and len(file.notices) == 1
    file.save_geometry(GEOMETRY)
    assert path.read_bytes() == UNREADABLE[kind]
    assert file.save(KEPT)
    what, where, _ = file.notices[-1]
    assert (what, Path(where).read_bytes()) == (NoticeKind.OPTIONS_KEPT, UNREADABLE[kind])
    assert reopened(path).load() == KEPT


def test_the_player_is_told_at_launch_and_a_kiosks_visitor_is_not(start, path):
    path.write_text("[options]\npace=brisk\n")
    assert start("--kiosk").notice == ""
    assert start().notice == "Not understood in settings.ini, and ignored: “pace=brisk”"


def sections(text):
    """Each system has its own order for them, and for the lines in each."""
    return sorted(sorted(section.splitlines()) for section in text.strip().split("\n\n"))


@pytest.mark.parametrize("option", OPTIONS)
def test_every_value_is_kept(tmp_path, option):
    for number, value in enumerate(OPTIONS[option].values()):
        path = tmp_path / str(number) / "settings.ini"
        assert SettingsFile(path).save(Settings().changed(option, value))
        assert reopened(path).load().value(option) == value


@pytest.mark.parametrize("table", TableName)
def test_each_table_has_its_own_house_rules(table):
    settings = Settings(table=table).changed("decks", 1)
    decks = {TableName.STANDARD: (1, 4), TableName.CLASSIC: (6, 1)}.get(table, (6, 4))
    assert (settings.standard.decks, settings.classic.decks) == decks
    assert settings.rules.decks == 1


def test_the_paces():
    assert [pace.card_ms for pace in Pace] == [750, 250, 100, 0]


@pytest.mark.parametrize(
    "bad",
    ["", "banana", "-1", "999", "1, 2", "né", "@Invalid()", "@Variant(x)", "@Size(1 2)"],
)
def test_a_bad_value_falls_back_alone(tmp_path, bad):
    lines, defaults, tried = FORMAT_1.splitlines(), Settings(), 0
    for number, line in enumerate(lines):
        if line.startswith("["):
            group = line.strip("[]")
        option = line.partition("=")[0]
        if option not in (*OPTIONS, "table"):
            continue
        if group == "options":
            expected = replace(KEPT, **{option: getattr(defaults, option)})
        else:
            default = getattr(getattr(defaults, group), option)
            expected = replace(KEPT, **{group: replace(getattr(KEPT, group), **{option: default})})
        text = "\n".join([*lines[:number], f"{option}={bad}", *lines[number + 1 :]])
        assert holding(tmp_path / f"{number}.ini", text).load() == expected, line
        tried += 1
    assert tried == 14


@pytest.mark.parametrize("bad", ["wide", "1, 2", "@Variant(x)"])
def test_a_bad_geometry_is_none(path, bad):
    file = holding(path, FORMAT_1.partition("geometry=")[0] + f"geometry={bad}\n")
    assert file.load_geometry().isEmpty()
    assert file.load() == KEPT


EDITS = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "capitals": str.upper,
    "spaces": lambda text: text.replace("=", " = ").replace(":", " : ").replace("\n", " \n  "),
    "true and false": lambda text: text.replace("=on", "=True").replace("=off", "=no"),
    "quotes": lambda text: text.replace("fast", '"fast"'),
    "comments": lambda text: "; mine\n# mine\n" + text.replace("fast", "fast ; for now"),
    "hash comments": lambda text: text.replace("fast", "fast # for now"),
    "stray line": lambda text: text.replace("pace", "what is this\npace"),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_file_edited_by_hand_is_read_and_can_be_changed(path, edit):
    file = holding(path, edit(FORMAT_1))
    assert file.load() == KEPT
    assert file.save(Settings())
    assert reopened(path).load() == Settings()
    assert path.read_bytes().lower().count(b"volume") == 1


def test_saving_keeps_the_geometry_and_unknown_keys(path):
    file = holding(path, "[later]\ncoach=on\n")
    file.save_geometry(GEOMETRY)
    file.save(KEPT)
    assert reopened(path).load_geometry() == GEOMETRY
    assert "coach=on" in path.read_text(encoding="ascii")


def test_each_save_says_whether_it_worked(tmp_path):
    folder = tmp_path / "folder"
    folder.touch()
    file = SettingsFile(folder / "settings.ini")
    assert not file.save(KEPT)
    folder.unlink()
    assert file.save(KEPT)
    assert reopened(file.path).load() == KEPT


def with_table(name):
    rules = Rules(hole_card="original-bets", early_surrender="all", charlie=6, penetration=0.6)
    rules = replace(rules, max_spots=2, side_bets=("perfect_pairs", "21+3"))
    table = Table("table3", name, rules, company=3, theme=ThemeName.CLARET)
    table = table.with_limits(Limits(7, 7000, 3, 12_000))
    counter = replace(KEPT, system="zen", index_plays=18, card_speed=4, casino=True)
    counter = replace(counter, plan=PlanNumbers(12_345, 60, 40, 8, 10), theme="neon")
    counter = replace(
        counter, language="pt_BR", text_size=175, large_indices=True, four_colours=True
    )
    counter = replace(counter, high_contrast=Preference.ON, reduced_motion=Preference.OFF)
    return replace(counter.with_copy(table), table=table.id, ramp=(1, 2, 3, 5, 8, 12))


OWN_TABLE = (FIXTURES / "settings-v2-table.ini").read_text(encoding="utf-8")


def test_a_players_table_is_read_and_written(path):
    file = holding(path.with_name("kept.ini"), OWN_TABLE)
    assert (file.load(), file.notices) == (with_table("Zoë’s, #1"), [])
    assert SettingsFile(path).save(file.load())
    assert sections(path.read_text(encoding="utf-8")) == sections(OWN_TABLE)


@pytest.mark.parametrize(
    "name", ["a, b", "a;b#c", '"x', "@Variant(x)", "[x]=y", "back\\slash", "澳门", "table1", "007"]
)
def test_a_tables_name_is_kept_as_it_was_typed(path, name):
    assert SettingsFile(path).save(with_table(name))
    file = reopened(path)
    assert (file.load(), file.notices) == (with_table(name), [])


def test_side_bets_and_computer_players_are_read_however_they_are_spelled(path):
    text = "[table1]\nside bets = Lucky Ladies, 21+3\n[London]\nComputer Players = 2\n"
    text += "[reno]\ncomputer_players=4\n[macau]\ncomputer_players=5\n[table2]\nside_bets=keno\n"
    file = holding(path, text)
    settings = file.load()
    assert settings.table_with("table1").rules.side_bets == ("21+3", "lucky_ladies")
    assert [settings.table_with(id).company for id in ("london", "reno", "macau")] == [2, 1, 0]
    assert file.notices[0].detail == "“computer_players=5”, “side_bets=keno”"
    file.save(settings.with_company("london", 0))
    assert reopened(path).load().table_with("london").company == 0


def test_a_deleted_table_leaves_the_file(path):
    file = holding(path, OWN_TABLE)
    file.save(file.load().without_copy("table3"))
    assert "table3" not in path.read_text(encoding="utf-8")


def test_a_table_can_be_written_by_hand(path):
    text = "[Options]\ntable = HOME game\n[Table1]\nName = Home Game\nMin Bet = 2,000\nCharlie=5\n"
    file = holding(path, text)
    table = file.load().chosen_table
    assert (table.name, table.limits, file.notices) == ("Home Game", (2000, None, 50, 2000), [])
    assert table.rules.charlie == 5


@pytest.mark.parametrize(
    ("good", "bad"),
    [("max_bet=7000", "max_bet=6"), ("bet_step=3", "bet_step=0"), ("charlie=6", "charlie=4")],
)
def test_an_impossible_line_of_a_table_is_named_and_falls_back_alone(path, good, bad):
    file = holding(path, OWN_TABLE.replace(good, bad))
    rules, wanted = file.load().rules, with_table("").rules
    name = bad.partition("=")[0]
    assert rules == replace(wanted, **{name: getattr(Rules(), name)})
    assert file.notices == [StorageNotice(NoticeKind.OPTIONS_NOT_UNDERSTOOD, f"“{bad}”")]


@pytest.mark.parametrize(
    ("typed", "is_understood"),
    [("1,2, 3  4 5 6 # mine", True), ("1 2 3", False), ("0 1 2 3 4 5", False), ("a lot", False)],
)
def test_a_ramp_is_six_numbers_of_units(path, typed, is_understood):
    file = holding(path, f"[options]\nramp={typed}\nSystem = Hi-Opt II\n")
    settings = file.load()
    assert settings.ramp == ((1, 2, 3, 4, 5, 6) if is_understood else Settings().ramp)
    assert settings.system == "hi-opt-2" and bool(file.notices) != is_understood


def test_plans_numbers_are_read_as_people_write_them_and_bad_ones_are_named(path):
    text = "[Plan]\nbankroll = 12,500\nRounds an hour = 75\nrisk = 10%\nhours = 0\nspread = wide\n"
    file = holding(path, text)
    assert file.load().plan == PlanNumbers(12_500, 75, risk=10)
    assert [notice.detail for notice in file.notices] == ["“hours=0”, “spread=wide”"]
