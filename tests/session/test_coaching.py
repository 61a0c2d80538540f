import random

import pytest

from openjack.coach.counting import HI_LO
from openjack.model import Action
from openjack.session.commands import StepBet, UiCommand
from openjack.session.host import Request
from openjack.session.settings import Basis, Coaching
from openjack.session.view import ViewState
from openjack.storage.store import Store
from tests.support.hosting import Hosted

ELEVEN_ON_SIX = "6S 6D 5H TC 9S 9H"


def best(hosted):
    return hosted.view.advice and hosted.view.advice.best


def test_off_it_asks_the_worker_nothing_about_a_decision():
    hosted = Hosted.playing(ELEVEN_ON_SIX)
    for move in ("deal", "hit"):
        hosted.handle(move)
        hosted.land()
        assert (hosted.questions, hosted.view.advice, hosted.view.remark) == ([], None, None)


def test_advice_is_not_asked_for_until_the_cards_have_landed():
    hosted = Hosted.playing(ELEVEN_ON_SIX, coach=Coaching.ALWAYS)
    hosted.handle("deal")
    assert not hosted.questions
    hosted.land()
    assert hosted.view.thinking and not best(hosted)
    hosted.settle()
    assert not hosted.view.thinking and hosted.status.startswith(
        "Best play: Double. With one more card"
    )
    assert hosted.view.advice.values[Action.DOUBLE] == pytest.approx(68.27, abs=0.005)


def test_a_hint_is_for_one_decision_and_is_spoken():
    hosted = Hosted.playing("2S 7D 3H TC 4S").do("deal", UiCommand.HINT)
    assert best(hosted) is Action.HIT and Request.SAY_ADVICE in hosted.sent
    assert not best(hosted.do("hit"))


def test_a_hint_with_no_decision_says_why_not():
    hosted = Hosted.playing().do(UiCommand.HINT)
    assert hosted.said == [hosted.status] == ["Deal first"]


def test_a_verdict_stays_until_the_next_deal():
    hosted = Hosted.playing("6S 6D 5H TC 9S", coach=Coaching.AFTER_MISTAKES).do("deal", "stand")
    assert hosted.status.startswith("Double was better: Stand costs")
    assert hosted.do(StepBet(1)).status.startswith("Double was better")
    assert hosted.do("deal").view.remark is None


def test_a_verdict_outlasts_further_moves_and_options_even_if_it_comes_late():
    hosted = Hosted.playing("TS 6D 3H TC 2S 9S", coach=Coaching.AFTER_MISTAKES).do("deal")
    for move in ("hit", "stand"):
        hosted.handle(move)
        hosted.land()
    hosted.settle()
    hosted.settings.change("volume", 10)
    assert hosted.status.startswith("Stand was better") and "Hard 13 against 6" in hosted.status


def test_an_answer_that_comes_after_the_hand_has_changed_is_never_shown():
    hosted = Hosted.playing("6S 6D 5H TC 8S", coach=Coaching.ALWAYS)
    for move in ("deal", "hit"):
        hosted.handle(move)
        hosted.land()
    assert len(hosted.questions) == 2
    hosted.settle()
    assert {view.advice.best for view in hosted.sent_of(ViewState) if view.advice} == {Action.STAND}


def test_advice_keeps_to_the_rules_of_the_round_and_then_follows_the_new_ones():
    hosted = Hosted.playing("TS TD 6H 7C", coach=Coaching.ALWAYS).do("deal")
    hosted.settings.change("surrender", True)
    hosted.settle()
    assert best(hosted) is Action.HIT
    hosted.do("stand").game.set_next_shoe(1, "TS TD 6H 7C")
    assert best(hosted.do("deal")) is Action.SURRENDER


def test_advice_follows_a_change_of_basis_at_once():
    hosted = Hosted.playing("2S 2D 2H 2C 3S 3D 3H 4S  4D AC 4H 5C", coach=Coaching.ALWAYS, decks=1)
    assert best(hosted.do("deal", "stand", "deal")) is Action.DECLINE
    hosted.settings.change("advice", Basis.SHOE)
    hosted.settle()
    assert best(hosted) is Action.INSURE
    hosted.settings.change("coach", Coaching.OFF)
    assert hosted.view.advice is None


def test_a_decision_is_recorded_as_advised_only_if_advice_was_showing():
    hosted = Hosted.playing("2S 7D 2H TC 2D 2C 3S 3D").do("deal", "hit", UiCommand.HINT, "hit")
    # This hint is never seen, since the move is made before the worker has answered.
    hosted.handle(UiCommand.HINT)
    hosted.do("hit").play.consult_chart()
    assert hosted.do("hit", "stand").game.record.advised == (1, 3)


def test_a_hint_still_counts_after_another_session_has_had_the_table():
    hosted = Hosted.playing(f"TS 7D TH KC {ELEVEN_ON_SIX}")
    hosted.do("deal", "stand", "deal", UiCommand.HINT)
    hosted.sessions.start_replay(hosted.store.rounds(1, 1)[0])
    assert not best(hosted)
    hosted.sessions.show_game()
    hosted.settle()
    assert best(hosted) is Action.DOUBLE
    assert hosted.do("double").game.record.advised == (0,)


def test_the_count_is_right_through_reshuffles_and_restarts(tmp_path, monkeypatch):
    # In place of a seed, which would end its shoe at each restart.
    chance = random.Random(3)
    monkeypatch.setattr("openjack.model.shoe.generator", lambda *_: chance)

    def launch():
        return Hosted.playing(seed=None, store=Store(tmp_path / "game"), count=True, decks=1)

    hosted, shuffles, shown = launch(), 0, []
    for move in range(60):
        hosted.do("decline" if hosted.state.deciding else "deal", *["stand"] * (move % 2))
        state = hosted.state
        table = [*state.dealer, *(card for hand in state.hands for card in hand.cards)]
        shuffles += state.shoe_is_new
        shown = [] if state.shoe_is_new else list(dict.fromkeys([*shown, *table]))
        count = sum((2 <= card.points <= 6) - (card.points in (1, 10)) for card in shown)
        if move % 7 == 0:
            hosted.sessions.close()
            hosted = launch()
        assert hosted.view.counting and HI_LO.running_count(hosted.state.unseen) == count
    hosted.sessions.close()
    assert shuffles >= 3


def test_the_early_surrender_question_has_advice_on_both_buttons():
    hosted = Hosted.playing("TS TD 4H 7C", coach=Coaching.ALWAYS, early_surrender="ten").do("deal")
    values = hosted.view.advice.values
    assert best(hosted) is Action.SURRENDER and hosted.status.startswith("Best play: Surrender. ")
    assert values[Action.SURRENDER] == -hosted.state.bet / 2 > values[Action.DECLINE]
