"""Going broke, the figures of a summary, and personal bests."""

from fractions import Fraction

from openjack.session.commands import AddChip, SetBet, UiCommand
from openjack.session.host import GameEnded
from openjack.training.progress import Result
from tests.support.hosting import Hosted
from tests.support.short_games import badly, by_chart
from tests.support.stored_files import LOSS, WIN


def broke():
    hosted = Hosted.playing(f"{WIN} {WIN} {LOSS} {WIN}")
    hosted.plays_on = False
    hosted.do("deal", "stand", SetBet(300), "deal", "stand", SetBet(1400), "deal", "stand")
    return hosted


def test_the_new_chips_wait_for_the_ending_but_are_already_saved():
    hosted = broke()
    assert (hosted.state.bankroll, hosted.status) == (0, "You are out of chips")
    assert hosted.store.contents().saved.restored().bankroll == 1000
    assert not hosted.do(AddChip(50), UiCommand.HINT).sent_of(GameEnded)
    hosted.wait(1500)
    assert hosted.do("deal").sent_of(GameEnded) == [GameEnded(1, is_broke=True)] * 2
    hosted.play.refill()
    hosted.settle()
    assert (hosted.state.bankroll, hosted.view.controls.instead_of_betting) == (1000, None)
    assert hosted.do("deal").state.deciding


def test_a_change_of_table_while_broke_shows_the_new_chips_first():
    hosted = broke()
    hosted.settings.change("table", "reno")
    hosted.wait(5000)
    assert (hosted.state.bankroll, hosted.state.rules.decks) == (1000, 1)
    assert not hosted.sent_of(GameEnded)


def test_a_summary_is_since_the_last_refill_or_else_of_the_whole_game():
    hosted = broke()
    hosted.play.refill()
    hosted.settle()
    hosted.do("deal", "stand").play.new_game()
    assert hosted.sent_of(GameEnded) == [GameEnded(1, is_broke=False)]
    last, whole = (hosted.grader.cache.summary(1, whole=each).stretch for each in (False, True))
    assert (last.rounds, last.peak, last.best_round) == (1, 110_000, 4)
    assert (whole.rounds, whole.peak, whole.best_round, whole.best_net) == (4, 140_000, 2, 30_000)
    assert hosted.grader.cache.summary(2, whole=True) is None


def test_personal_bests_go_by_play_and_not_by_the_bet():
    def bests_at(bet):
        hosted = Hosted.playing(table="macau").do(SetBet(Fraction(bet)))
        for number in range(60):
            hosted.do((badly if number == 11 else by_chart)(hosted.state))
            while hosted.state.deciding and number == 59:
                hosted.do(by_chart(hosted.state))
        summary = hosted.grader.cache.summary(1, whole=True)
        assert summary.tally.net == hosted.game.bankroll - 10_000 and not summary.earlier.rounds
        return summary.bests, summary.tally

    bests, tally = bests_at(100)
    assert bests == bests_at(500)[0]
    assert bests.accuracy == Result(tally.decisions - 1, tally.decisions)
    assert bests.rounds == tally.rounds and 20 < bests.streak < tally.correct


def test_bests_are_carried_past_refills_and_new_games():
    hosted = broke()
    hosted.play.refill()
    hosted.settle()
    hosted.do("deal", "stand").play.new_game()
    hosted.do("deal")
    while hosted.state.deciding:
        hosted.do(by_chart(hosted.state))
    cache = hosted.grader.cache
    asked = (1, True), (1, False), (2, True)
    summaries = [cache.summary(game, whole=whole) for game, whole in asked]
    assert [each.earlier.rounds for each in summaries] == [0, 3, 3]
    assert {each.bests for each in summaries} == {cache.bests()} and cache.bests().rounds == 3
