"""A venue's kiosk as its visitors and its staff meet it."""

import pytest
from PySide6.QtCore import QPoint, QTimer

from openjack.dialogs.short_game_screens import today
from openjack.scene.themes import theme_named
from openjack.session.venue import Venue, hashed_pin
from openjack.session.venue_file import VenueFile
from openjack.storage.boards import BoardEntry, BoardsFile
from openjack.widgets.button import Button
from tests.support.pictures import picture
from tests.support.running import walk_away
from tests.support.short_games import play_in_window
from tests.support.stored_files import WIN

BELL = Venue("The Bell", "Try your luck", table="london", idle=30, challenge=True)


@pytest.fixture
def kiosk(start, tmp_path):
    def kiosk(*flags, size=(1280, 720), **changes):
        VenueFile(tmp_path).save(BELL._replace(**changes))
        rig = start("--kiosk", *flags, size=size)
        rig.surround = rig.app.venue_view.surround
        return rig

    return kiosk


def wake(rig):
    rig.tap_at(QPoint(300, 300))


def labels(rig):
    return {row.label for row in rig.screen.rows}


def test_the_attract_screen_is_the_venues_and_is_read_again_for_each_visitor(kiosk, tmp_path):
    picture(tmp_path / "kiosk-logo.png")
    rig = kiosk()
    sign = rig.surround.sign
    assert sign.text() == "The Bell. Try your luck. Free to play. Play chips only."
    assert (
        sign.grab().toImage().pixelColor(sign.width() // 2, sign.height() // 4).name() == "#ff00ff"
    )
    assert rig.surround.boards.isVisible() and rig.stage.table.theme == theme_named("claret")
    wake(rig)
    assert [t.interval() for t in rig.engine.findChildren(QTimer) if t.isActive()] == [20_000]
    VenueFile(tmp_path).save(Venue(theme="neon"))
    (tmp_path / "kiosk-logo.png").write_text("spoilt")
    walk_away(rig.app)
    assert (sign.logo, sign.text()) == (None, "Blackjack. Free to play. Play chips only.")
    assert not rig.surround.boards.isVisible() and rig.stage.table.theme == theme_named("neon")


def test_the_flags_override_the_venues_table_and_idle_time(kiosk):
    rig = kiosk("--table", "reno", "--kiosk-idle", "100")
    wake(rig)
    assert rig.game.rules.decks == 1
    assert [t.interval() for t in rig.engine.findChildren(QTimer) if t.isActive()] == [90_000]


def test_key_caps_wait_for_each_visitors_first_key(kiosk):
    rig = kiosk("--cards", WIN)
    wake(rig)
    assert rig.screen.heading == "Welcome" and "Go over 21" in rig.heard[-1]
    rig.tap("Deal me in")
    rig.rest()
    plain = rig.button("Hit").grab().toImage()
    rig.key("T")
    assert rig.button("Hit").grab().toImage() != plain
    walk_away(rig.app)
    wake(rig)
    assert not rig.stage.appearance.shows_keys


def test_visitors_get_none_of_the_owners_screens(kiosk):
    rig = kiosk(challenge=False)
    rig.press("A", "Escape", "Escape")
    assert not {"Tour", "Today’s shoe", "Tables", "Challenge", "Staff"} & labels(rig)
    assert "I’m finished" in labels(rig) and not rig.surround.bar.challenge.isVisible()
    rig.click("Options")
    assert not {"Kiosk", "Theme"} & labels(rig)


def test_finishing_shows_how_it_went_if_there_is_anything_to_show(kiosk):
    rig = kiosk("--cards", "TS 9D TH 8C", table="")
    wake(rig)
    rig.tap_at(rig.centre(rig.surround.bar.finish))
    assert rig.demonstrating
    rig.press("A", "Return", "S")
    for answer in ("Keep playing", "Finish"):
        rig.tap_at(rig.centre(rig.surround.bar.finish))
        rig.think()
        assert "Peak: 1,100" in rig.screen.words and "video" not in rig.screen.words
        rig.tap(answer)
    assert rig.demonstrating and rig.screen is None and rig.store.last_sequence == 0


def test_the_challenge_by_touch_stores_nothing_but_the_boards(kiosk, tmp_path):
    rig = kiosk()
    files = set(tmp_path.iterdir())
    wake(rig)
    for button in ("Take the challenge", "Start"):
        rig.tap(button)
    assert (rig.director.state.open_spots, rig.stage.table.theme) == (1, theme_named("claret"))
    play_in_window(rig.app)
    rig.think()
    rig.director.advance(2000)
    assert rig.store.last_sequence == 10
    assert all(
        each in rig.screen.words for each in ("100%", "House edge: −", "Mistakes: 0", "Luck:")
    )
    for button in ("Enter initials", "Join", "A", "Z", "Delete", "K", "C", "X", "Join"):
        rig.tap(button)
    (entry,) = BoardsFile(tmp_path).boards(today()).today
    assert entry.initials == "AKC" and "Today: AKC, 100%" in rig.screen.words
    walk_away(rig.app)
    assert "All time: AKC" in rig.surround.boards.text()
    assert set(tmp_path.iterdir()) - files == {tmp_path / "kiosk-boards.json"}
    wake(rig)
    assert rig.app.sessions.short is None and rig.game.bankroll == 1000


def test_only_the_right_pin_ends_it(kiosk):
    rig = kiosk(pin=hashed_pin("0420"))
    rig.press("A", "Escape", "Escape")
    for button in ("Staff", "4", "2", "0", "End the"):
        rig.tap(button)
    assert rig.window.isVisible() and rig.heard[-1] == "That is not the PIN."
    for button in (*"0420", "End the"):
        rig.tap(button)
    assert not rig.window.isVisible()


def test_on_a_standing_screen_the_buttons_are_within_reach(kiosk):
    def heights(parent):
        shown = (each for each in parent.findChildren(Button) if each.isVisible())
        return [rig.centre(each).y() / 1920 for each in shown]

    rig = kiosk()
    rig.app.lockdown.lift()  # Or it would go back to the size of the screen.
    rig.resize(1080, 1920)
    wake(rig)
    assert 0.6 < rig.centre(rig.button("Deal me in")).y() / 1920 < 0.75
    assert all(0.6 < each < 0.76 for each in heights(rig.stage.bar) + heights(rig.surround.bar))
    rig.tap_at(rig.centre(rig.surround.bar.menu))
    assert rig.screen.heading == "Menu"
    assert all(0.4 < each < 0.75 for each in heights(rig.screen))


def finish_challenge(rig):
    wake(rig)
    for button in ("Take the challenge", "Start"):
        rig.tap(button)
    play_in_window(rig.app)
    rig.think()
    assert not rig.stage.bar.shown  # Or a tap on its way to one would land on the result.
    rig.director.advance(2000)
    rig.breathe()


def test_a_place_on_the_board_is_kept_until_it_is_claimed_or_declined(kiosk):
    rig = kiosk()
    finish_challenge(rig)
    rig.tap("Back")
    for _ in range(2):
        rig.tap_at(rig.centre(rig.surround.bar.challenge))
        assert "You made the board" in rig.screen.words
    for button in ("Enter initials", "Skip"):
        rig.tap(button)
    rig.tap_at(rig.centre(rig.surround.bar.challenge))
    assert rig.button("Start")


def test_the_next_visitor_cannot_claim_it(kiosk):
    rig = kiosk()
    finish_challenge(rig)
    walk_away(rig.app)
    wake(rig)
    rig.tap("Take the challenge")
    assert rig.button("Start")


def test_leaving_the_challenge_for_the_chart_ends_it_and_finishing_asks_first(kiosk):
    rig = kiosk()
    wake(rig)
    for button in ("Take the challenge", "Start"):
        rig.tap(button)
    play_in_window(rig.app, rounds=2)
    rig.tap_at(rig.centre(rig.surround.bar.finish))
    assert rig.screen.heading == "Finish?"
    rig.press("Escape", "Escape")
    rig.tap("Free play")
    assert not rig.store.short_games.unfinished


def test_the_attract_screen_follows_its_files_though_nobody_comes(kiosk, tmp_path):
    (file := BoardsFile(tmp_path)).add(BoardEntry("BAD", 1, 1, 0, "2026-01-01"))
    rig = kiosk()
    rig.think()
    assert "BAD" in rig.surround.boards.text()
    file.clear()
    VenueFile(tmp_path).save(BELL._replace(theme="jade"))
    for _ in range(4):
        rig.director.advance(1000)
        rig.breathe()
    assert "BAD" not in rig.surround.boards.text() and rig.stage.table.theme == theme_named("jade")
    VenueFile(tmp_path).save(BELL._replace(name="The Crown", table="reno"))
    wake(rig)
    assert rig.surround.sign.text().startswith("The Crown") and rig.game.rules.decks == 1


def test_spoilt_settings_do_not_take_the_staffs_way_out(kiosk, tmp_path):
    rig = kiosk(pin=hashed_pin("0420"))
    (tmp_path / "kiosk.ini").write_bytes(b"\xff\xfe")
    rig.press("A", "Escape", "Escape")
    assert "Staff" in labels(rig)
