from fractions import Fraction
from functools import reduce

import pytest
from PySide6.QtCore import QObject, Qt, Signal

from openjack.app.engine import AddChip, Engine, MinimumBet, StepBet
from openjack.model import Action, Rules
from openjack.model.events import BankrollReset, BetChanged, RulesChanged
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import Phase, TableState

LOSS = "TS 9D 8H TC"
CLASSIC = Rules.classic()


class Listened(Engine):
    def __init__(self, rules=None, bankroll=None, cards=LOSS):
        super().__init__(RecordedGame(rules, bankroll, seed=0, cards=cards))
        self.batches, self.refusals = [], []
        self.happened.connect(self.batches.append)
        self.refused.connect(self.refusals.append)

    def handle_all(self, *commands):
        for command in commands:
            self.handle(command)
        return self


class Controls(QObject):
    commanded = Signal(object)


def test_each_action_sends_the_games_events_as_one_batch():
    engine, twin = Listened(), RecordedGame(seed=0, cards=LOSS)
    opening = engine.state
    engine.handle_all(Action.DEAL, Action.STAND)
    assert engine.batches == [twin.act(Action.DEAL), twin.act(Action.STAND)]
    assert engine.state == reduce(TableState.after, sum(engine.batches, ()), opening)
    assert (engine.state.bankroll, engine.refusals) == (900, [])


def test_seen_is_up_to_date_when_the_signal_arrives():
    engine, phases = Listened(), []
    engine.happened.connect(lambda _: phases.append(engine.state.phase))
    engine.handle_all(Action.DEAL, Action.STAND)
    assert phases == [Phase.PLAYING, Phase.BETTING]


@pytest.mark.parametrize(
    "kind", [Qt.ConnectionType.DirectConnection, Qt.ConnectionType.QueuedConnection]
)
def test_commands_keep_their_types_through_a_signal(qapp, kind):
    engine, controls = Listened(), Controls()
    controls.commanded.connect(engine.handle, kind)
    for command in (StepBet(1), Action.DEAL, Action.SPLIT):
        controls.commanded.emit(command)
    qapp.processEvents()
    assert (engine.state.phase, engine.state.bankroll) == (Phase.PLAYING, 850)
    assert [type(command) for command in engine.refusals] == [Action]


@pytest.mark.parametrize(
    ("rules", "bankroll", "command", "bet"),
    [
        (Rules(), 1000, StepBet(1), 150),
        (Rules(), 1000, StepBet(-1), 50),
        (Rules(), 1000, StepBet(-9), 50),
        (Rules(), 1000, MinimumBet(), 50),
        (Rules(), 1000, AddChip(Fraction(500)), 600),
        (Rules(), 475, AddChip(Fraction(500)), 450),
        (CLASSIC, 1000, AddChip(Fraction(100)), 100),
        (CLASSIC, 27.5, AddChip(Fraction(25)), 25),
        (Rules(), 10**20, AddChip(Fraction(10**19)), 10**19 + 100),
    ],
)
def test_the_bet_goes_as_far_as_table_and_bankroll_allow(rules, bankroll, command, bet):
    engine = Listened(rules, bankroll).handle_all(command)
    assert engine.batches == [(BetChanged(bet),)]
    assert engine.game.bet == engine.state.bet == bet


@pytest.mark.parametrize(
    ("earlier", "command"),
    [
        ([], Action.HIT),
        ([Action.DEAL], Action.DEAL),
        ([Action.DEAL], Action.SPLIT),
        ([Action.DEAL], StepBet(-1)),
        ([Action.DEAL, Action.STAND], Action.STAND),
        ([MinimumBet()], MinimumBet()),
        ([MinimumBet()], StepBet(-1)),
        ([StepBet(99)], StepBet(1)),
        ([StepBet(99)], AddChip(Fraction(50))),
    ],
)
def test_a_refused_command_is_sent_back_and_changes_nothing(earlier, command):
    engine = Listened().handle_all(*earlier)
    before = engine.state
    engine.handle(command)
    assert (engine.refusals, len(engine.batches)) == ([command], len(earlier))
    assert engine.state == before


def test_new_rules_before_the_first_round_show_their_shoe():
    engine = Listened()
    engine.set_rules(CLASSIC)
    assert engine.batches == [(RulesChanged(CLASSIC),)]
    assert (engine.state.rules, engine.state.cards_left, engine.state.discards) == (CLASSIC, 208, 0)


def test_the_same_rules_send_nothing():
    engine = Listened()
    engine.set_rules(Rules())
    assert engine.batches == []


def test_new_rules_in_a_round_arrive_at_its_end_and_leave_its_cards():
    engine = Listened().handle_all(Action.DEAL)
    engine.set_rules(CLASSIC)
    assert (len(engine.batches), engine.state.rules) == (1, Rules())
    engine.handle(Action.STAND)
    assert (engine.state.rules, engine.state.cards_on_table, engine.state.discards) == (
        CLASSIC,
        4,
        0,
    )
    engine.handle(Action.DEAL)
    assert (engine.state.shoe_size, engine.state.discards) == (208, 0)


@pytest.mark.parametrize(
    ("bankroll", "notice"), [(100, BankrollReset(1000, 100)), (150, BetChanged(50, forced=True))]
)
def test_a_notice_lasts_until_the_next_deal(bankroll, notice):
    engine = Listened(bankroll=bankroll).handle_all(Action.DEAL, Action.STAND)
    assert (engine.state.notice, engine.state.net) == (notice, -100)
    assert engine.handle_all(Action.DEAL).state.notice is None


def test_the_bet_can_change_while_the_result_is_on_the_table():
    engine = Listened().handle_all(Action.DEAL, Action.STAND)
    assert not engine.state.bet_placed
    state = engine.handle_all(StepBet(1)).state
    assert (state.bet_placed, state.bet, state.net, state.hands[0].wager) == (True, 150, -100, 100)


@pytest.mark.parametrize(("cards", "even_money"), [("AS AD KH 9C", True), ("9S AD KH 9C", False)])
def test_even_money_is_told_from_insurance(cards, even_money):
    state = Listened(cards=cards).handle_all(Action.DEAL).state
    assert (state.phase, state.even_money) == (Phase.INSURANCE, even_money)
