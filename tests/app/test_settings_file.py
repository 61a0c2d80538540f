from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from PySide6.QtCore import QByteArray

from openjack.app.settings_file import SettingsFile
from openjack.model import Rules
from openjack.session.settings import OPTIONS, Pace, Settings, TableName

# Every later release must still read this file, so it is never rewritten.
FORMAT_1 = (Path(__file__).parents[1] / "fixtures" / "settings-v1.ini").read_text(encoding="ascii")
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


def test_format_1_is_written(path, tmp_path):
    file = SettingsFile(path)
    assert file.save(KEPT)
    file.save_geometry(holding(tmp_path / "kept.ini", FORMAT_1).load_geometry())
    coaching = ("coach=off\n", "advice=chart\n", "count=off\n")
    lines = path.read_text(encoding="ascii").splitlines(keepends=True)
    assert sections("".join(line for line in lines if line not in coaching)) == sections(FORMAT_1)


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
    decks = {TableName.STANDARD: (1, 4), TableName.CLASSIC: (6, 1)}[table]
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
        if option not in OPTIONS:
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


# To Qt, a quotation that is never closed runs on to the end of the file.
@pytest.mark.parametrize(
    "rubbish", [bytes(range(256)), FORMAT_1.replace("=", '="', 1)], ids=["binary", "open quote"]
)
def test_a_file_of_rubbish_gives_defaults_and_can_be_changed(path, rubbish):
    file = holding(path, rubbish)
    assert file.load() == Settings()
    assert file.save(KEPT)
    assert reopened(path).load() == KEPT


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
