"""The cut card, the shuffle before the next bet, and the shoe that is shown while betting."""

import hashlib
import random
from collections import Counter
from dataclasses import replace
from functools import reduce

import pytest

from openjack.model import Action, Game, Rules
from openjack.model.events import CardDealt, CutCardDrawn, RoundEnded, Shuffled
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import TableState
from tests.support.playing import play, play_out

RELEASED_TABLES = (
    Rules(decks=1),
    Rules(decks=2),
    Rules(decks=1, cut=(0, 0)),
    replace(Rules.classic(), decks=1),
    replace(Rules.classic(), decks=2),
)


@pytest.mark.parametrize(
    ("rules", "cut_after"), [(Rules(decks=1), 39), (Rules(decks=2, penetration=0.65), 68)]
)
def test_the_cut_card_comes_out_in_its_place_and_the_shuffle_follows_that_round(rules, cut_after):
    game, dealt, shoes = Game(rules, bankroll=10**6, seed=3), 0, 0
    for _ in range(80):
        happened, cuts = play_out(game), []
        for event in happened:
            dealt += isinstance(event, CardDealt)
            cuts += [dealt] * isinstance(event, CutCardDrawn)
        is_last = dealt >= cut_after
        assert cuts == [cut_after] * is_last
        assert isinstance(happened[-1], Shuffled if is_last else RoundEnded)
        dealt, shoes = 0 if is_last else dealt, shoes + is_last
    assert shoes > 4


def test_a_machine_shuffles_after_every_round_and_has_no_cut_card():
    game = Game(Rules(penetration=0), bankroll=10**6, seed=3)
    for _ in range(20):
        happened = play_out(game)
        assert happened[-1] == Shuffled(312)
        assert CutCardDrawn() not in happened


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_the_shoe_shown_while_betting_is_the_one_that_is_dealt(seed):
    tables = (*RELEASED_TABLES, Rules(decks=1, penetration=0.5), Rules(decks=1, penetration=0))
    game, chance, met = RecordedGame(tables[0], 10**6, seed), random.Random(seed or 0), Counter()
    state = game.table()
    for _ in range(1500):
        if chance.random() < 0.1:
            happened = game.change_table(chance.choice(tables), 0)
        elif Action.DEAL in game.legal_actions:
            happened = game.act(Action.DEAL)
            assert not state.cut_card_out
            assert state.unseen == game.record.unseen
            met[state.shoe_size, state.shoe_is_new] += 1
        else:
            happened = game.act(chance.choice(sorted(game.legal_actions)))
        state = reduce(TableState.after, happened, state)
    assert len(met) == 4


@pytest.mark.parametrize(
    ("changes", "cards_left"),
    [([Rules(decks=2)], 104), ([Rules(surrender=True)], 308), ([Rules(decks=2), Rules()], 308)],
)
def test_only_another_number_of_decks_at_the_deal_brings_a_new_shoe(changes, cards_left):
    game = RecordedGame(cards="TS 9D 8H TC")
    play(game, "stand")
    for rules in changes:
        game.set_rules(rules)
    assert game.table().cards_left == cards_left


@pytest.mark.parametrize(
    ("seed", "released"), [(0, "dd77144739a2"), (1, "d14441347d44"), (2, "acc92a35f687")]
)
def test_a_seed_deals_what_it_did_at_2e36240_through_shuffles_and_changes_of_rules(seed, released):
    game, chance, cards = Game(RELEASED_TABLES[0], 10**6, seed), random.Random(seed), []
    for _ in range(1500):
        if chance.random() < 0.15:
            game.set_rules(RELEASED_TABLES[int(5 * chance.random())])
        legal = sorted(game.legal_actions)
        game.act(legal[int(len(legal) * chance.random())])
        hands = *game.round.hands, game.round.dealer
        cards += (card.rank + card.suit for hand in hands for card in hand.cards)
    assert hashlib.sha256(" ".join(cards).encode()).hexdigest().startswith(released)
