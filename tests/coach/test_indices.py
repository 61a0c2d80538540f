"""Index plays, against published lists and against the solver itself."""

import random
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from openjack.coach import action_values, basic_action, count_action, indices
from openjack.coach.advice import BASIC_STRATEGY
from openjack.coach.counting import HI_LO, SYSTEMS
from openjack.coach.edge import shoe_edge
from openjack.coach.indices import CountStrategy, index_column, index_plays
from openjack.coach.strategy import INSURANCE, UPCARDS, Situation
from openjack.coach.tilted_counts import count_chances
from openjack.model import Action, Rules
from openjack.model.cards import RANKS, full_counts
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import steps_of
from openjack.session.tables import BUILT_IN
from tests.support.playing import tables
from tests.support.reference import reference_rows

HIT, STAND, DOUBLE, SPLIT = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT
SURRENDER, INSURE, DECLINE = Action.SURRENDER, Action.INSURE, Action.DECLINE
STANDARD, LATE = Rules(), Rules(surrender=True)
EARLY = Rules(early_surrender="all", surrender=True)
TABLES = {table.id: table.rules for table in BUILT_IN}
ONE_DECK = TABLES["reno"]
EVERY_PLAY = 1000


def first_count_for(action, rules, hand, upcard, legal=None, system="hi-lo"):
    counts = range(-30, 31)
    return next(c for c in counts if count_action(rules, hand, upcard, c, system, legal) is action)


def at_count(count, cards, actions="", rules=STANDARD):
    """The table after this play, with just enough low or high cards gone to make the count."""
    state = tables(RecordedGame(rules, seed=1, cards=cards), actions)[-1]
    while (now := HI_LO.true_count(state.unseen)) != count:
        unseen = list(state.unseen)
        unseen[max(range(1, 6), key=unseen.__getitem__) if now < count else 9] -= 1
        state = replace(state, unseen=tuple(unseen))
    return state


def decisions(rules, count):
    """The tables that random play comes to."""
    game, chance = RecordedGame(rules, seed=2), random.Random(2)
    state = game.table()
    while count:
        if state.deciding:
            count -= 1
            yield state
        state = steps_of(game.act(chance.choice(state.legal)), state)[-1].state


def test_hi_lo_is_within_one_of_every_published_index():
    rows = reference_rows("indices.csv")
    assert len(rows) == 22
    for row in rows:
        above, upcard = Action(row["at_or_above"]), RANKS.index(row["upcard"]) + 1
        below = DECLINE if row["below"] == "play" else Action(row["below"])
        rules = Rules(decks=int(row["decks"]), hit_soft_17=row["h17"] == "1")
        rules, legal = replace(rules, surrender=above is SURRENDER), None
        if row["kind"] == "insurance":
            situation, hand, legal = INSURANCE, "T7", {INSURE, DECLINE}
        elif row["kind"] == "pair":
            situation, hand = Situation("pair", 10, upcard), row["hand"]
        else:
            total = int(row["hand"])
            situation = Situation("hard", total, upcard)
            hand = f"T{total - 10}" if total > 11 else f"3{total - 3}"
        (play,) = (
            play
            for play in index_column(rules, HI_LO, upcard)
            if (play.situation, play.above, play.below) == (situation, above, below)
        )
        assert int(row["lowest"]) - 1 <= play.index <= int(row["highest"]) + 1, row
        assert first_count_for(above, rules, hand, row["upcard"], legal) == play.index, row


def test_the_best_known_plays_come_first():
    plays = [(*play.situation[:3], play.index) for play in index_plays(STANDARD, HI_LO)]
    # The indices are Don Schlesinger's.
    assert plays[:2] == [("insurance", 0, 1, 3), ("hard", 16, 10, 0)]
    assert {("hard", 15, 10, 4), ("pair", 10, 5, 5), ("pair", 10, 6, 4)} < set(plays[:6])


def test_betting_correlations_and_tags_are_those_published():
    rows = [row for row in reference_rows("count_systems.csv") if row["system"] != "Red 7"]
    rules, deck = Rules(decks=1), np.array(full_counts(1))
    edges = np.array([shoe_edge(rules, tuple(deck - card)) for card in np.eye(10, dtype=int)])
    effects_of_removal = shoe_edge(rules, full_counts(1)) - edges
    for row, system in zip(rows, SYSTEMS.values(), strict=True):
        tags = [row["tag_7_red" if rank == "7" else f"tag_{rank}"] for rank in RANKS[:10]]
        assert system.tags == tuple(map(float, tags))
        assert system.first_count(6) == int(row["irc_6_decks"])
        found = np.corrcoef(np.repeat(system.tags, deck), effects_of_removal.repeat(deck))[0, 1]
        assert found == pytest.approx(float(row["betting_correlation"]), abs=0.02), system.name


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_every_named_table_has_ranked_plays_and_legal_choices(rules):
    plays = index_plays(rules, HI_LO)
    worths = [play.worth for play in plays]
    assert worths == sorted(worths, reverse=True)
    assert worths[-1] > 0
    assert plays[0].situation == INSURANCE
    assert len({(play.situation, play.question) for play in plays}) == len(plays) > 50
    assert all(play.by_chart in {play.above, play.below} != {play.by_chart} for play in plays)
    departures = 0
    for state in decisions(rules, 250):
        by_chart = BASIC_STRATEGY.choose(state)
        # Deep in a shoe too, which a machine never comes to.
        unseen = tuple(random.Random(str(state.bankroll)).choices(range(6, 16), k=9))
        for seen in (state, replace(state, unseen=(*unseen, 40))):
            for known in (0, 18, EVERY_PLAY):
                strategy = CountStrategy(HI_LO, known)
                action, play = strategy.choose(seen), strategy.deciding_play(seen)
                assert action in seen.legal
                assert (play is None) == (action is by_chart)
                assert play is None or play in plays[:known]
                departures += play is not None
    assert departures


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_each_system_insures_once_a_third_of_the_cards_are_tens(system):
    play, chance = index_column(STANDARD, system, 1)[0], np.random.default_rng(1)
    assert play.situation == INSURANCE
    rest = [23, *full_counts(6)[1:]]
    sizes = range(78, 310, 4)
    shoes = np.concatenate([chance.multivariate_hypergeometric(rest, size, 400) for size in sizes])
    counts = np.array([system.true_count(shoe) for shoe in shoes.tolist()])
    tens = shoes[:, -1] / shoes.sum(axis=1)
    assert tens[counts == play.index - 2].mean() < 1 / 3 < tens[counts == play.index + 1].mean()


@pytest.mark.parametrize(
    ("rules", "system", "hand", "upcard", "above", "below"),
    [
        (STANDARD, "hi-lo", "A8", "5", DOUBLE, STAND),
        (STANDARD, "hi-lo", "99", "7", SPLIT, STAND),
        (STANDARD, "hi-lo", "AA", "A", SPLIT, HIT),
        (STANDARD, "zen", "TT", "6", SPLIT, STAND),
        (STANDARD, "halves", "T3", "3", STAND, HIT),
        (STANDARD, "omega-2", "54", "7", DOUBLE, HIT),
        (LATE, "hi-lo", "88", "T", SURRENDER, SPLIT),
        (TABLES["london"], "hi-lo", "74", "T", DOUBLE, HIT),
        (ONE_DECK, "hi-lo", "TT", "5", SPLIT, STAND),
        (ONE_DECK, "hi-lo", "64", "T", DOUBLE, HIT),
        (ONE_DECK, "hi-lo", "99", "2", SPLIT, STAND),
        (ONE_DECK, "hi-lo", "77", "T", STAND, HIT),
        (Rules(charlie=5), "hi-lo", "T2", "4", STAND, HIT),
    ],
)
def test_the_solver_agrees_on_each_side_of_an_index(rules, system, hand, upcard, above, below):
    index = first_count_for(above, rules, hand, upcard, system=system)
    counting, chance = SYSTEMS[system], np.random.default_rng(1)
    shown = np.bincount([RANKS.index(rank) for rank in hand + upcard], minlength=10)
    rest = full_counts(rules.decks) - shown
    # Shoes of the table's own size, from a third to two thirds dealt.
    sizes = range(rest.sum() // 3, 2 * rest.sum() // 3, rules.decks)
    shoes = np.concatenate([chance.multivariate_hypergeometric(rest, size, 600) for size in sizes])
    counts = np.floor(-(shoes @ counting.tags) * 52 / shoes.sum(axis=1))
    margin = int(max(counting.tags))
    for count, better in ((index + margin, above), (index - 1 - margin, below)):
        near = shoes[abs(counts - count) < margin + (rules.decks == 1)]
        # Their mean, rounded to whole cards in eight ways whose errors cancel.
        mean = near.mean(axis=0)
        some = np.floor(mean + (np.arange(8)[:, None] * np.arange(1, 20, 2) % 8 + 0.5) / 8)
        values = [
            action_values(rules, hand, upcard, shoe.astype(int) + shown, {above, below})
            for shoe in some
        ]
        assert max((above, below), key=lambda move: sum(each[move] for each in values)) is better


def test_a_running_count_goes_by_the_depths_at_which_it_comes():
    ko = SYSTEMS["ko"]
    found = count_chances(ko, decks=6, behind_cut=78, cards=3, tags=0)
    tilts = dict(zip(found.counts.tolist(), found.tilts, strict=True))
    assert found.chances.sum() == pytest.approx(1)
    # The pivot means the same at any depth. The first count is neutral only at the top.
    assert tilts[4] == pytest.approx(4)
    assert -2 < tilts[ko.first_count(6)] < 0


def test_the_chances_of_counts_are_those_of_shuffled_shoes():
    chance, tags = np.random.default_rng(1), np.repeat(HI_LO.tags, full_counts(6))
    running = chance.permuted(np.tile(tags, (4000, 1)), axis=1).cumsum(axis=1)[:, 2:237]
    counts = np.floor(running * 52 / (312 - np.arange(3, 238)))
    found = count_chances(HI_LO, decks=6, behind_cut=78, cards=3, tags=0)
    for least in (-3, -1, 1, 2, 4, 6):
        expected = (counts >= least).mean()
        assert found.chances[found.counts >= least].sum() == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize(
    ("rules", "hand", "upcard", "count", "legal", "action"),
    [
        (STANDARD, "T2", "4", 0, None, STAND),
        (STANDARD, "T2", "4", -0.1, None, HIT),
        (LATE, "T6", "T", 1, None, SURRENDER),
        (LATE, "T42", "T", 1, None, STAND),
        (LATE, "T6", "T", 1, {HIT, STAND}, STAND),
        (LATE, "T6", "T", -6, None, HIT),
        (LATE, "77", "T", 5, None, SURRENDER),
        (LATE, "88", "T", 0, None, SPLIT),
        (LATE, "88", "8", 6, None, SPLIT),
        (STANDARD, "88", "T", 2, None, SPLIT),
        (STANDARD, "88", "T", 2, {HIT, STAND}, STAND),
        (STANDARD, "55", "T", 5, None, DOUBLE),
        (STANDARD, "532", "T", 5, None, HIT),
        (STANDARD, "66", "2", -4, None, HIT),
        (STANDARD, "A7", "3", -5, None, STAND),
        (STANDARD, "AA", "A", -8, {STAND, SPLIT}, SPLIT),
        (STANDARD, "AT", "6", 20, None, STAND),
        (STANDARD, "T6", "T", 5, {HIT}, HIT),
        (ONE_DECK, "77", "T", 0, None, STAND),
        (ONE_DECK, "54", "2", 9, None, HIT),
        (TABLES["london"], "65", "A", 5, None, HIT),
        (TABLES["macau"], "T3", "T", 5, None, SURRENDER),
        (TABLES["macau"], "T4", "T", -3, None, HIT),
        (EARLY, "T3", "T", 0, {SURRENDER, DECLINE}, DECLINE),
        (EARLY, "T3", "T", 5, {SURRENDER, DECLINE}, SURRENDER),
        (EARLY, "T5", "T", -6, {SURRENDER, DECLINE}, DECLINE),
        (EARLY, "T5", "T", -6, None, HIT),
        (STANDARD, "T6", "A", 9, {DECLINE}, DECLINE),
        (STANDARD, "AT", "A", 2, {INSURE, DECLINE}, DECLINE),
        (STANDARD, "AT", "A", 3, {INSURE, DECLINE}, INSURE),
        (Rules(blackjack_pays=1.2), "AT", "A", -5, {INSURE, DECLINE}, INSURE),
        (Rules(blackjack_pays=1.4), "AT", "A", -5, {INSURE, DECLINE}, DECLINE),
        (Rules(blackjack_pays=2), "AT", "A", 5, {INSURE, DECLINE}, DECLINE),
        (Rules(penetration=0.01), "T6", "A", 3, {INSURE, DECLINE}, INSURE),
    ],
)
def test_the_action_at_a_count(rules, hand, upcard, count, legal, action):
    assert count_action(rules, hand, upcard, count, legal=legal) is action


@pytest.mark.parametrize("hand", ["T42", "2346", "A223"])
def test_long_hands_stay_with_the_chart_under_a_charlie_rule(hand):
    rules = Rules(charlie=5)
    for count in (-9, 9):
        assert count_action(rules, hand, "4", count) is basic_action(rules, hand, "4")


def test_only_the_known_plays_are_made():
    state = at_count(4, "TS TD 6H 7C")
    assert CountStrategy(HI_LO, 1).choose(state) is HIT
    assert CountStrategy(HI_LO, 2).choose(state) is STAND
    assert CountStrategy(HI_LO, 2).deciding_play(state) == index_plays(STANDARD, HI_LO)[1]
    assert CountStrategy(HI_LO, 2).deciding_play(at_count(-1, "TS TD 6H 7C")) is None


def test_the_insurance_play_takes_even_money():
    state = at_count(3, "TS AD AH 7C")
    assert state.even_money
    assert CountStrategy(HI_LO, 1).choose(state) is INSURE
    assert CountStrategy(HI_LO, 1).deciding_play(state).situation == INSURANCE


def test_nothing_is_worked_out_twice(monkeypatch):
    plays = index_plays(STANDARD, HI_LO)
    monkeypatch.setattr(indices, "IndexSearch", None)
    limits = Rules(min_bet=5, bet_step=5, max_bet=500, max_spots=3, side_bets=("21+3",))
    for rules in (limits, Rules(penetration=0.75), Rules(penetration=0)):
        assert index_plays(rules, HI_LO) == plays
    for upcard in UPCARDS[:-1]:
        column = index_column(Rules(blackjack_pays=1), HI_LO, upcard)
        assert column is index_column(STANDARD, HI_LO, upcard)
    assert count_action(STANDARD) is STAND
    assert CountStrategy(SYSTEMS["zen"], 0).choose(at_count(4, "TS TD 6H 7C")) is HIT


def test_a_deeper_cut_makes_a_play_worth_more():
    shallow, deep = (index_column(Rules(penetration=cut), HI_LO, 1) for cut in (0.5, 0.9))
    assert deep[0].worth > 2 * shallow[0].worth
    assert len(deep) > len(shallow)


@pytest.mark.parametrize("count", [0, 0.9, Fraction(1, 2), Decimal(3), np.int8(2), 10**400, 1e300])
def test_a_true_count_is_any_real_number(count):
    assert count_action(STANDARD, "T6", "T", count, " Hi-Lo ") is STAND
    assert count_action(STANDARD, "T6", "T", -count - 1) is HIT


@pytest.mark.parametrize("count", [True, np.True_, "3", None, 1j, np.nan, np.inf, Decimal("NaN")])
def test_an_impossible_count_is_named(count):
    with pytest.raises(ValueError, match="true_count must be a finite number"):
        count_action(STANDARD, true_count=count)


@pytest.mark.parametrize("system", ["red-7", "", None, ["ko"]])
def test_an_unknown_system_lists_the_known(system):
    with pytest.raises(ValueError, match=r"system must be one of hi-lo, ko, .*, halves, not"):
        count_action(STANDARD, system=system)
