"""Advice on a table as the player has seen it."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from openjack.coach import action_values
from openjack.coach.advice import advise
from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import steps_of
from openjack.text import coaching
from tests.support.playing import tables

ONE_DECK = Rules(decks=1, surrender=True)


def state_after(cards, actions="", rules=ONE_DECK):
    return tables(RecordedGame(rules, seed=1, cards=cards), actions)[-1]


def decisions(seed, rules, count):
    """Of random play. Each is the game, waiting for a move, and its table."""
    game, chance = RecordedGame(rules, seed=seed), random.Random(seed)
    state = game.table()
    while count:
        if state.deciding:
            count -= 1
            yield game, state
        state = steps_of(game.act(chance.choice(state.legal)), state)[-1].state


def with_unseen_cards_mixed(game, chance):
    """The same game, but for the hole card and the order of the shoe."""
    saved = game.snapshot()
    shoe = saved.shoe
    hole = shoe.discarded + 3
    places = [hole, *range(hole - 3 + len(saved.record.cards), len(shoe.cards))]
    cards = [shoe.cards[place] for place in places]
    upcard = saved.record.cards[1]
    chance.shuffle(cards)
    # The dealer has no blackjack, or there would be no decision.
    while {upcard.points, cards[0].points} == {1, 10}:
        chance.shuffle(cards)
    for place, card in zip(places, cards, strict=True):
        shoe.cards[place] = card
    record = saved.record._replace(cards=shoe.on_table)
    return RecordedGame.restored(saved._replace(record=record))


def test_neither_the_hole_card_nor_the_order_of_the_shoe_changes_advice():
    chance, other_holes = random.Random(1), 0
    for game, state in decisions(1, ONE_DECK, 120):
        if game.record.reshuffled_at is None:
            mixed = with_unseen_cards_mixed(game, chance)
            other_holes += mixed.record.cards[3].points != game.record.cards[3].points
            assert advise(mixed.table()) == advise(state)
    assert other_holes > 80


@pytest.mark.parametrize(
    "rules",
    [
        ONE_DECK,
        Rules.classic(),
        Rules(decks=1, early_surrender="all", resplit_aces=True, charlie=5, penetration=0.9),
        Rules(decks=1, hole_card="original-bets", early_surrender="ten", double_on="10-11"),
        Rules(decks=1, hole_card="none", hit_split_aces=True, max_hands=2, cut=(1, 1)),
    ],
)
def test_only_legal_actions_are_advised_or_valued(rules):
    for game, state in decisions(2, rules, 150):
        advice, legal = advise(state), set(game.legal_actions)
        assert {advice.chart, advice.best_by(advice.this_shoe)} <= legal
        assert set(advice.full_shoe) == set(advice.this_shoe) == legal


def test_the_shoe_is_a_full_one_less_the_cards_seen_in_earlier_rounds():
    state = state_after("5S 5D 5H 5C TS  TD 9C 6H 7C", "stand deal")
    values = advise(state)
    left = [4, 4, 4, 4, 0, 4, 4, 4, 4, 15]
    assert values.this_shoe == action_values(ONE_DECK, "6T", "9", left, state.legal)
    assert values.full_shoe == action_values(ONE_DECK, "6T", "9", None, state.legal)
    assert values.this_shoe != values.full_shoe


def test_insurance_is_declined_by_the_chart_and_taken_from_a_shoe_rich_in_tens():
    low = "2S 2D 2H 2C 3S 3D 3H 4S  4D AC 4H 5C"
    advice = advise(state_after(low, "stand deal"))
    assert (advice.chart, advice.best_by(advice.this_shoe)) == (Action.DECLINE, Action.INSURE)
    assert advice.this_shoe[Action.INSURE] == pytest.approx(16 / 41 - 25 / 41 / 2)
    assert advice.mistake(Action.INSURE) is advice.mistake(Action.DECLINE) is None
    said = coaching.recommendation(advice, by_shoe=True)
    assert said == "This shoe favours Insure; the chart says Decline"


@pytest.mark.parametrize(
    ("pays", "best"), [(Fraction(3, 2), Action.DECLINE), (Fraction(6, 5), Action.INSURE)]
)
def test_even_money_is_right_only_where_a_blackjack_pays_less(pays, best):
    assert advise(state_after("AS AD KH 7C", rules=Rules(blackjack_pays=pays))).chart is best


def test_a_many_card_sixteen_against_a_ten_is_no_mistake_either_way():
    advice = advise(state_after("4S TD 4H 7C 4D 4C", "hit hit", Rules()))
    assert advice.mistake(Action.HIT) is advice.mistake(Action.STAND) is None
    said = coaching.recommendation(advice, by_shoe=False)
    assert said == "The chart says Hit; these cards favour Stand"


def test_a_mistake_costs_its_value_from_a_full_shoe_times_the_bet():
    mistake = advise(state_after("6S 6D 5H TC", rules=Rules())).mistake(Action.HIT)
    values = action_values(Rules(), "56", "6")
    assert mistake.better is Action.DOUBLE
    assert mistake.cost == pytest.approx(100 * (values[Action.DOUBLE] - values[Action.HIT]))


MACAU = Rules(hole_card="original-bets", early_surrender="ten")
EARLY = Rules(decks=1, early_surrender="all")


def test_with_original_bets_the_values_include_the_blackjack_that_a_surrender_escapes():
    advice = advise(state_after("TS TD 4H", rules=MACAU))
    assert advice.chart is max(advice.full_shoe, key=advice.full_shoe.get) is Action.SURRENDER
    hit, blackjack = action_values(MACAU, "T4", "T")[Action.HIT], 24 / 309
    assert hit > -0.5 == pytest.approx(advice.full_shoe[Action.SURRENDER])
    assert advice.full_shoe[Action.HIT] == pytest.approx(hit * (1 - blackjack) - blackjack)


def test_with_original_bets_only_the_first_hand_of_a_split_can_lose_to_a_blackjack():
    first, second = (
        advise(state_after("8S TD 8H TC TH", moves, MACAU)).full_shoe[Action.STAND]
        for moves in ("split", "split stand")
    )
    assert second - first == pytest.approx(24 / 309)


def test_declining_early_surrender_by_mistake_has_its_cost_and_its_name():
    advice = advise(state_after("TS AD 6H 7C", rules=EARLY))
    mistake = advice.mistake(Action.DECLINE)
    assert mistake.cost == pytest.approx(100 * (-0.5 - advice.full_shoe[Action.DECLINE]))
    assert coaching.situation_name(mistake.situation) == "Hard 16 against Ace, before the peek"
    assert coaching.verdict_on(Action.DECLINE, advice, False).startswith("Surrender was better")


def test_a_pair_that_the_bankroll_cannot_split_is_surrendered_by_its_total():
    state = state_after("8S TD 8H 7C", rules=EARLY)
    for bankroll, best in ((100, Action.DECLINE), (99, Action.SURRENDER)):
        advice = advise(replace(state, bankroll=bankroll))
        assert advice.chart is advice.best_by(advice.full_shoe) is best


def test_a_long_hand_under_a_charlie_has_a_situation_of_its_own():
    mistake = advise(state_after("2S 2D 3H TC 4S 4D", "hit hit", Rules(charlie=5))).mistake(
        Action.STAND
    )
    assert coaching.situation_name(mistake.situation) == "4-card hard 13 against 2"


@pytest.mark.parametrize("hole_card", ["none", "original-bets"])
@pytest.mark.parametrize("moves", ["", "decline"])
def test_with_no_hole_card_advice_outlasts_the_shoe(hole_card, moves):
    state = state_after("TS AD 6H", moves, Rules(hole_card=hole_card))
    empty, tens = (advise(replace(state, unseen=(0,) * 9 + (left,))) for left in (0, 9))
    assert empty.this_shoe == empty.full_shoe
    assert max(tens.this_shoe.values()) == pytest.approx(-1 if moves else 1)
