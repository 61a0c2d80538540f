import pytest

from openjack.model import Action
from openjack.model.record import Replay
from openjack.session.commands import StepBet, UiCommand
from openjack.session.settings import Pace
from openjack.session.view import ViewState
from tests.support.hosting import Hosted


def replaying(**options):
    hosted = Hosted.playing("8S 6D 8H TC 3D TD 9S 9H", **options)
    hosted.do("deal", "split", "double", "stand")
    (row,) = hosted.store.rounds(1, 1)
    hosted.events.clear()
    hosted.sent.clear()
    hosted.sessions.start_replay(row)
    return hosted, Replay(row.record)


def test_it_presses_each_button_and_shows_the_stored_events():
    hosted, replay = replaying()
    assert hosted.state == replay.opening
    hosted.wait(60_000)
    assert hosted.events == [event for _, events in replay.moves for event in events]
    pressed = [view.pressed for view in hosted.sent_of(ViewState) if view.pressed]
    assert pressed == [Action.DEAL, Action.SPLIT, Action.DOUBLE, Action.STAND]
    assert hosted.said == ["Replay of round 1", "Split.", "Double.", "Stand."]


def test_it_starts_again_only_once_it_has_ended():
    hosted, replay = replaying()
    hosted.wait(2000)
    assert hosted.do(UiCommand.AGAIN).state.hands
    hosted.wait(60_000)
    assert hosted.do(UiCommand.AGAIN).state == replay.opening


@pytest.mark.parametrize("command", [Action.HIT, StepBet(1), UiCommand.HINT])
def test_any_other_command_is_told_that_it_is_a_replay(command):
    hosted, _ = replaying()
    saved = hosted.game.snapshot()
    assert hosted.do(command).status.startswith("This is a replay")
    assert hosted.game.snapshot() == saved


@pytest.mark.parametrize(("pace", "shown"), [(Pace.INSTANT, Pace.NORMAL), (Pace.FAST, Pace.FAST)])
def test_it_is_never_too_quick_to_watch(pace, shown):
    hosted, _ = replaying(pace=pace)
    assert hosted.view.pace is shown
    hosted.sessions.show_game()
    assert hosted.view.pace is pace
