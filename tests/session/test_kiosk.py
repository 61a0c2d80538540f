import pytest

from openjack.coach.advice import BASIC_STRATEGY
from openjack.model.events import RoundEnded
from openjack.session.host import KioskState, Request
from openjack.session.kiosk import Demo
from openjack.session.settings import Coaching, Pace
from openjack.session.view import Mode
from openjack.storage.grade_cache import ALL_GAMES
from openjack.storage.notices import NoticeKind, StorageNotice
from openjack.storage.profiles import DataFolder
from tests.support.hosting import Hosted

WIN = "TS 7D TH KC"


def visited(**options):
    hosted = Hosted.as_kiosk(WIN, **options)
    hosted.kiosk.wake()
    return hosted


def test_the_demonstration_plays_by_the_chart_whatever_the_pace_and_stores_nothing():
    hosted, decisions = Hosted.as_kiosk(pace=Pace.INSTANT), {}
    while sum(isinstance(event, RoundEnded) for event in hosted.events) < 15:
        hosted.wait(100)
        if hosted.view.pressed and hosted.state.deciding:
            decisions[hosted.state] = hosted.view.pressed
    assert len(decisions) > 10
    assert all(action is BASIC_STRATEGY.choose(state) for state, action in decisions.items())
    assert (hosted.view.pace, hosted.store.last_sequence) == (Pace.NORMAL, 0)


def test_a_press_brings_a_new_game_and_ends_the_demonstration():
    hosted = Hosted.as_kiosk()
    hosted.wait(10_000)
    hosted.kiosk.wake()
    events = len(hosted.events)
    hosted.wait(10_000)
    assert (hosted.view.mode, hosted.state.bankroll, hosted.state.hands) == (Mode.PLAY, 1000, ())
    assert len(hosted.events) == events > 0 and Request.WELCOME in hosted.sent


@pytest.mark.parametrize(
    ("idle", "quiet", "counted"), [(60, 50, 10), (20, 10, 10), (5, 2.5, 2.5)], ids=str
)
def test_the_countdown_is_the_last_ten_seconds_or_half(idle, quiet, counted):
    hosted = visited(idle=idle)
    hosted.wait(1000 * quiet - 1)
    assert hosted.kiosk.state == KioskState()
    hosted.wait(1)
    assert hosted.kiosk.state.seconds_left
    hosted.wait(1000 * counted - 1)
    assert hosted.kiosk.state == KioskState(seconds_left=1)
    hosted.wait(1)
    assert hosted.kiosk.state == KioskState(demonstrating=True)
    shown = [state.seconds_left for state in hosted.sent_of(KioskState) if state.seconds_left]
    assert shown == list(range(round(counted + 0.1), 0, -1))


def test_any_input_gives_the_visitor_their_whole_time_again():
    hosted = visited().do("deal", "stand")
    hosted.wait(59_000)
    hosted.kiosk.stir()
    assert hosted.kiosk.state == KioskState()
    hosted.wait(59_999)
    assert hosted.kiosk.state == KioskState(seconds_left=1) and hosted.state.bankroll == 1100


def test_the_next_visitor_gets_nothing_of_the_last():
    hosted = visited(volume=40)
    operators = hosted.settings.current
    hosted.settings.change("coach", Coaching.ALWAYS)
    hosted.do("deal", "stand", "deal")
    assert hosted.grader.cache.last > 0 and hosted.file.load().coach is Coaching.OFF
    hosted.wait(60_000)
    assert hosted.view.mode is Mode.DEMONSTRATION
    hosted.kiosk.wake()
    hosted.settle()
    assert (hosted.settings.current, hosted.view.advice) == (operators, None)
    assert (hosted.game.round, hosted.state.bankroll, hosted.store.rounds(1, 9)) == (None, 1000, [])
    assert hosted.grader.cache.statistics(ALL_GAMES).tally.rounds == 0


def test_after_a_demo_the_player_is_told_if_another_launch_has_their_game(tmp_path):
    hosted, (ours, theirs) = Hosted(), (DataFolder(tmp_path, tmp_path / "ini") for _ in range(2))
    assert not theirs.is_in_use()
    demo = Demo(hosted.host, hosted.sessions, ours.open_store)
    demo.demonstrate()
    demo.wake()
    theirs.lock.release()
    assert hosted.view.unsaved
    assert hosted.sent_of(StorageNotice) == [StorageNotice(NoticeKind.IN_USE)]
    assert (hosted.view.mode, hosted.sent_of(Request)[-1]) == (Mode.PLAY, Request.OPEN_MENU)
