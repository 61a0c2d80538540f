"""Against the real `Game`, played through every order of a tiny shoe."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import cache, reduce

import numpy as np
import pytest

from openjack.coach import action_values
from openjack.coach.advice import advise
from openjack.coach.draws import may_run_out
from openjack.model import Action, Game, Rules
from openjack.model.cards import Card
from openjack.model.shoe import Shoe
from openjack.model.stakes import lone_bet
from openjack.model.table_state import Phase, TableState

RANKS = "A23456789T"
CARDS = {rank: Card(rank, "S") for rank in RANKS}
NO_HOLE_CARD = ("none", "original-bets")


class NeedsACard(Exception):
    pass


class OpenEndedShoe(Shoe):
    """Deals the cards that it is given, and then asks for another."""

    left = 1000

    def is_spent(self, rules):
        return False

    def draw(self):
        if self.drawn == len(self.cards):
            raise NeedsACard
        return super().draw()


def counts(ranks):
    return tuple(ranks.count(rank) for rank in RANKS)


class BruteForce:
    """One deal. A world is an order of the cards drawn after it, with its chance.

    Worlds that look alike to the player share a decision, so that a hole card stays hidden.
    """

    def __init__(self, rules, hand, upcard, unseen):
        self.rules, self.upcard, self.unseen = rules, upcard, unseen
        self.dealt, self.shoe = hand[0] + upcard + hand[1], counts(hand + upcard + unseen)
        self.unsplit_play = cache(self.unsplit_play)

    def play(self, drawn, actions):
        game = Game(self.rules, bankroll=10_000)
        game._shoe = OpenEndedShoe([CARDS[rank] for rank in self.dealt + drawn], None, 0, 0)
        return game, [event for action in actions for event in game.act(action)]

    def go_on(self, worlds, actions):
        """The expected net of the rounds that end, and each decision that the others reach."""
        ended, decisions, worlds = 0.0, defaultdict(list), list(worlds)
        while worlds:
            drawn, chance = worlds.pop()
            try:
                game, events = self.play(drawn, actions)
            except NeedsACard:
                left = len(self.unseen) - len(drawn)
                assert left, "the shoe ran out"
                for rank in dict.fromkeys(self.unseen):
                    if cards := self.unseen.count(rank) - drawn.count(rank):
                        worlds.append((drawn + rank, chance * cards / left))
                continue
            if game.round.net is not None:
                ended += chance * float(game.round.net / game.bet)
            else:
                hands = tuple("".join(c.rank for c in hand.cards) for hand in game.round.hands)
                decisions[hands, events[-1].hand, game.legal_actions].append((drawn, chance))
        return ended, decisions

    def state(self, drawn, actions):
        opening = TableState.opening(self.rules, 10_000, lone_bet(self.rules.first_bet))
        return reduce(TableState.after, self.play(drawn, actions)[1], opening)

    def worth(self, worlds, actions, resplits=False):
        """With the best play of an unsplit hand, and the coach's stated play of split ones."""
        ended, decisions = self.go_on(worlds, actions)
        for (hands, _, legal), alike in decisions.items():
            if len(hands) > 1:
                hand = hands[self.state(alike[0][0], actions).turn]
                splits = resplits and Action.SPLIT in legal
                choice = Action.SPLIT if splits else self.unsplit_play(hand, legal - {Action.SPLIT})
                ended += self.worth(alike, (*actions, choice), resplits)
            else:
                ended += max(self.move(alike, actions, action) for action in legal)
        return ended

    def move(self, worlds, actions, action):
        ways = (False, True) if action is Action.SPLIT and self.rules.max_hands > 2 else (False,)
        return max(self.worth(worlds, (*actions, action), resplits) for resplits in ways)

    def unsplit_play(self, hand, legal):
        values = action_values(self.rules, hand, self.upcard, self.shoe, legal)
        return max(values, key=lambda action: round(values[action], 12))

    def decision(self, phase):
        """The table, worlds and actions so far, once every earlier offer has been declined."""
        worlds, actions = [("", 1.0)], (Action.DEAL,)
        while True:
            (worlds,) = self.go_on(worlds, actions)[1].values()
            if (state := self.state(worlds[0][0], actions)).phase is phase:
                return replace(state, unseen=counts(self.unseen)), worlds, actions
            actions += (Action.DECLINE,)

    def values(self, phase, only=None):
        """The table at that decision, and what each action is worth to a player who is at it."""
        state, worlds, actions = self.decision(phase)
        reached = sum(chance for _, chance in worlds)
        moves = only or state.legal
        return state, {move: self.move(worlds, actions, move) / reached for move in moves}


def check(rules, hand, upcard, unseen, only=None):
    """Compares the first move's values: those that the game shows, and the public ones."""
    state, expected = BruteForce(rules, hand, upcard, unseen).values(Phase.PLAYING, only)
    shown = advise(state).this_shoe
    assert {move: shown[move] for move in expected} == pytest.approx(expected, abs=1e-12)
    if rules.hole_card == "original-bets":
        blackjack = unseen.count({"A": "T", "T": "A"}.get(upcard, "-")) / len(unseen)
        expected = {
            move: -0.5 if move is Action.SURRENDER else (value + blackjack) / (1 - blackjack)
            for move, value in expected.items()
        }
    public = action_values(rules, hand, upcard, counts(hand + upcard + unseen), expected)
    assert public == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("hole_card", ["peek", *NO_HOLE_CARD])
@pytest.mark.parametrize(
    ("hand", "upcard", "unseen"),
    [("23", "T", "AA2227TTTT"), ("A2", "A", "A2339TTTTT"), ("45", "6", "A22288TTT")],
)
def test_a_charlie_with_early_surrender(hole_card, hand, upcard, unseen):
    check(Rules(hole_card=hole_card, charlie=5, early_surrender="all"), hand, upcard, unseen)


@pytest.mark.parametrize("hole_card", NO_HOLE_CARD)
@pytest.mark.parametrize(
    ("rules", "card", "upcard", "unseen"),
    [
        ({"charlie": 5, "max_hands": 2}, "2", "T", "AAAAAA" + "T" * 9),
        ({"charlie": 5, "max_hands": 2, "hit_split_aces": True}, "A", "A", "22222" + "T" * 9),
        ({"hit_split_aces": True, "early_surrender": "ten"}, "A", "T", "A55" + "T" * 8),
        ({"hit_split_aces": True, "resplit_aces": True, "max_hands": 3}, "A", "T", "AA6" + "T" * 9),
        ({"hit_split_aces": True, "resplit_aces": True}, "A", "A", "AAAA" + "T" * 9),
        ({"resplit_aces": True}, "A", "T", "AAAA99" + "T" * 5),
        ({"max_hands": 2}, "8", "T", "A338" + "T" * 8),
        ({"max_hands": 3}, "9", "T", "A2999" + "T" * 8),
        ({"max_hands": 3, "double_on": "10-11"}, "7", "6", "2477" + "T" * 9),
        ({"max_hands": 2, "double_on": "9-11"}, "7", "6", "AA22" + "T" * 8),
    ],
)
def test_a_split_with_no_hole_card(hole_card, rules, card, upcard, unseen):
    check(Rules(hole_card=hole_card, **rules), card * 2, upcard, unseen, [Action.SPLIT])


@pytest.mark.parametrize(
    ("rules", "hand", "upcard", "unseen"),
    [
        ({"early_surrender": "ten"}, "T6", "T", "AA459TTT"),
        ({"early_surrender": "ten", "surrender": True}, "T6", "T", "A6789TTT"),
        ({"early_surrender": "all", "charlie": 5}, "23", "A", "A22289TTT"),
        ({"early_surrender": "all"}, "T7", "A", "468TTTTT"),
        ({"early_surrender": "all", "hit_split_aces": True}, "AA", "T", "A55" + "T" * 8),
        ({"early_surrender": "all", "max_hands": 3}, "88", "T", "A88" + "T" * 8),
    ],
)
def test_the_question_before_the_peek(rules, hand, upcard, unseen):
    state, expected = BruteForce(Rules(**rules), hand, upcard, unseen).values(Phase.EARLY_SURRENDER)
    assert advise(state).this_shoe == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("seed", range(40))
def test_the_shortest_shoe_that_is_solved_as_it_is_never_runs_out(seed):
    source = random.Random(seed)
    rules = Rules(
        decks=2,
        hit_soft_17=source.random() < 0.5,
        hole_card=source.choice(["peek", *NO_HOLE_CARD]),
        early_surrender=source.choice(["none", "ten", "all"]),
        double_on=source.choice(["any", "9-11", "10-11"]),
        charlie=source.choice([None, 5, 6]),
    )
    hand, upcard = "".join(source.sample("A23456789", 2)), source.choice("AAT6T2")
    points, unseen = sum(RANKS.index(rank) + 1 for rank in hand), source.choice("23456789")
    while may_run_out(points, RANKS.index(upcard) + 1, np.array(counts(unseen))):
        unseen += source.choice(RANKS + "TTT")
    check(rules, hand, upcard, unseen)
