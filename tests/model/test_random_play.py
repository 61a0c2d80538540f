"""What must hold whatever is played, under every table and house rule."""

import itertools
import random
from collections import Counter
from fractions import Fraction
from functools import reduce

import pytest

from openjack.model import Action, Game, IllegalAction, Rules, events
from openjack.model.cards import DECK, encode_cards
from openjack.model.hands import is_two_card_21, total
from openjack.model.recorded_game import RecordedGame
from openjack.model.spots import state_of
from openjack.model.stakes import lone_bet
from openjack.model.table_state import Phase, TableState
from openjack.session.settings import RULE_OPTIONS
from tests.support.playing import visible_state
from tests.support.random_rules import any_rules, any_stakes, by_whim

RULE_SETS = [any_rules(random.Random(seed)) for seed in range(400)]


class Audit:
    """Plays at random, keeping its own count of the chips and cards."""

    def __init__(self, rules, seed, company=0):
        self.chance = random.Random(seed)
        # The twin is never asked for anything illegal, so it shows up hidden changes too.
        self.game, self.twin = (RecordedGame(rules, rules.first_bet * 6, seed) for _ in range(2))
        for game in (self.game, self.twin):
            game.change_table(rules, company)
            game.chooser = by_whim
        self.state = self.game.table()
        self.chips = self.game.bankroll
        self.shown = Counter()
        self.history = []

    @property
    def all_hands(self):
        return *self.state.hands, *self.state.others

    def play_round(self):
        self.opening = any_stakes(self.game, self.chance)
        self.game.set_stakes(self.opening)
        self.twin.set_stakes(self.opening)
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
                on_table = itertools.chain(state.dealer, *(hand.cards for hand in self.all_hands))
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
            case events.HandSettled(hand) if not state.is_own(hand):
                pass
            case (
                events.HandSettled(net=net)
                | events.InsuranceSettled(net)
                | events.SideBetSettled(net=net)
            ):
                self.chips += net
            case events.BankrollReset():
                assert self.chips < state.rules.min_bet
                self.chips = 1000
        beside = sum(bet.stake for bet in (*state.insurances, *state.side_bets) if bet.net is None)
        staked = beside + sum(hand.wager for hand in state.hands if not hand.outcome)
        assert state.bankroll + staked == self.chips
        assert state.bankroll >= 0

    def compare_table_with_game(self):
        state, game, round_ = self.state, self.game, self.game.round
        assert type(game.bankroll) is Fraction
        assert (state.bankroll, state.stakes, state.net) == (game.bankroll, game.stakes, round_.net)
        assert {action for action in Action if not state.refusal(action)} == game.legal_actions
        assert [(h.cards, h.wager, h.net if h.outcome else None) for h in state.hands] == [
            (h.cards, h.wager, h.net) for h in round_.hands
        ]
        assert state.dealer == round_.dealer.cards
        assert [hand.spot for hand in state.hands] == [hand.spot for hand in round_.hands]
        theirs = [hand.cards for hand in state_of(round_).hands if not hand.spot.is_own]
        assert [hand.cards for hand in state.others] == theirs
        if len(self.opening.bets) == 1:
            assert (round_.insurance_net is None) == self.insurance_is_open()
        assert round_.insurance_net in (None, state.insurance_net)
        is_waiting = any(bet.net is None for bet in state.side_bets)
        assert round_.side_net == (None if is_waiting else state.side_net)
        serials = [serial for hand in self.all_hands for serial in hand.serials]
        assert len(set(serials)) == sum(len(hand.cards) for hand in self.all_hands)
        assert sorted([*serials, *state.dealer_serials]) == list(range(state.cards_on_table))
        assert sorted(hand.id for hand in self.all_hands) == list(range(len(self.all_hands)))
        if round_.net is None:
            assert state.hole_down == (game.rules.hole_card == "peek")
            assert len(state.dealer) == 1
            assert round_.hands[state.turn].net is None
        else:
            assert not state.hole_down
            assert all(hand.outcome for hand in self.all_hands)
            assert round_.net == round_.insurance_net + round_.side_net + sum(
                hand.net for hand in round_.hands
            )
            assert game.rules.min_bet <= min(game.bets) <= game.stakes.total <= game.bankroll
            for spot, bet in enumerate(self.opening.bets):
                self.check_against_rules([hand for hand in state.hands if hand.spot == spot], bet)

    def insurance_is_open(self):
        state = self.state
        if state.phase is Phase.EARLY_SURRENDER:
            return state.dealer[0].points == 1
        return state.phase is Phase.INSURANCE or any(bet.net is None for bet in state.insurances)

    def check_against_rules(self, hands, bet):
        rules = self.game.rules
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
            audit = Audit(rules, seed, company=(0, 0, 1, 4)[seed % 4])
            for _ in range(8):
                audit.play_round()
            kinds.update(map(type, audit.history))
    unmet = {events.RulesChanged, events.ShoeChanged, events.TableCleared, events.CompanyChanged}
    unmet.add(events.BetChanged)
    if decks > 2:
        unmet.add(events.CutCardDrawn)  # So few rounds may not reach it.
    assert kinds >= set(events.Event.__subclasses__()) - unmet


@pytest.mark.parametrize("decks", RULE_OPTIONS["decks"].values())
def test_chips_and_cards_are_conserved_through_a_shoe_dealt_to_its_end(decks):
    audit = Audit(Rules(decks=decks, surrender=True, cut=(0, 0)), seed=decks)
    for _ in range(100):
        audit.play_round()
    assert any(getattr(event, "discards_only", False) for event in audit.history)


@pytest.mark.parametrize(
    ("decks", "spots", "company"), [(1, 2, 0), (1, 1, 1), (2, 3, 2), (2, 1, 4)]
)
def test_one_and_two_decks_survive_the_most_seats_that_they_allow(decks, spots, company):
    rules = Rules(decks=decks, cut=(0, 0), max_spots=spots, resplit_aces=True, hit_split_aces=True)
    for order in (
        lambda card: card.points,
        lambda card: -card.points,
        lambda card: card.points % 8,
    ):
        # Cards of a kind together make for the most splits, and hitting to the end for long hands.
        cards = encode_cards(sorted(DECK * decks, key=order))
        game = RecordedGame(rules, 10**9, seed=1, cards=cards)
        game.change_table(rules, company)
        game.chooser = lambda state: greediest(state.legal)
        game.set_bets([50] * spots)
        happened = []
        while sum(isinstance(event, events.RoundEnded) for event in happened) < 40:
            happened += game.act(greediest(game.legal_actions))
        assert any(getattr(event, "discards_only", False) for event in happened)
        assert game.bankroll == 10**9 + sum(e.net for e in happened if type(e) is events.RoundEnded)


def greediest(legal):
    return next(
        move for move in map(Action, ("split", "hit", "decline", "stand", "deal")) if move in legal
    )


@pytest.mark.parametrize(("upcard", "actions"), [("7D", ""), ("KD", ""), ("AD", "insure")])
def test_nothing_before_it_turns_depends_on_the_hole_card(upcard, actions):
    def until_it_turns(hole):
        game = Game(seed=0, cards=f"8S {upcard} 8H {hole} 2S 3S 4S")
        opening, happened, states = (
            TableState.opening(game.rules, game.bankroll, lone_bet(game.bet)),
            [],
            [],
        )
        for action in f"deal {actions} split double stand".split():
            states.append(visible_state(game))
            happened += game.act(Action(action))
        turn = [type(event) for event in happened].index(events.HoleTurned)
        return happened[:turn], reduce(TableState.after, happened[:turn], opening), states

    assert until_it_turns("2C") == until_it_turns("9H")
