"""Short games as values: a day's cards, resuming from the moves, scoring, and the tour's charts."""

import hashlib
import random
from datetime import date

import pytest

from openjack.coach import basic_action
from openjack.model import Action, Game, Rules
from openjack.model.cards import encode_cards
from openjack.model.stakes import SideBet, Stakes
from openjack.session.tour import TOUR, stars_for
from openjack.text import daily, tour
from openjack.training.chart_changes import chart_changes
from openjack.training.progress import Result
from openjack.training.scoring import score
from openjack.training.short_games import GameMode, ShortGamePlay, daily_shoe, new_short_game
from tests.support.short_games import badly, by_chart

DAY = date(2026, 12, 29)
RULES = {table.name: table.rules for table in TOUR}


def played(short, choose):
    play = ShortGamePlay(short)
    while not play.is_over:
        play.act(choose(play.game.table()))
    return play


def cards_of(play):
    return [encode_cards(record.cards) for record in play.records]


# These must never change: people compare their results across systems and releases.
@pytest.mark.parametrize(
    ("day", "first", "digest", "net"),
    [
        (DAY, "QS 5C 8S 2D 7C 4S", "629fb59f311d", -450),
        (date(2030, 2, 1), "JD QD AS 6D", "4909ad482b2c", -200),
    ],
)
def test_a_days_shoe_is_pinned(day, first, digest, net):
    play = played(daily_shoe(day), by_chart)
    cards, result = cards_of(play), score(play.short)
    assert (len(cards), cards[0], play.game.bets) == (20, first, (100,))
    assert hashlib.sha256("|".join(cards).encode()).hexdigest()[:12] == digest
    assert (result.tally.net, result.by_chart, result.result.accuracy) == (net, net, 1)


def test_no_choice_changes_a_later_round_of_the_day():
    well, ill = (played(daily_shoe(DAY), choose) for choose in (by_chart, badly))
    assert cards_of(well) != cards_of(ill)
    for number, (one, other) in enumerate(zip(well.records, ill.records, strict=True), 1):
        shared = min(len(one.cards), len(other.cards))
        assert one.cards[:shared] == other.cards[:shared]
        public = Game(seed=2026122900 + number)
        public.act("deal")
        assert tuple(public.round.hands[0].cards) == one.cards[0:3:2]
    result = score(ill.short)
    assert (result.by_chart, result.tally.net) == (-450, ill.game.bankroll - 10_000)
    assert result.result.right == 0 and sum(result.flawless) == 1  # The blackjack.


def test_what_is_shared_is_the_same_whether_the_shoe_wins_or_loses():
    day = score(played(daily_shoe(DAY), by_chart).short).day
    text = daily.to_share("2026-12-29", day)
    assert text.splitlines() == [
        "openjack, the shoe of 2026-12-29",
        *["✅" * 10] * 2,
        "100% right. Level with the chart",
    ]
    assert daily.to_share("2026-12-29", day._replace(net=900, by_chart=900)) == text
    missed = day._replace(result=Result(24, 25), net=-650, flawless=(False, *day.flawless[1:]))
    assert daily.to_share("2026-12-29", missed).endswith(
        f"❌{'✅' * 9}\n{'✅' * 10}\n96% right. 200 behind the chart"
    )


@pytest.mark.parametrize("name", ["Reno", "Party pit"])
def test_a_visit_resumes_from_its_moves_at_any_point(name):
    chance, play = (
        random.Random(1),
        ShortGamePlay(new_short_game(GameMode.TOUR, "", RULES[name], 7)),
    )
    sides = tuple(SideBet(1, each, 5) for each in RULES[name].side_bets)
    while not play.is_over:
        if not play.game.table().deciding and play.game.bankroll > 150:
            play.game.set_stakes(Stakes((chance.choice((5, 100)), 10), sides))
        play.act(chance.choice(sorted(play.game.legal_actions)))
        if chance.random() < 0.15:
            assert ShortGamePlay(play.short).game.snapshot() == play.game.snapshot()
    assert len(play.records) == 25


@pytest.mark.parametrize(
    ("right", "asked", "stars"),
    [(74, 100, 0), (3, 4, 1), (26, 29, 1), (27, 30, 2), (99, 100, 2), (31, 31, 3)],
)
def test_stars_go_by_accuracy_and_two_are_a_pass(right, asked, stars):
    result = Result(right, asked)
    assert (stars_for(result), result.is_pass) == (stars, stars >= 2)


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Standard", []),
        (
            "London",
            [
                "Hard 11 against 10: Hit, not Double",
                "Pair of Aces against Ace: Hit, not Split",
                "Pair of 8s against 10, Ace: Hit, not Split",
            ],
        ),
        (
            "Atlantic City",
            [
                "Hard 15 against 10: Surrender, not Hit",
                "Hard 16 against 9, 10, Ace: Surrender, not Hit",
            ],
        ),
    ],
)
def test_the_plays_that_change(name, lines):
    assert list(map(tour.change, chart_changes(RULES[name]))) == lines


def test_early_surrender_and_even_money_are_among_the_plays_that_change():
    macau, party = (list(map(tour.change, chart_changes(RULES[n]))) for n in ("Macau", "Party pit"))
    assert "Hard 14 against 10: Surrender, not Hit" in macau
    assert party[-1].startswith("Blackjack against an Ace: Even money")


def test_the_rules_of_thumb_are_the_charts():
    def plays(hands, upcards):
        return {basic_action(Rules(), hand, up) for hand in hands.split() for up in upcards}

    weak, strong = "23456", "789TA"
    assert plays("T7 T9 TT", weak + strong) | plays("T3 T4 T5 T6", weak) == {Action.STAND}
    assert plays("T2", "456") == {Action.STAND}
    assert plays("T2", "23") | plays("T2 T3 T4 T5 T6", strong) == {Action.HIT}
    doubles = plays("65", "23456789T") | plays("64", "23456789") | plays("54", "3456")
    assert doubles == {Action.DOUBLE} and plays("AA 88", weak + strong) == {Action.SPLIT}
    assert Action.STAND not in plays("A2 A3 A4 A5 A6", weak + strong)
