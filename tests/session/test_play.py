from fractions import Fraction
from functools import reduce

import pytest

from openjack.model import Action, Rules
from openjack.model.cards import full_counts
from openjack.model.events import BankrollReset, BetChanged, RulesChanged, ShoeChanged, TableCleared
from openjack.model.recorded_game import RecordedGame
from openjack.model.stakes import lone_bet
from openjack.model.table_state import Phase, TableState
from openjack.session.commands import AddChip, Betting, StepBet
from openjack.session.host import Played
from openjack.session.messages import Refused
from openjack.session.tables import TableName
from openjack.storage.notices import NoticeKind, StorageNotice
from openjack.storage.store import Store
from tests.support.hosting import Hosted

LOSS = "TS 9D 8H TC"
CLASSIC = Rules.classic()


def playing(rules=None, bankroll=None, cards=LOSS):
    store = Store()
    store.saved_game = game = RecordedGame(rules, bankroll)
    table = TableName.CLASSIC if game.rules == CLASSIC else TableName.STANDARD
    return Hosted.playing(cards, seed=0, store=store, table=table)


def batches(hosted):
    return [tuple(step.event for step in played.steps) for played in hosted.sent_of(Played)]


def refusals(hosted):
    return [refused.command for refused in hosted.sent_of(Refused)]


def test_each_action_sends_the_games_events_as_one_batch():
    hosted, twin = playing(), RecordedGame(seed=0, cards=LOSS)
    opening = hosted.state
    hosted.do(Action.DEAL, Action.STAND)
    assert batches(hosted) == [twin.act(Action.DEAL), twin.act(Action.STAND)]
    assert hosted.state == reduce(TableState.after, sum(batches(hosted), ()), opening)
    assert (hosted.state.bankroll, refusals(hosted)) == (900, [])


@pytest.mark.parametrize(
    ("rules", "bankroll", "command", "bet"),
    [
        (Rules(), 1000, StepBet(1), 150),
        (Rules(), 1000, StepBet(-1), 50),
        (Rules(), 1000, StepBet(-9), 50),
        (Rules(), 1000, Betting.MINIMUM, 50),
        (Rules(), 1000, AddChip(Fraction(500)), 600),
        (Rules(), 475, AddChip(Fraction(500)), 450),
        (CLASSIC, 1000, AddChip(Fraction(100)), 100),
        (CLASSIC, 27.5, AddChip(Fraction(25)), 25),
        (Rules(), 10**20, AddChip(Fraction(10**19)), 10**19 + 100),
    ],
)
def test_the_bet_goes_as_far_as_table_and_bankroll_allow(rules, bankroll, command, bet):
    hosted = playing(rules, bankroll).do(command)
    assert batches(hosted) == [(BetChanged(lone_bet(bet)),)]
    assert hosted.game.bet == hosted.state.bet == bet


@pytest.mark.parametrize(
    ("earlier", "command"),
    [
        ([], Action.HIT),
        ([Action.DEAL], Action.DEAL),
        ([Action.DEAL], Action.SPLIT),
        ([Action.DEAL], StepBet(-1)),
        ([Action.DEAL, Action.STAND], Action.STAND),
        ([Betting.MINIMUM], Betting.MINIMUM),
        ([Betting.MINIMUM], StepBet(-1)),
        ([StepBet(99)], StepBet(1)),
        ([StepBet(99)], AddChip(Fraction(50))),
    ],
)
def test_a_refused_command_is_sent_back_and_changes_nothing(earlier, command):
    hosted = playing().do(*earlier)
    before = hosted.state
    hosted.do(command)
    assert (refusals(hosted), len(batches(hosted))) == ([command], len(earlier))
    assert hosted.state == before


def test_new_rules_before_the_first_round_show_their_shoe():
    hosted = playing()
    hosted.settings.change("table", TableName.CLASSIC)
    hosted.land()
    assert batches(hosted) == [(RulesChanged(CLASSIC), ShoeChanged(full_counts(4)), TableCleared())]
    assert (hosted.state.rules, hosted.state.cards_left, hosted.state.discards) == (CLASSIC, 208, 0)


def test_the_same_rules_send_nothing():
    hosted = playing()
    hosted.settings.change("table", TableName.STANDARD)
    assert batches(hosted) == []


def test_new_rules_in_a_round_arrive_at_its_end_and_leave_its_cards():
    hosted = playing().do(Action.DEAL)
    hosted.settings.change("table", TableName.CLASSIC)
    hosted.land()
    assert (len(batches(hosted)), hosted.state.rules) == (1, Rules())
    hosted.do(Action.STAND)
    assert (hosted.state.rules, hosted.state.cards_on_table, hosted.state.discards) == (
        CLASSIC,
        4,
        0,
    )
    hosted.do(Action.DEAL)
    assert (hosted.state.shoe_size, hosted.state.discards) == (208, 0)


@pytest.mark.parametrize(
    ("bankroll", "notice"),
    [(100, BankrollReset(1000, lone_bet(100), 0)), (150, BetChanged(lone_bet(50), forced=True))],
)
def test_a_notice_lasts_until_the_next_deal(bankroll, notice):
    hosted = playing(bankroll=bankroll).do(Action.DEAL, Action.STAND)
    assert hosted.state.notice == notice
    assert hosted.do(Action.DEAL).state.notice is None


def test_the_bet_can_change_while_the_result_is_on_the_table():
    hosted = playing().do(Action.DEAL, Action.STAND)
    assert not hosted.state.bet_placed
    state = hosted.do(StepBet(1)).state
    assert (state.bet_placed, state.bet, state.net, state.hands[0].wager) == (True, 150, -100, 100)


@pytest.mark.parametrize(("cards", "even_money"), [("AS AD KH 9C", True), ("9S AD KH 9C", False)])
def test_even_money_is_told_from_insurance(cards, even_money):
    state = playing(cards=cards).do(Action.DEAL).state
    assert (state.phase, state.even_money) == (Phase.INSURANCE, even_money)


def test_each_event_comes_with_the_table_that_it_leaves():
    hosted = playing().do(Action.DEAL, Action.STAND)
    phases = [played.steps[-1].state.phase for played in hosted.sent_of(Played)]
    assert phases == [Phase.PLAYING, Phase.BETTING]


def test_a_command_is_ignored_while_cards_move_and_not_kept():
    hosted = playing()
    for command in (Action.DEAL, Action.STAND, Action.DEAL):
        hosted.handle(command)
    hosted.settle()
    assert (len(batches(hosted)), refusals(hosted), hosted.state.phase) == (1, [], Phase.PLAYING)


def test_the_reason_for_a_refusal_lasts_until_the_next_command():
    hosted = playing().do(Action.HIT)
    assert hosted.status == "Deal first"
    assert hosted.do(StepBet(1)).status == "Place your bet, then deal"


def test_options_that_cannot_be_saved_are_told_of_and_still_apply():
    hosted = playing()
    hosted.file.writable = False
    hosted.settings.change("decks", 2)
    assert hosted.sent_of(StorageNotice) == [
        StorageNotice(NoticeKind.OPTIONS_UNSAVED, "settings.ini")
    ]
    assert hosted.game.rules.decks == 2
