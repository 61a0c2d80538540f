"""Reasons as they are worded, against the solver's values and against counting cards by hand."""

import re
from collections import Counter
from functools import cache

import pytest

from openjack.coach import action_values
from openjack.coach.advice import explain
from openjack.coach.odds import odds_of
from openjack.coach.printed_chart import printed_chart
from openjack.coach.reasons import Why
from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Situation
from openjack.model import Action, Rules
from openjack.model.cards import full_counts
from openjack.model.hands import total_of_points
from openjack.model.moves import dealer_must_draw
from openjack.session.tables import BUILT_IN
from openjack.text.chart_cells import ChartCells
from openjack.text.keys import ACTION_KEYS
from openjack.text.reasons import reason_words
from openjack.training.cells import study
from openjack.training.questions import hands_for

RULES = {table.name: table.rules for table in BUILT_IN} | {
    "Charlie, early surrender": Rules(decks=2, charlie=5, early_surrender="all", surrender=True)
}
STANDING = {Why.DEALER_BUSTS, Why.DEALER_BUSTS_MORE, Why.WOULD_BUST, Why.GOOD_ENOUGH}
HITTING = {Why.CANNOT_BUST, Why.IMPROVES, Why.CHARLIE}


def ranks(points):
    return "".join("A23456789T"[card - 1] for card in points)


def less(shoe, *cards):
    return tuple(count - cards.count(card) for card, count in enumerate(shoe, 1))


def blackjack_chance(upcard, shoe):
    return {1: shoe[9], 10: shoe[0]}.get(upcard, 0) / sum(shoe)


@cache
def dealer_ends(cards, shoe, hits_soft_17):
    """The chance of each final total, by drawing every card. 0 is a blackjack, and 22 a bust."""
    total = total_of_points(cards)
    if len(cards) > 1 and not dealer_must_draw(total, hits_soft_17):
        return {0 if (len(cards), total.points) == (2, 21) else min(22, total.points): 1.0}
    ends = Counter()
    for card in (card for card in range(1, 11) if shoe[card - 1]):
        further = dealer_ends(tuple(sorted((*cards, card))), less(shoe, card), hits_soft_17)
        for end, chance in further.items():
            ends[end] += chance * shoe[card - 1] / sum(shoe)
    return ends


def next_card(rules, hand, upcard, shoe):
    """The chance of each total after one card, given what a peek has shown."""

    def clear(shoe):
        return 1 - blackjack_chance(upcard, shoe) * (rules.hole_card == "peek")

    totals = Counter()
    for card in (card for card in range(1, 11) if shoe[card - 1]):
        chance = shoe[card - 1] / sum(shoe) * clear(less(shoe, card)) / clear(shoe)
        totals[total_of_points((*hand, card)).points] += chance
    return totals


def figures_in(reason):
    """The figures of the sentence, each with half of its last place."""
    pattern = r"(?:wins|loses|wins only) ([\d.]+)" if reason.why is Why.AVERAGES else r"([\d.]+)%"
    found = re.findall(pattern, reason_words(reason))
    return [(float(each) / 100, 0.00501 / 10 ** len(each.partition(".")[2])) for each in found]


def check_figures(rules, state, advice, reason):
    hand, upcard = [card.points for card in state.hand_in_play.cards], state.dealer[0].points
    shoe, total = less(full_counts(rules.decks), *hand, upcard), total_of_points(hand).points
    shown, values = figures_in(reason), advice.full_shoe
    for (figure, slack), exact in zip(shown, reason.figures, strict=True):
        assert figure == pytest.approx(abs(exact), abs=slack)
    if reason.why is Why.AVERAGES:
        assert reason.figures == (values[reason.action], values[reason.other])
        return
    odds, after = odds_of(rules, tuple(hand), upcard, shoe), next_card(rules, hand, upcard, shoe)
    busts = sum(chance for end, chance in after.items() if end > 21)
    improves = sum(chance for end, chance in after.items() if max(16, total) < end <= 21)
    # Standing is worth the wins less the losses, and below 17 it wins only if the dealer busts.
    stand, (wins, safe) = values.get(Action.STAND, 0), (odds.wins, odds.wins_or_ties)
    won, lost = odds.one_card_wins, odds.one_card_loses
    if Action.STAND in values:
        assert wins + safe - 1 == pytest.approx(stand)
    if Action.DOUBLE in values:
        spared = blackjack_chance(upcard, shoe) * (rules.hole_card == "original-bets")
        assert 2 * (won - lost) + spared == pytest.approx(values[Action.DOUBLE])
    expected = {
        Why.INSURANCE: (shoe[9] / sum(shoe), 1 / 3),
        Why.DEALER_BUSTS: ((1 + stand) / 2, busts),
        Why.DEALER_BUSTS_MORE: ((1 + stand) / 2, improves),
        Why.WOULD_BUST: (busts, safe),
        Why.GOOD_ENOUGH: (safe, improves),
        Why.CANNOT_BUST: (wins,),
        Why.IMPROVES: ((1 + stand) / 2, improves),
        Why.CHARLIE: (1 - busts, wins),
        Why.FAVOURITE: (won, lost),
        Why.UNDERDOG: (lost, won),
    }[reason.why]
    assert reason.figures == pytest.approx(expected)
    assert reason.why is not Why.CANNOT_BUST or not busts


def check_argument(advice, reason):
    """The sentence, as a player reads it, speaks for the advice."""
    figures, why = [figure for figure, _ in figures_in(reason)], reason.why
    assert reason.action is advice.chart
    assert advice.full_shoe[reason.action] > advice.full_shoe[reason.other]
    if why is Why.AVERAGES:
        signs = [1 if value >= 0 else -1 for value in reason.figures]
        assert signs[0] * figures[0] > signs[1] * figures[1]
        assert reason_words(reason).count("loses") == signs.count(-1)
    elif why is Why.CANNOT_BUST:
        assert figures[0] <= 0.5
    elif why is Why.WOULD_BUST:
        assert figures[0] > 0.5 and figures[1] >= 1 - figures[0] - 0.005
    elif why in (Why.DEALER_BUSTS, Why.INSURANCE, Why.IMPROVES):
        assert figures[0] < figures[1]
    else:
        assert figures[0] > figures[1]
    assert why not in STANDING or reason.action is Action.STAND
    assert why not in HITTING or reason.action is Action.HIT
    assert why is not Why.FAVOURITE or reason.action is Action.DOUBLE
    assert why is not Why.UNDERDOG or reason.other is Action.DOUBLE


@pytest.mark.parametrize("name", RULES)
def test_every_cell_has_a_true_reason_for_its_play_against_every_other(name):
    rules, kinds = RULES[name], Counter()
    columns = ChartCells(printed_chart(rules)).columns()
    cells = [c for tables in columns for rows in tables.values() for r in rows for c in r.cells]
    letters = {s: cell.code[0].replace("E", "R") for cell in cells for s in cell.situations}
    asked = {cell.situations[0] for cell in cells} | {each for each in letters if hands_for(each)}
    for situation in (*sorted(asked), INSURANCE, EVEN_MONEY):
        state, advice, best_reason = study(rules, situation)
        assert advice.situation == situation
        assert situation not in letters or ACTION_KEYS[advice.chart] == letters[situation]
        reasons = [explain(state, advice, against=a) for a in state.legal if a is not advice.chart]
        assert best_reason in reasons
        for reason in reasons:
            check_figures(rules, state, advice, reason)
            check_argument(advice, reason)
            kinds[reason.why] += 1
    assert kinds.keys() >= STANDING | {Why.IMPROVES, Why.CANNOT_BUST, Why.FAVOURITE}
    assert (Why.CHARLIE in kinds) == bool(rules.charlie)


@pytest.mark.parametrize("rules", [Rules(decks=1, hit_soft_17=True), Rules(hole_card="none")])
@pytest.mark.parametrize(("hand", "upcard"), [((10, 8), 10), ((1, 6), 1), ((5, 6), 7), ((9, 4), 9)])
def test_wins_and_ties_are_those_of_drawing_every_card(rules, hand, upcard):
    shoe = less(full_counts(rules.decks), *hand, upcard)

    def outcome(total, shoe):
        ends = dealer_ends((upcard,), shoe, rules.hit_soft_17)
        clear = 1 - ends[0] * (rules.hole_card == "peek")
        wins = sum(chance for end, chance in ends.items() if end == 22 or 0 < end < total)
        return (wins / clear, ends[total] / clear) if total <= 21 else (0, 0)

    odds, (wins, ties) = (
        odds_of(rules, hand, upcard, shoe),
        outcome(total_of_points(hand).points, shoe),
    )
    assert (odds.wins, odds.wins_or_ties) == pytest.approx((wins, wins + ties))
    assert odds.dealer_busts == pytest.approx(outcome(16, shoe)[0])
    won = 0
    for card in range(1, 11):
        rest, peeks = less(shoe, card), rules.hole_card == "peek"
        given = (1 - peeks * blackjack_chance(upcard, rest)) / (
            1 - peeks * blackjack_chance(upcard, shoe)
        )
        won += (
            shoe[card - 1]
            / sum(shoe)
            * given
            * outcome(total_of_points((*hand, card)).points, rest)[0]
        )
    assert odds.one_card_wins == pytest.approx(won)


def test_a_cell_shows_the_public_values_of_its_hand():
    state, advice, reason = study(Rules(), Situation("hard", 16, 6))
    hand = ranks(card.points for card in state.hand_in_play.cards)
    assert sorted(hand) == ["6", "T"] and advice.full_shoe == action_values(Rules(), hand, "6")
    assert (
        reason_words(reason)
        == "The dealer busts 42% of the time with a 6; you would bust 61% of the time"
    )


def test_a_close_call_is_given_no_fact_that_would_mislead_on_the_hand_beside_it():
    reasons = (study(Rules(), Situation("hard", total, 2)).reason for total in (12, 13))
    assert [reason.why for reason in reasons] == [Why.AVERAGES, Why.DEALER_BUSTS]
