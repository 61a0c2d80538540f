"""Profiles, from the menu and by their flag."""

import pytest
from PySide6.QtGui import QAccessible

from openjack.dialogs.menu import Menu
from openjack.session.settings import Pace
from tests.support.playing import hands
from tests.support.program import assert_refused, run
from tests.support.stored_files import LOSS, NAME, WIN, ask, full_disk, stored


def name_it(rig, name):
    rig.screen.field.setText(name)
    rig.press("Return")


def add(rig, name):
    rig.click("Profile")
    rig.click("Add a profile")
    name_it(rig, name)


def choose(rig, *rows):
    for row in ("Profile", *rows):
        rig.stage.notice.hide()
        rig.click(row)


def listed(rig):
    return [profile.name for profile in rig.app.profiles.folder.profiles()]


@pytest.fixture
def shared(start, tmp_path):
    """Player 1 has lost a round and is in another. Anna has won two, with two decks."""
    stored(tmp_path, f"{LOSS} 5S 9D 6H TC", "deal stand deal")
    rig = start("--cards", f"{WIN} {WIN}")
    add(rig, "Anna")
    rig.settings.change("decks", 2)
    rig.settings.change("pace", Pace.FAST)
    rig.press("Return", "Return", "S", "Return", "S", "Escape")
    return rig


def test_someone_who_plays_alone_is_never_asked(start, tmp_path):
    rig = start()
    assert (rig.button("Profile").text(), rig.notice) == ("Profile", "")
    rig.press("Return", "Return")
    assert rig.game.round and not (tmp_path / "profiles").exists()


def test_each_profile_has_its_own_game_history_statistics_and_options(shared, tmp_path):
    rig = shared
    for name, bankroll, rounds, decks, pace in [
        ("Player 1", 800, 1, 6, Pace.NORMAL),
        ("Anna", 1200, 2, 2, Pace.FAST),
    ]:
        choose(rig, name, "Switch")
        rig.think()
        assert (rig.screen.selected_row.label, rig.button("Profile").value) == ("Resume", name)
        assert (rig.stage.title.bankroll, rig.store.last_sequence) == (bankroll, rounds)
        assert (rig.game.snapshot().next_rules.decks, rig.director.pace) == (decks, pace)
        assert (rig.grader.cache.last, rig.grader.cache.mistakes_in(1)) == (rounds, 0)
    assert ask(tmp_path / NAME, "SELECT count(*) FROM rounds") == [(1,)]


def test_a_new_profile_needs_no_keyboard_and_begins_afresh(start):
    rig = start(volume=30)
    for row in ("Profile", "Add a profile", "Add"):
        rig.tap(row)
    assert (rig.notice, rig.screen.selected_row.label) == ("Now playing: Player 2", "New Game")
    assert rig.settings.current.volume == 70


def test_a_name_is_typed_with_the_keys_of_the_table(start):
    rig = start()
    choose(rig, "Add a profile")
    rig.press("T", "H", "Space", "V", "Return")
    assert listed(rig) == ["Player 1", "th v"]


@pytest.mark.parametrize(
    ("name", "reason"), [(" ", "Type a name"), ("x" * 41, "at most 40"), ("PLAYER 1", "Another")]
)
def test_a_bad_name_is_refused_where_it_is_typed(start, name, reason):
    rig = start()
    add(rig, name)
    assert reason in rig.screen.note.text() and rig.heard[-1] == rig.screen.note.text()
    assert (rig.screen.field.text(), listed(rig)) == (name, ["Player 1"])


def test_a_name_stays_text(start):
    rig, name = start(), "<b>R&D {0}"
    add(rig, name)
    assert rig.notice == f"Now playing: {name}"
    rig.click("Profile")
    row = rig.screen.rows[1]
    spoken = QAccessible.queryAccessibleInterface(row).text(QAccessible.Text.Name)
    assert (spoken, row.shortcut().isEmpty()) == (f"{name}: playing", True)


def test_a_launch_opens_the_last_one_used_unless_the_flag_names_another(shared, start):
    shared.close()
    for flags, name in [((), "Anna"), (("--profile", " player  1"), "Player 1"), ((), "Player 1")]:
        rig = start(*flags)
        assert rig.button("Profile").value == name
        rig.close()


def test_a_kiosk_has_the_first_profiles_options_and_no_rows_for_files(shared, start):
    shared.close()
    rig = start("--kiosk")
    rig.press("Space", "Escape", "Escape")
    assert rig.settings.current.pace is Pace.NORMAL
    assert not {"Profile", "Backup"} & {row.label for row in rig.screen.rows}


def test_an_export_reads_the_first_unless_the_flag_names_another(shared, tmp_path):
    for flags, rounds in [((), 1), (("--profile", "ANNA"), 2)]:
        target = tmp_path / f"{rounds}.jsonl"
        assert run("--data-dir", tmp_path, "--export-history", target, *flags).returncode == 0
        assert len(target.read_text().splitlines()) == rounds


@pytest.mark.parametrize("exporting", [False, True])
def test_an_unknown_profile_is_refused_with_the_names(shared, tmp_path, exporting):
    flags = ["--export-history", tmp_path / "a.csv"] * exporting
    result = run("--data-dir", tmp_path, "--profile", "../Bob", *flags)
    assert_refused(result, "--profile", "'../Bob'", "'Player 1', 'Anna'")


def test_renaming_keeps_the_game(shared):
    choose(shared, "Anna", "Rename")
    name_it(shared, "Anne")
    assert (shared.button("Profile").value, shared.game.bankroll) == ("Anne", 1200)


def test_deleting_asks_first_and_hands_the_table_to_another(shared, tmp_path):
    choose(shared, "Anna", "Delete")
    shared.press("Return")
    assert listed(shared) == ["Player 1", "Anna"]
    for _ in range(2):
        shared.click("Delete")
    assert isinstance(shared.screen, Menu) and listed(shared) == ["Player 1"]
    assert hands(shared.game) == ["5S 6H"] and not (tmp_path / "profiles" / "2").exists()


def test_the_only_profile_cannot_be_deleted(start):
    rig = start()
    choose(rig, "Player 1", "Delete")
    assert rig.heard[-1] == "The only profile cannot be deleted."


@pytest.mark.parametrize("rows", [("Player 1", "Switch"), ("Add a profile",)])
def test_switching_asks_first_if_it_would_lose_something(shared, rows):
    with full_disk():
        shared.press("Escape", "Up", "Escape")
        choose(shared, *rows)
    assert (shared.screen.heading, shared.game.bankroll) == ("Switch without saving?", 1200)
    assert listed(shared) == ["Player 1", "Anna"]
