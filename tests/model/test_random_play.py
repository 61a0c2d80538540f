"""What must hold whatever is played, under every table and house rule."""

import itertools
import random
from collections import Counter
from fractions import Fraction
from functools import reduce

import pytest

from openjack.model import Action, Game, IllegalAction, Rules, events
from openjack.model.hands import is_two_card_21, total
from openjack.model.table_state import Phase, TableState
from openjack.session.settings import RULE_OPTIONS
from tests.support.playing import visible_state
from tests.support.random_rules import any_rules

RULE_SETS = [any_rules(random.Random(seed)) for seed in range(400)]


class Audit:
    """Plays at random, keeping its own count of the chips and cards."""

    def __init__(self, rules, seed):
        self.chance = random.Random(seed)
        # The twin is never asked for anything illegal, so it shows up hidden changes too.
        self.game, self.twin = (Game(rules, rules.first_bet * 4, seed) for _ in range(2))
        self.state = TableState.opening(rules, self.game.bankroll, self.game.bet)
        self.chips = self.game.bankroll
        self.shown = Counter()
        self.history = []

    def play_round(self):
        rules = self.game.rules
        bet = rules.min_bet + self.chance.randrange(4) * rules.bet_step
        if bet <= self.game.bankroll:
            self.game.set_bet(bet)
            self.twin.set_bet(bet)
        self.opening_bet = self.game.bet
        self.act(Action.DEAL)
        while Action.DEAL not in (legal := sorted(self.game.legal_actions)):
            self.act(Action.SPLIT if Action.SPLIT in legal else self.chance.choice(legal))

    def act(self, action):
        self.try_illegal_actions()
        happened = self.game.act(action)
        assert happened == self.twin.act(action)
        self.history += happened
        for event in happened:
            self.state = self.state.after(event)
            self.count_cards(event)
            self.count_chips(event)
        self.compare_table_with_game()

    def try_illegal_actions(self):
        before = visible_state(self.game)
        for action in set(Action) - self.game.legal_actions:
            with pytest.raises(IllegalAction):
                self.game.act(action)
        assert visible_state(self.game) == before

    def count_cards(self, event):
        state = self.state
        match event:
            case events.Shuffled():
                on_table = itertools.chain(state.dealer, *(hand.cards for hand in state.hands))
                self.shown = Counter(() if state.phase is Phase.BETTING else on_table)
                assert state.discards == 0
            case events.CardDealt(card=card) | events.HoleTurned(card) if card:
                self.shown[card] += 1
                assert self.shown[card] <= state.rules.decks
        assert state.cards_left >= 0
        assert state.cards_left + self.shown.total() + state.hole_down == state.shoe_size

    def count_chips(self, event):
        state = self.state
        match event:
            case events.HandSettled(net=net) | events.InsuranceSettled(net):
                self.chips += net
            case events.BankrollReset():
                assert self.chips < state.rules.min_bet
                self.chips = 1000
        insured = 0 if state.insurance_net else state.insurance
        staked = insured + sum(hand.wager for hand in state.hands if not hand.outcome)
        assert state.bankroll + staked == self.chips
        assert state.bankroll >= 0

    def compare_table_with_game(self):
        state, game, round_ = self.state, self.game, self.game.round
        assert type(game.bankroll) is Fraction
        assert (state.bankroll, state.bet, state.net) == (game.bankroll, game.bet, round_.net)
        assert {action for action in Action if not state.refusal(action)} == game.legal_actions
        assert [(h.cards, h.wager, h.net if h.outcome else None) for h in state.hands] == [
            (h.cards, h.wager, h.net) for h in round_.hands
        ]
        assert state.dealer == round_.dealer.cards
        assert (round_.insurance_net is None) == self.insurance_is_open()
        assert state.insurance_net == (round_.insurance_net or 0)
        serials = [serial for hand in state.hands for serial in hand.serials]
        assert len(set(serials)) == sum(len(hand.cards) for hand in state.hands)
        assert sorted([*serials, *state.dealer_serials]) == list(range(state.cards_on_table))
        assert sorted(hand.id for hand in state.hands) == list(range(len(state.hands)))
        if round_.net is None:
            assert state.hole_down == (game.rules.hole_card == "peek")
            assert len(state.dealer) == 1
            assert round_.hands[state.turn].net is None
        else:
            assert not state.hole_down
            assert round_.net == round_.insurance_net + sum(hand.net for hand in round_.hands)
            assert game.rules.min_bet <= game.bet <= game.bankroll
            self.check_hands_against_rules()

    def insurance_is_open(self):
        state = self.state
        if state.phase is Phase.EARLY_SURRENDER:
            return state.dealer[0].points == 1
        return state.phase is Phase.INSURANCE or bool(state.insurance and not state.insurance_net)

    def check_hands_against_rules(self):
        rules, hands, bet = self.game.rules, self.state.hands, self.opening_bet
        assert len(hands) <= rules.max_hands
        for hand in hands:
            is_split_ace = hand.is_split and hand.cards[0].points == 1
            assert len(hand.cards) <= (rules.charlie or 21)
            assert len(hand.cards) == 2 or rules.hit_split_aces or not is_split_ace
            assert len(hands) == 2 or rules.resplit_aces or not is_split_ace
            if hand.wager > bet:
                least = {"any": 0, "9-11": 9, "10-11": 10}[rules.double_on]
                points, soft = total(hand.cards[:2])
                assert not least or (least <= points <= 11 and not soft)
                assert not is_split_ace
        if is_two_card_21(self.state.dealer):
            lost = -sum(hand.net for hand in hands)
            assert lost <= bet or rules.hole_card == "none"


def test_the_rule_sets_have_every_value_of_every_rule():
    for name, values in RULE_OPTIONS.items():
        assert {getattr(rules, name) for rules in RULE_SETS} == set(values.values())


@pytest.mark.parametrize("decks", RULE_OPTIONS["decks"].values())
def test_chips_and_cards_are_conserved_under_every_rule_set(decks):
    kinds = set()
    for seed, rules in enumerate(RULE_SETS):
        if rules.decks == decks:
            audit = Audit(rules, seed)
            for _ in range(12):
                audit.play_round()
            kinds.update(map(type, audit.history))
    unmet = {events.RulesChanged, events.ShoeChanged, events.TableCleared, events.BetChanged}
    if decks > 2:
        unmet.add(events.CutCardDrawn)  # Twelve rounds do not reach it.
    assert kinds >= set(events.Event.__subclasses__()) - unmet


@pytest.mark.parametrize("decks", RULE_OPTIONS["decks"].values())
def test_chips_and_cards_are_conserved_through_a_shoe_dealt_to_its_end(decks):
    audit = Audit(Rules(decks=decks, surrender=True, cut=(0, 0)), seed=decks)
    for _ in range(100):
        audit.play_round()
    assert any(getattr(event, "discards_only", False) for event in audit.history)


@pytest.mark.parametrize(("upcard", "actions"), [("7D", ""), ("KD", ""), ("AD", "insure")])
def test_nothing_before_it_turns_depends_on_the_hole_card(upcard, actions):
    def until_it_turns(hole):
        game = Game(seed=0, cards=f"8S {upcard} 8H {hole} 2S 3S 4S")
        opening, happened, states = TableState.opening(game.rules, game.bankroll, game.bet), [], []
        for action in f"deal {actions} split double stand".split():
            states.append(visible_state(game))
            happened += game.act(Action(action))
        turn = [type(event) for event in happened].index(events.HoleTurned)
        return happened[:turn], reduce(TableState.after, happened[:turn], opening), states

    assert until_it_turns("2C") == until_it_turns("9H")
