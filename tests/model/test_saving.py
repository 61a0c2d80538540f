"""Saving and restoring at any point gives the same later play, and a record gives its round."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import reduce

import pytest

from openjack.model import Action, Rules
from openjack.model.cards import encode_cards
from openjack.model.events import BetChanged, RoundEnded, Shuffled, TableCleared
from openjack.model.record import Replay
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import TableState
from openjack.session.tables import with_rule
from openjack.storage import codec
from tests.support.playing import play, visible_state
from tests.support.random_rules import any_rules, any_stakes, by_whim

# With one deck dealt to its last card, the discards are often shuffled within a round.
TABLES = (
    Rules(decks=1, cut=(0, 0)),
    Rules(decks=1, cut=(0, 6), surrender=True, hit_soft_17=True),
    Rules(decks=1, blackjack_pays=Fraction(6, 5), double_after_split=False, min_bet=5, bet_step=1),
    Rules(decks=2, min_bet=500),
    Rules.classic(),
    *(with_rule(any_rules(random.Random(seed)), "decks", 1 + seed % 2) for seed in range(12)),
)


def reopened(game):
    return RecordedGame.restored(codec.decode_snapshot(codec.encode_snapshot(game.snapshot())))


def step(game, chance):
    """Anything that a player can do. Gives its events."""
    roll = chance.random()
    if roll < 0.03:
        return game.change_table(
            chance.choices(TABLES, (8, 4, *[1] * (len(TABLES) - 2)))[0], chance.choice((0, 0, 1, 4))
        )
    if roll < 0.15 and Action.DEAL in game.legal_actions:
        game.set_stakes(any_stakes(game, chance))
        return (BetChanged(game.stakes),)
    game.chooser = by_whim
    return game.act(chance.choice(sorted(game.legal_actions)), advised=roll > 0.8)


def kinds_of(events, game):
    yield from (type(event).__name__ for event in events)
    if any(isinstance(event, Shuffled) and event.discards_only for event in events):
        yield "discards at the deal" if not game.record.actions else "discards in play"
    if game.snapshot().next_rules != game.rules:
        yield "pending rules"


def test_a_game_restored_after_every_step_plays_as_one_that_never_was():
    met = Counter()
    for seed in range(6):
        live, restored = (RecordedGame(TABLES[0], seed=seed, cards="8S 6D 8H") for _ in range(2))
        chances = random.Random(seed), random.Random(seed)
        for _ in range(300):
            restored = reopened(restored)
            assert visible_state(restored) == visible_state(live)
            events = step(live, chances[0])
            assert step(restored, chances[1]) == events
            assert restored.snapshot() == live.snapshot()
            met.update(kinds_of(events, live))
    wanted = "Shuffled", "discards at the deal", "discards in play", "pending rules"
    for kind in (*wanted, "RulesChanged", "BankrollReset", "HandSplit", "InsuranceTaken"):
        assert met[kind] >= 3, kind


@pytest.mark.parametrize("seed", range(4))
def test_the_resumed_table_is_the_one_that_was_watched(seed):
    game, chance = RecordedGame(TABLES[0], seed=seed), random.Random(seed)
    state = game.table()
    for _ in range(300):
        state = reduce(TableState.after, step(game, chance), state)
        resumed = reopened(game).table()
        # The last round stays out only at a table that has its rules.
        if game.record and (game.record.rules, game.record.company) != (game.rules, game.company):
            state = state.after(TableCleared())
        elif not state.hands:
            resumed = resumed.after(TableCleared())
        # A notice and Undo do not last. The last round's chips give way to any bet but its own.
        placed = not state.hands or game.stakes != game.record.stakes
        assert resumed == replace(state, notice=None, bet_placed=placed, earlier_stakes=())


@pytest.mark.parametrize("seed", range(4))
def test_a_stored_round_replays_to_its_stored_result(seed):
    game, chance = RecordedGame(TABLES[0], seed=seed), random.Random(seed)
    rounds = 0
    while rounds < 150:
        if any(isinstance(event, RoundEnded) for event in step(game, chance)):
            rounds += 1
            row = codec.round_row(rounds, 1, 0, game.record, game.round)
            assert row.record == game.record
            assert codec.round_row(rounds, 1, 0, row.record, Replay(row.record).dealer.round) == row
            assert row.net == 100 * game.round.net


def test_a_game_with_no_seed_keeps_the_order_of_its_shoe():
    game = RecordedGame()
    play(game)
    restored, chances = reopened(game), (random.Random(1), random.Random(1))
    for _ in range(12):
        one, other = (chance.choice(sorted(game.legal_actions)) for chance in chances)
        assert restored.act(one) == game.act(other)


def test_a_record_has_what_grading_needs():
    game = RecordedGame(Rules(decks=1), seed=1, cards="2S TD 3H 7C 4D 5D")
    play(game, "hit")
    game.act(Action.HIT, advised=True)
    game.act(Action.STAND)
    record = game.record
    assert encode_cards(record.cards) == "2S TD 3H 7C 4D 5D"
    assert (record.unseen, record.stacked, record.advised) == ((4,) * 9 + (16,), True, (1,))
    play(game)
    record = game.record
    assert (record.unseen, record.stacked) == ((4, 3, 3, 3, 3, 4, 3, 4, 4, 15), False)


@pytest.mark.parametrize("actions", [("stand", "hit"), ("split",), ("hit",), ("deal",)])
def test_a_record_that_the_rules_refuse_is_a_value_error(actions):
    game = RecordedGame(cards="TS 9D 7H TC")
    play(game, "stand")
    with pytest.raises(ValueError, match="the round"):
        Replay(game.record._replace(actions=tuple(map(Action, actions))))
