"""The kiosk, in the real window. Its timers are set off by hand."""

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from openjack.model.table_state import Phase
from openjack.session.settings import ACCESS_OPTIONS, Coaching, Pace
from openjack.storage.grade_cache import ALL_GAMES
from tests.support import running
from tests.support.histories import fill

Modifier = Qt.KeyboardModifier
WIN = "TS 7D TH KC"


@pytest.fixture
def kiosk(start):
    return lambda *flags, **options: start("--kiosk", "--cards", WIN, *flags, **options)


def rows(rig):
    return [row.label for row in rig.screen.rows]


def walk_away(rig):
    running.walk_away(rig.app)
    rig.breathe()


def running_timers(rig):
    return [timer.interval() for timer in rig.engine.findChildren(QTimer) if timer.isActive()]


def on_deal(rig):
    """Where the Deal button is, once there is a visitor."""
    rig.key("A")
    place = rig.centre(rig.button("Deal me in"))
    walk_away(rig)
    return place


INPUTS = {
    "key": lambda rig, _: rig.key("Return"),
    "touch": lambda rig, place: rig.tap_at(place),
    "click": lambda rig, place: QTest.mouseClick(
        rig.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place
    ),
}


def test_it_starts_over_the_whole_screen_with_an_invitation(kiosk):
    rig = kiosk(size=None)
    assert rig.window.isFullScreen() and rig.window.geometry() == rig.window.screen().geometry()
    assert rig.kiosk_view.invitation.isVisible() and rig.screen is None


@pytest.mark.parametrize("kind", INPUTS)
def test_the_first_input_starts_a_game_and_only_the_second_is_a_move(kiosk, kind):
    rig = kiosk()
    place = on_deal(rig)
    INPUTS[kind](rig, place)
    rig.rest()
    assert not rig.demonstrating
    assert (rig.game.round, rig.game.bankroll) == (None, 1000)
    INPUTS[kind](rig, place)
    assert rig.game.round


@pytest.mark.parametrize("kind", INPUTS)
def test_the_input_that_dismisses_the_countdown_is_no_move(kiosk, kind):
    rig = kiosk()
    place = on_deal(rig)
    rig.key("A")
    running.fire_timer(rig.app)
    assert rig.kiosk_view.still_there.isVisible() and rig.heard[-1].startswith("Still there?")
    INPUTS[kind](rig, place)
    assert rig.game.round is None and not rig.kiosk_view.still_there.isVisible()
    assert running_timers(rig) == [50_000]


@pytest.mark.parametrize(("seconds", "quiet_ms"), [("20", 10_000), ("5", 2500)])
def test_the_flag_sets_how_long_it_waits(kiosk, seconds, quiet_ms):
    rig = kiosk("--kiosk-idle", seconds)
    assert running_timers(rig) == []
    rig.key("A")
    assert running_timers(rig) == [quiet_ms]


@pytest.mark.parametrize("row", ["Options", "History", "Statistics", "Learn", "New Game", "About"])
def test_the_next_visitor_gets_nothing_of_the_last(kiosk, row):
    rig = kiosk(volume=40)
    operators = rig.settings.current
    rig.press("A", "Return", "S", "Return", "N", "S", "Escape")
    rig.settings.change("coach", Coaching.ALWAYS)
    rig.settings.change("pace", Pace.FAST)
    rig.think()
    assert rig.grader.cache.last > 0
    rig.click(row)
    if row == "Learn":
        rig.click("Drill")
        rig.click("Pairs")
    walk_away(rig)
    assert rig.demonstrating and rig.screen is None
    rig.key("A")
    rig.think()
    assert rig.settings.current == operators
    assert (rig.game.round, rig.stage.title.text()) == (None, "Bankroll 1,000. Bet 100.")
    assert rig.store.rounds(1, 9) == []
    assert rig.grader.cache.statistics(ALL_GAMES).tally.rounds == 0
    rig.press("Escape", "Escape")
    assert rig.screen.heading == "Menu"


def test_it_plays_by_the_operator_s_settings_and_touches_no_file(kiosk, tmp_path):
    fill(tmp_path, 5)
    rig = kiosk(decks=2)
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    rig.press("A", "Return", "S", "Escape")
    rig.settings.change("pace", Pace.FAST)
    rig.click("History")
    assert (rig.game.rules.decks, len(rig.screen.rounds.listed)) == (2, 1)
    rig.close()
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files


def test_nothing_leads_to_the_machine(kiosk, videos):
    rig = kiosk()
    rig.press("A", "Return", "S", "V")
    assert rig.screen is None
    with pytest.raises(ValueError, match="not enough values"):
        rig.button("Save as video")
    rig.key("Escape")
    assert not {"Exit", "Record"} & set(rows(rig))
    rig.click("History")
    rig.key("V")
    assert rig.screen.heading == "History" and not videos.exists()


@pytest.mark.parametrize("at", ["A", "A Escape", "A Escape Escape"])
def test_no_key_leaves_it_but_one(kiosk, at):
    rig = kiosk(size=None)
    rig.press(*at.split())
    for key, modifier in (
        *(("Q", Modifier.ControlModifier), ("Return", Modifier.AltModifier)),
        *(("F11", Modifier.NoModifier), ("F9", Modifier.NoModifier)),
    ):
        rig.key(key, modifier)
    rig.window.close()  # As Alt+F4 does.
    assert rig.window.isVisible() and rig.window.isFullScreen()
    assert rig.recorder.recording is None and rig.director.state.phase is Phase.BETTING
    rig.key("Q", Modifier.ControlModifier | Modifier.ShiftModifier)
    assert not rig.window.isVisible()


def test_it_goes_back_to_full_screen(kiosk, qtbot):
    rig = kiosk(size=None)
    rig.window.showNormal()
    qtbot.waitUntil(rig.window.isFullScreen)


def test_visitors_may_change_only_their_own_comfort(kiosk):
    rig = kiosk(volume=30)
    rig.press("A", "Escape", "Escape")
    rig.click("Options")
    assert rows(rig)[:6] == ["Pace", "Volume", "Coach", "Advice", "Count", "Casino conditions"]
    assert list(rig.screen.options.values())[6:] == list(ACCESS_OPTIONS)
    volumes = set()
    for _ in range(12):
        rig.click("Volume")
        volumes.add(rig.settings.current.volume)
    assert volumes == {0, 10, 20, 30}


def test_sound_that_the_operator_turned_off_stays_off(kiosk):
    rig = kiosk(sound=False)
    rig.press("A", "Escape", "Escape")
    assert "Sound" not in rows(rig)


def test_the_pointer_shows_only_while_it_moves(kiosk, qtbot):
    rig = kiosk()
    assert QGuiApplication.overrideCursor().shape() is Qt.CursorShape.BlankCursor
    QTest.mouseMove(rig.window.windowHandle(), QPoint(200, 200))
    assert QGuiApplication.overrideCursor() is None and rig.demonstrating
    (hiding,) = (timer for timer in rig.app.lockdown.findChildren(QTimer) if timer.isActive())
    hiding.start(0)
    qtbot.waitUntil(lambda: QGuiApplication.overrideCursor() is not None)
