"""A venue's settings file, and its PIN."""

import pytest

from openjack.session.venue import PinGuard, Venue, hashed_pin, is_pin
from openjack.session.venue_file import VenueFile
from tests.support.stored_files import FIXTURES

FORMAT_1 = (FIXTURES / "kiosk-v1.ini").read_text(encoding="utf-8")
KEPT = Venue(
    "Zoë’s; #1 100%", "<b>a = b</b>", "jade", "monte-carlo", 90, True, hashed_pin("0042", "ab")
)


def holding(folder, text):
    (folder / "kiosk.ini").write_bytes(text if isinstance(text, bytes) else text.encode())
    return VenueFile(folder)


def test_format_1_is_read_and_written(tmp_path):
    file = holding(tmp_path, FORMAT_1)
    assert (file.venue, file.faults) == (KEPT, [])
    file.save(KEPT)
    assert file.path.read_text(encoding="utf-8") == FORMAT_1


def test_an_edited_file_gives_the_same(tmp_path):
    text = "\ufeff[ Kiosk ]\r\nNAME =  The   Bell \r\n  Table=MONTE carlo\r\n"
    text += "challenge = Yes\r\nTheme=Jade"
    file = holding(tmp_path, text)
    assert (file.venue, file.faults) == (Venue("The Bell", "", "jade", "monte-carlo", 60, True), [])


@pytest.mark.parametrize(
    "line",
    [
        "idle=4",
        "idle=soon",
        "table=Mars",
        "theme=",
        "pin=1234",
        "colour=red",
        "oops",
        f"name={'x' * 41}",
    ],
)
def test_a_bad_line_is_named_and_the_file_is_kept_at_the_next_change(tmp_path, line):
    file = holding(tmp_path, f"[kiosk]\nheadline=Hello\n{line}")
    assert (file.venue, file.faults) == (Venue(headline="Hello"), [line.partition("=")[0]])
    file.save(file.venue)
    assert line in (tmp_path / "kiosk-unreadable-1.ini").read_text()


@pytest.mark.parametrize("text", [b"\xff\xfe\0", b"name=x", b"[kiosk]\nversion=x"])
def test_a_file_that_cannot_be_read_gives_the_defaults(tmp_path, text):
    file = holding(tmp_path, text)
    assert (file.venue, file.faults) == (Venue(), ["kiosk.ini"]) and file.path.read_bytes() == text


def test_a_pin_is_four_to_eight_figures_however_they_are_typed():
    assert [is_pin(each) for each in ("123", "1234", "12345678", "123456789", "12a4")] == [
        0,
        1,
        1,
        0,
        0,
    ]
    assert PinGuard().accepts(" 00 \N{FULLWIDTH DIGIT FOUR}2", KEPT.pin)
    assert not PinGuard().accepts("42", KEPT.pin) and not PinGuard().accepts("", "")


def test_five_wrong_tries_shut_even_the_right_pin_out_for_a_minute(monkeypatch):
    guard, now = PinGuard(), [0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    assert not any(guard.accepts(pin, KEPT.pin) for pin in (*["1111"] * 5, "0042"))
    assert guard.seconds_to_wait == 60
    now[0] = 60
    assert guard.accepts("0042", KEPT.pin)
