"""The Kiosk page of Options, and reading a logo."""

import pytest

from openjack.session.venue import PinGuard
from openjack.session.venue_file import VenueFile
from openjack.storage.boards import BoardEntry, BoardsFile
from openjack.widgets.logo import BadLogo, read_logo
from tests.support.pictures import picture


@pytest.fixture
def page(start):
    def page():
        rig = start()
        rig.click("Options")
        rig.click("Kiosk")
        return rig

    return page


def enter(rig, row, text):
    rig.click(row)
    rig.screen.field.setText(text)
    rig.press("Return")


def test_each_setting_is_saved_in_the_data_folder_and_previewed(page, tmp_path):
    rig = page()
    before = rig.screen.preview.pictures[0].toImage()
    enter(rig, "Name", "  The   <b>Bell</b> ")
    enter(rig, "Headline", "x" * 81)
    assert "at most 80 characters" in rig.heard[-1]
    rig.press("Escape")
    for row in ("Theme", "Table", "Table", "Idle", "Challenge"):
        rig.button(row).click()
    enter(rig, "Staff PIN", "123")
    assert "from 4 to 8 figures" in rig.heard[-1]
    rig.screen.field.setText("0123")
    rig.press("Return")
    *values, pin = VenueFile(tmp_path).venue
    assert values == ["The <b>Bell</b>", "", "emerald", "classic", 90, True]
    assert PinGuard().accepts("0123", pin) and "0123" not in pin.split(":")
    assert rig.screen.preview.text().startswith("Preview: The <b>Bell</b>. Free to play.")
    assert rig.screen.preview.pictures[0].toImage() != before
    rig.click("Staff PIN")
    rig.click("No PIN")
    assert VenueFile(tmp_path).venue.pin == ""


def test_a_logo_is_copied_and_a_bad_one_leaves_it_as_it_was(page, tmp_path, monkeypatch):
    rig, chosen = page(), picture(tmp_path / "логотип.jpg")
    monkeypatch.setattr(
        "PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: (str(chosen), "")
    )
    rig.click("Logo")
    kept = (tmp_path / "kiosk-logo.png").read_bytes()
    chosen.unlink()
    rig.click("Logo: Chosen")
    rig.click("Choose another")
    assert "логотип.jpg cannot be read" in rig.message
    rig.press("Return")
    assert (tmp_path / "kiosk-logo.png").read_bytes() == kept
    rig.click("Logo")
    rig.click("Remove")
    assert rig.button("Logo: None") and not (tmp_path / "kiosk-logo.png").exists()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda path: None, "cannot be read"),
        (lambda path: path.mkdir(), "is not a PNG or JPEG"),
        (lambda path: path.write_text("hello"), "is not a PNG or JPEG"),
        (lambda path: path.write_bytes(picture(path).read_bytes()[:50]), "is not a PNG or JPEG"),
        (lambda path: path.write_bytes(bytes(10 * 2**20 + 1)), "is over 10 MB"),
        (lambda path: picture(path, 4097, 1), "is over 4,096 pixels"),
    ],
)
def test_a_bad_logo_is_refused_with_its_cause(qapp, tmp_path, make, reason):
    make(tmp_path / "logo.png")
    with pytest.raises(BadLogo, match=f"logo.png {reason}"):
        read_logo(tmp_path / "logo.png")


def test_a_large_logo_is_kept_small_whatever_its_shape(qapp, tmp_path):
    assert read_logo(picture(tmp_path / "a.png", 4096, 1)).size().toTuple() == (1024, 1)


def test_the_operator_removes_an_entry_and_clears_the_boards(page, tmp_path):
    file, entries = BoardsFile(tmp_path), [BoardEntry(n, 9, 10, 0, "2026-01-01") for n in "ABC"]
    for entry in entries:
        file.add(entry)
    rig = page()
    for row in ("Boards", "B  ", "Remove"):
        rig.click(row)
    assert [row.label[0] for row in rig.screen.rows[1:]] == ["A", "C"]
    for row in ("Clear the", "Clear"):
        rig.click(row)
    assert '"entries": []' in file.path.read_text() and rig.screen.note.text() == "Nobody yet"


def test_a_newer_releases_settings_are_left_alone(page, tmp_path):
    (tmp_path / "kiosk.ini").write_text("[kiosk]\nversion=2\nname=Bell")
    rig = page()
    rig.button("Challenge").click()
    assert "newer release" in rig.heard[-1] and rig.button("Name: Bell")
    assert (tmp_path / "kiosk.ini").read_text() == "[kiosk]\nversion=2\nname=Bell"
