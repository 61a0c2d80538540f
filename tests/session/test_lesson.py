from openjack.coach.advice import BASIC_STRATEGY
from openjack.model import Action
from openjack.session.commands import StepBet, UiCommand
from openjack.session.host import Request
from openjack.text.phrases import action_name
from openjack.training.lesson import LESSON
from tests.support.hosting import Hosted


def in_the_lesson(**options):
    hosted = Hosted.playing(**options)
    hosted.sessions.start_lesson()
    return hosted


def test_it_tells_each_of_the_charts_moves_and_ends_as_its_words_say():
    hosted, nets = in_the_lesson(table="london"), []
    saved = hosted.game.snapshot()
    for hand in LESSON:
        assert hosted.status.startswith("Press Deal. ")
        assert not hosted.sessions.learner.progress.has_had_lesson
        hosted.do("deal")
        while hosted.state.deciding:
            move = BASIC_STRATEGY.choose(hosted.state)
            assert hosted.view.advice.best is move
            assert hosted.status.startswith(f"Press {action_name(move)}. ")
            hosted.do(move)
        assert hosted.state.cards_on_table == len(hand.cards.split())
        nets.append(hosted.state.net)
    assert nets == [100, 100, 100, -100, 200, 200, 150]
    assert (
        hosted.status.startswith("Press Finish") and hosted.sessions.learner.progress.has_had_lesson
    )
    assert hosted.do(UiCommand.FINISH).sent[-1] is Request.SHOW_SUMMARY
    assert (hosted.game.snapshot(), hosted.store.last_sequence) == (saved, 0)


def test_any_other_press_is_told_what_to_press():
    hosted = in_the_lesson().do("deal")
    state = hosted.state
    for command in (Action.HIT, Action.DEAL, StepBet(1), UiCommand.HINT):
        assert hosted.do(command).status == "Follow the lesson for now. Press Stand"
    assert hosted.state is state and hosted.do(UiCommand.LEAVE).sent[-1] is Request.OPEN_MENU
