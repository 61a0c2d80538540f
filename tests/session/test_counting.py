"""The count, advice by it, and casino conditions."""

import random
from fractions import Fraction

import pytest

from openjack.coach.counting import SYSTEMS
from openjack.model import Action
from openjack.model.events import CardDealt, HoleTurned, Shuffled
from openjack.model.record import Counting
from openjack.model.rules import has_shuffling_machine
from openjack.session.commands import SetBet, UiCommand
from openjack.session.host import Request
from openjack.session.settings import Basis, Coaching
from openjack.storage.grade_cache import ALL_GAMES
from openjack.storage.store import Store
from openjack.text import results, spoken
from openjack.text.coaching import counts
from openjack.text.phrases import chips, signed_count
from tests.support.hosting import Hosted

# Twelve low cards, so that one deck's running count is +12, and then 16 against a ten.
LOW = "2S 2D 2H 2C 3S 3D 3H 4S  4D 5C 4H 5S 5D 5H"
SIXTEEN = "TS KD 6H 7C"
TABLES = [
    {"decks": 1, "penetration": 0.9, "company": 1},
    {"decks": 2, "hole_card": "none", "company": 4},
    {"decks": 2, "hole_card": "original-bets", "early_surrender": "ten"},
    {"decks": 4, "penetration": 0.0, "company": 2},
    {"decks": 1, "penetration": 0.9, "max_spots": 2, "charlie": 5},
]


def seated(rules):
    rules = dict(rules)
    company = rules.pop("company", 0)
    return rules | {"company": (("standard", company), ("table1", company))}


# Hi-Lo at every table, and each system at two.
@pytest.mark.parametrize(
    ("name", "rules"),
    [
        (name, rules)
        for number, name in enumerate(SYSTEMS)
        for place, rules in enumerate(TABLES)
        if not number or (number - place) % len(TABLES) < 2
    ],
)
def test_the_count_is_the_sum_of_the_tags_seen(name, rules, tmp_path, monkeypatch):
    # In place of a seed, which would end its shoe at each restart.
    chance, system = random.Random(f"{name}{rules}"), SYSTEMS[name]
    monkeypatch.setattr("openjack.model.shoe.generator", lambda *_: chance)

    def launch():
        options = seated(rules) | {"system": name, "casino": True}
        return Hosted.playing(seed=None, store=Store(tmp_path / "game"), **options)

    def tags(cards):
        start = 4 - 4 * rules["decks"] if name == "ko" else 0
        return start + sum(
            system.tags[min(10, "A23456789TJQK".index(c.rank) + 1) - 1] for c in cards
        )

    hosted, seen, last_shoe, shuffles, asked = launch(), [], [], 0, 0
    for _ in range(150):
        if (watch := hosted.play.watch).question:
            assert watch.question.answer == tags(last_shoe if watch.is_shuffled else seen)
            assert (
                watch.question.given + system.count_of(watch.question.counted)
                == watch.question.answer
            )
            watch.answer(None)
            asked += 1
        if watch.has_ended:
            hosted.play.watch_shoe()
        state, hosted.events = hosted.state, []
        for event in hosted.do(chance.choice(state.legal)).events:
            state = state.after(event)
            if isinstance(event, CardDealt | HoleTurned) and event.card:
                seen.append(event.card)
            elif isinstance(event, Shuffled):
                on_table = [*state.dealer, *(c for hand in state.all_hands for c in hand.cards)]
                last_shoe, seen, shuffles = seen, on_table * event.discards_only, shuffles + 1
        if chance.random() < 0.04:
            hosted.sessions.close()
            hosted = launch()
            assert hosted.view.prompt.running == tags(seen)
        assert counts(hosted.state, system)[0] == f"Count {signed_count(tags(seen))}"
        unseen = 52 * rules["decks"] - len(seen)
        true = tags(seen) if name == "ko" else Fraction(tags(seen)) * 52 // max(1, unseen)
        assert system.true_count(hosted.state.unseen) == true
    hosted.sessions.close()
    assert shuffles >= 3 and asked >= 3


def rich_shoe(**options):
    hosted = Hosted.playing(f"{LOW} {SIXTEEN}", decks=1, advice=Basis.COUNT, **options)
    return hosted.do("deal", "stand", "deal", "stand", "deal")


def test_advice_by_the_count_uses_only_the_plays_being_learned():
    hosted = rich_shoe(coach=Coaching.ALWAYS)
    assert hosted.status.startswith("By the count: Stand. The count is +1")
    assert hosted.status.endswith("up standing does better than hitting")
    hosted.settings.change("index_plays", 1)
    hosted.settle()
    assert hosted.view.advice.best is Action.HIT


@pytest.mark.parametrize(("basis", "is_mistake"), [(Basis.COUNT, True), (Basis.CHART, False)])
def test_a_round_is_graded_by_the_basis_that_it_was_played_under(basis, is_mistake, tmp_path):
    hosted = rich_shoe(store=Store(tmp_path / "game"))
    hosted.settings.change("advice", basis)
    hosted.do("hit", *["stand"] * 3).sessions.close()
    hosted = Hosted.playing(store=Store(tmp_path / "game"))
    hosted.grader.catch_up()
    hosted.settle()
    (row,) = hosted.store.rounds(3, 3)
    assert row.record.counting == (Counting("hi-lo", 6) if is_mistake else None)
    assert hosted.grader.cache.mistakes_in(3) == is_mistake
    hosted.sessions.close()


@pytest.mark.parametrize("basis", Basis)
def test_a_mistake_has_one_price_in_the_coachs_words_and_in_statistics(basis):
    chance = random.Random(5)
    hosted, said = Hosted.playing(decks=1, advice=basis, coach=Coaching.AFTER_MISTAKES), []
    for _ in range(90):
        earlier = hosted.view.remark
        verdict = hosted.do(chance.choice(hosted.state.legal)).view.remark
        if (
            verdict
            and verdict is not earlier
            and (mistake := verdict.advice.mistake(verdict.chosen))
        ):
            assert (
                f"costs {chips(max(Fraction(mistake.cost), Fraction(1, 100)))} on" in hosted.status
            )
            said.append(mistake.cost)
    hosted.settings.change("coach", Coaching.OFF)
    graded_to = hosted.store.last_sequence
    unfinished = len(hosted.game.record.actions) if hosted.state.deciding else 0
    assert graded_to == hosted.grader.cache.last and not unfinished
    assert len(said) > 10
    assert hosted.grader.cache.statistics(ALL_GAMES).tally.mistakes == pytest.approx(sum(said))


def test_index_plays_are_asked_for_by_column_with_progress_and_only_once():
    hosted, shares = Hosted.playing(), []
    hosted.settings.change("advice", Basis.COUNT)
    while hosted.questions:
        shares.append(hosted.view.index_share)
        hosted.answer_one()
    assert shares == [n / 10 for n in range(11)] and hosted.view.index_share is None
    hosted.settings.change("index_plays", 3)
    assert not hosted.questions and len(hosted.sessions.index_plays()) == 3


def play_to_a_question(hosted):
    while hosted.sent[-1] is not Request.ASK_COUNT:
        hosted.do(
            next(a for a in (Action.STAND, Action.DECLINE, Action.DEAL) if a in hosted.state.legal)
        )
    return hosted.play.watch


def test_the_count_is_asked_now_and_then_and_at_the_shuffle_before_any_deal():
    hosted = Hosted.playing(casino=True)
    watch = play_to_a_question(hosted)
    assert 4 <= len(watch.rounds) == hosted.store.last_sequence <= 8 and not watch.has_ended
    assert hosted.do("deal").sent[-1] is Request.ASK_COUNT and not hosted.state.deciding
    while not watch.has_ended:
        watch.answer(watch.question.answer)
        play_to_a_question(hosted.do("deal"))
    assert hosted.status.startswith("Remember the old shoe’s count")
    assert hosted.state.shoe_is_new and len(watch.counts) >= 4
    assert len(watch.bets) == len(watch.rounds) == hosted.store.last_sequence


def test_with_a_shuffling_machine_the_report_comes_after_twenty_rounds():
    hosted = Hosted.playing(casino=True, table="party-pit")
    while not (watch := play_to_a_question(hosted)).has_ended:
        assert len(watch.question.counted) == hosted.state.cards_on_table
        watch.answer(0)
        hosted.do("deal")
    assert has_shuffling_machine(hosted.state.rules) and len(watch.rounds) == 20


@pytest.mark.parametrize(
    ("ramp", "bet", "graded"),
    [
        ((1, 1, 2, 4, 6, 8), 400, (400, True)),
        ((1, 1, 2, 4, 6, 8), 50, (400, False)),
        ((1, 1, 1, 1, 2, 3), 150, (150, True)),
        ((1, 1, 1, 1, 2, 50), 900, (900, True)),  # All that the bankroll allows.
    ],
)
def test_a_bet_is_held_against_the_players_ramp(ramp, bet, graded):
    hosted = Hosted.playing(LOW, decks=1, casino=True, ramp=ramp).do("deal", "stand")
    hosted.do(SetBet(Fraction(bet)), "deal")
    first, second = hosted.play.watch.bets
    assert (first.true_count, first.wanted, first.is_right) == (0, 50, False)
    assert (second.true_count, second.wanted, second.is_right) == (9, *graded)


def test_casino_conditions_say_no_total_and_no_count_and_can_be_ended():
    hosted = Hosted.playing("TS 5D 7H 9C 4S", count=True).do("deal")
    hosted.settings.change("casino", True)
    assert hosted.status == "The running count is 0, with the cards on the table"
    state = hosted.do("stand").state
    said = spoken.whole_table(state, hosted.view)
    assert "7 of hearts." in said and not any(word in said for word in ("17", "18", "ount"))
    assert "tray: about 0" in said and hosted.status == "Place your bet, then deal"
    hosted.settings.change("casino", False)
    assert "7 of hearts: 17." in (said := spoken.whole_table(hosted.state, hosted.view))
    assert "Count +1" in said and hosted.play.watch is None


@pytest.mark.parametrize(
    ("cards", "rules", "moves", "detail"),
    [
        ("TS 5D 7H 9C 4S", {}, "stand", "Dealer stands"),
        ("TS TD 7H 9C", {}, "stand", "Dealer stands"),
        ("TS 5D 7H 9C KS", {}, "stand", "Dealer busts"),
        ("TS 5D 7H 9C KS", {}, "hit", "You bust"),
        ("8S 5D 8H 9C TS KS TH KH", {}, "split hit hit", "Every hand busts"),
        ("AS 5D KH 9C", {}, "", "Blackjack pays 3 to 2"),
        ("AS AD KH 9C", {}, "insure", "You took even money"),
        ("TS KD 7H AC", {}, "", "Dealer has blackjack"),
        ("2S 5D 2H 9C 2D 3S 3H", {"charlie": 5}, "hit hit hit", "Charlie: 5 cards and no bust"),
        ("TS TD 6H 5C", {"surrender": True}, "surrender", "Dealer need not draw"),
    ],
)
def test_under_casino_conditions_the_banner_says_why_with_no_total(cards, rules, moves, detail):
    hosted = Hosted.playing(cards, casino=True, **rules).do("deal", *moves.split())
    assert results.message(hosted.state).detail == detail


def test_a_hint_where_the_very_cards_differ_from_the_chart_does_not_argue_against_it():
    hosted = Hosted.playing("TS 4D 2H 9C").do("deal", UiCommand.HINT)
    assert hosted.status.startswith(
        "The chart says Stand; these cards favour Hit. The chart goes by totals"
    )


@pytest.mark.parametrize("basis", [Basis.CHART, Basis.COUNT])
def test_work_in_the_background_leaves_a_refusal_showing(basis):
    hosted = Hosted.playing(advice=basis).do("hit")
    hosted.sessions.warm_up()
    hosted.settle()
    assert hosted.status == "Deal first"
