"""What must hold whatever is played, under every table and house rule."""

import itertools
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import reduce

import pytest

from openjack.model import Action, Game, IllegalAction, Rules, events
from openjack.model.table_state import Phase, Seen
from openjack.session.settings import HOUSE_RULES
from tests.support.playing import state

EVERY_RULE_SET = [
    replace(table, **dict(zip(HOUSE_RULES, values, strict=True)))
    for table in (Rules(), Rules.classic())
    for values in itertools.product(*(rule.values() for rule in HOUSE_RULES.values()))
]


class Audit:
    """Plays at random, keeping its own count of the chips and cards."""

    def __init__(self, rules, seed):
        self.chance = random.Random(seed)
        # The twin is never asked for anything illegal, so it shows up hidden changes too.
        self.game, self.twin = (Game(rules, rules.first_bet * 4, seed) for _ in range(2))
        self.seen = Seen.opening(rules, self.game.bankroll, self.game.bet)
        self.chips = self.game.bankroll
        self.shown = Counter()
        self.history = []

    def play_round(self):
        rules = self.game.rules
        bet = rules.min_bet + self.chance.randrange(4) * rules.bet_step
        if bet <= self.game.bankroll:
            self.game.set_bet(bet)
            self.twin.set_bet(bet)
        self.act(Action.DEAL)
        while Action.DEAL not in (legal := sorted(self.game.legal_actions)):
            self.act(Action.SPLIT if Action.SPLIT in legal else self.chance.choice(legal))

    def act(self, action):
        self.try_illegal_actions()
        happened = self.game.act(action)
        assert happened == self.twin.act(action)
        self.history += happened
        for event in happened:
            self.seen = self.seen.after(event)
            self.count_cards(event)
            self.count_chips(event)
        self.compare_seen_with_game()

    def try_illegal_actions(self):
        before = state(self.game)
        for action in set(Action) - self.game.legal_actions:
            with pytest.raises(IllegalAction):
                self.game.act(action)
        assert state(self.game) == before

    def count_cards(self, event):
        seen = self.seen
        match event:
            case events.Shuffled():
                self.shown = Counter(itertools.chain(seen.dealer, *(h.cards for h in seen.hands)))
                assert seen.discards == 0
            case events.CardDealt(card=card) | events.HoleTurned(card) if card:
                self.shown[card] += 1
                assert self.shown[card] <= seen.rules.decks
        assert seen.cards_left >= 0
        assert seen.cards_left + self.shown.total() + seen.hole_down == seen.shoe_size

    def count_chips(self, event):
        seen = self.seen
        match event:
            case events.HandSettled(net=net) | events.InsuranceSettled(net):
                self.chips += net
            case events.BankrollReset():
                assert self.chips < seen.rules.min_bet
                self.chips = 1000
        staked = seen.insurance + sum(hand.wager for hand in seen.hands if not hand.outcome)
        assert seen.bankroll + staked == self.chips
        assert seen.bankroll >= 0

    def compare_seen_with_game(self):
        seen, game, round_ = self.seen, self.game, self.game.round
        assert type(game.bankroll) is Fraction
        assert (seen.bankroll, seen.bet, seen.net) == (game.bankroll, game.bet, round_.net)
        assert {action for action in Action if not seen.refusal(action)} == game.legal_actions
        assert [(h.cards, h.wager, h.net if h.outcome else None) for h in seen.hands] == [
            (h.cards, h.wager, h.net) for h in round_.hands
        ]
        assert seen.dealer == round_.dealer.cards
        assert (seen.phase is Phase.INSURANCE) == (round_.insurance_net is None)
        assert seen.insurance_net == (round_.insurance_net or 0)
        serials = [serial for hand in seen.hands for serial in hand.serials]
        assert len(set(serials)) == sum(len(hand.cards) for hand in seen.hands)
        if round_.net is None:
            assert seen.hole_down
            assert len(seen.dealer) == 1
            assert round_.hands[seen.turn].net is None
        else:
            assert not seen.hole_down
            assert round_.net == round_.insurance_net + sum(hand.net for hand in round_.hands)
            assert game.rules.min_bet <= game.bet <= game.bankroll


@pytest.mark.parametrize("decks", HOUSE_RULES["decks"].values())
def test_chips_and_cards_are_conserved_under_every_rule_set(decks):
    kinds = set()
    for seed, rules in enumerate(EVERY_RULE_SET):
        if rules.decks == decks:
            audit = Audit(rules, seed)
            for _ in range(12):
                audit.play_round()
            kinds.update(map(type, audit.history))
    assert kinds >= set(events.Event.__subclasses__()) - {events.RulesChanged, events.BetChanged}


@pytest.mark.parametrize("decks", HOUSE_RULES["decks"].values())
def test_chips_and_cards_are_conserved_through_a_shoe_dealt_to_its_end(decks):
    audit = Audit(Rules(decks=decks, surrender=True, cut=(0, 0)), seed=decks)
    for _ in range(100):
        audit.play_round()
    assert any(getattr(event, "discards_only", False) for event in audit.history)


@pytest.mark.parametrize(("upcard", "actions"), [("7D", ""), ("KD", ""), ("AD", "insure")])
def test_nothing_before_it_turns_depends_on_the_hole_card(upcard, actions):
    def until_it_turns(hole):
        game = Game(seed=0, cards=f"8S {upcard} 8H {hole} 2S 3S 4S")
        opening, happened, states = Seen.opening(game.rules, game.bankroll, game.bet), [], []
        for action in f"deal {actions} split double stand".split():
            states.append(state(game))
            happened += game.act(Action(action))
        turn = [type(event) for event in happened].index(events.HoleTurned)
        return happened[:turn], reduce(Seen.after, happened[:turn], opening), states

    assert until_it_turns("2C") == until_it_turns("9H")
