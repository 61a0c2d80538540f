"""Computer players and several spots, through play, advice, saving, history and grading."""

import csv
import json
import shutil
from contextlib import closing
from fractions import Fraction

import pytest

from openjack.coach import action_values, house_edge, side_bet_edge
from openjack.coach.counting import HI_LO
from openjack.model import Action
from openjack.model.cards import encode_cards
from openjack.model.record import Replay
from openjack.session.commands import AddChip, Betting, SetSideBet, UiCommand
from openjack.session.history import Filter, Listing
from openjack.session.settings import Coaching
from openjack.session.tables import TableName
from openjack.storage import history_export
from openjack.storage.store import Store
from openjack.text import spoken
from openjack.training.grading import grade
from tests.support.hosting import Hosted
from tests.support.stored_files import FIXTURES, NAME

STRIP = TableName.STRIP
# Against a 6, the first player splits Eights and doubles one, and the second stands on 13.
DEAL = "8S AS 9H TD 6D 8H KS 9D 3C TC"
CARDS = f"{DEAL} 3S 9C TH 9S"


def in_company(cards=None, company=2, table=STRIP, **options):
    return Hosted.playing(cards, table=table, company=((table, company),), **options)


def two_spots(**options):
    """Of 15 and 40, with 5 on the second's Perfect Pairs. The first has a blackjack."""
    bets = Betting.ADD_SPOT, AddChip(Fraction(25)), SetSideBet("perfect_pairs", Fraction(5), 1)
    return in_company(CARDS, **options).do(*bets, "deal")


def theirs(state):
    return [encode_cards(hand.cards) for hand in state.others]


def test_they_are_dealt_in_seat_order_play_by_the_chart_and_leave_the_chips_alone():
    hosted = two_spots()
    assert theirs(hosted.state) == ["8S 3S 9C", "8H TH", "TD 3C"]
    assert hosted.game.bankroll == 2000 - 60 + Fraction(75, 2) + 65
    assert hosted.status == "Your move on spot 2"
    hosted.do("stand")
    assert [hand.net for hand in hosted.game.round.hands] == [Fraction(45, 2), 40]
    assert hosted.game.bankroll == 2000 + hosted.game.round.net == 2000 + Fraction(245, 2)


def test_their_cards_count():
    alone = HI_LO.running_count(Hosted.playing("TS 7D 9H 8C").do("deal").state.unseen)
    joined = HI_LO.running_count(in_company("4S TS 7D 5H 9H 8C 6S 3D", 1).do("deal").state.unseen)
    assert (alone, joined) == (-1, -1 + 4)


def test_the_dealer_draws_for_their_hand_when_the_players_is_bust():
    hosted = in_company("TS TH 6D 9S 6H 5C KD 9C", 1).do("deal", "hit")
    assert encode_cards(hosted.state.dealer) == "6D 5C 9C"


def test_a_deal_waits_for_their_chart_and_does_not_work_it_out_itself():
    hosted = in_company(CARDS)
    hosted.handle("deal")
    assert hosted.game.round is None and hosted.questions
    hosted.settle()
    assert hosted.state.others and hosted.store.last_sequence <= 1


@pytest.mark.parametrize(
    ("table", "asked", "seated", "spots"),
    [(TableName.RENO, 4, 1, 1), (TableName.DOWNTOWN, 4, 4, 1), (TableName.DOWNTOWN, 3, 3, 2)],
)
def test_a_small_shoe_seats_only_so_many(table, asked, seated, spots):
    hosted = in_company(company=asked, table=table).do(Betting.ADD_SPOT, Betting.ADD_SPOT)
    assert (hosted.game.company, len(hosted.game.bets)) == (seated, spots)


def test_players_who_are_asked_for_in_a_round_sit_down_after_it_and_may_take_a_spot():
    hosted = in_company("TS 9S 7D TH 9H TC", 0, TableName.RENO).do(Betting.ADD_SPOT, "deal")
    hosted.settings.apply(hosted.settings.current.with_company(TableName.RENO, 1))
    hosted.do("stand")
    assert (hosted.state.company, hosted.state.others) == (0, ())
    hosted.do("stand")
    assert (hosted.state.company, hosted.game.bets) == (1, (5,))
    assert len(hosted.do("deal").state.others) >= 1


def test_a_hint_and_a_verdict_are_for_the_spot_in_play_and_its_bet():
    hosted = two_spots(coach=Coaching.AFTER_MISTAKES).do(UiCommand.HINT)
    advice = hosted.view.advice
    assert advice.best is Action.SPLIT and advice.values[Action.SURRENDER] == -20
    assert (
        hosted.do("stand").status.startswith("Split was better")
        and "Pair of 9s against 6" in hosted.status
    )


def test_a_screen_reader_hears_every_card_once():
    hosted = in_company(CARDS).do(Betting.ADD_SPOT, SetSideBet("perfect_pairs", Fraction(5), 1))
    betting = hosted.state
    assert "Spot 1: 15. Spot 2, chosen: 15, Perfect Pairs 5." in spoken.announcement(
        betting, betting
    )
    dealt = hosted.do("deal").state
    assert spoken.announcement(dealt, betting).startswith(
        "On spot 2, Perfect Pairs wins 60: Pair of one colour. "
        "Spot 1 has Ace of spades, King of spades: 21. It wins 22.50. "
        "Player 1 has 8, 3, 9. Player 1 has 8, 10. Player 2 has 10, 3. Spot 2 has 9 of hearts"
    )
    assert "Player" not in spoken.announcement(hosted.do("stand").state, dealt)
    assert "Player 2 has 10, 3." in spoken.whole_table(hosted.state, hosted.view)


def test_a_round_resumes_replays_and_is_found_in_history(tmp_path):
    with closing(Store(tmp_path / NAME)) as store:
        before = two_spots(store=store).state
    with closing(Store(tmp_path / NAME)) as store:
        hosted = in_company(store=store, seed=None)
        assert hosted.state.hands == before.hands and hosted.state.others == before.others
        hosted.do("split", "stand", "stand")
        while hosted.state.deciding:
            hosted.do("stand")
        (row,) = store.rounds(1, 1)
        ending = Replay(row.record).ending
        assert (ending.hands, ending.others) == (hosted.state.hands, hosted.state.others)
        for shown in (Filter.BLACKJACKS, Filter.SPLITS):
            assert Listing(store, hosted.grader.cache, shown).page(None, down=True) == [row]


def test_their_splits_and_blackjacks_are_not_the_players():
    hosted = in_company("8S TS AH 6D 8H 9S KH TC TH TD 9C").do("deal", "stand")
    assert len(hosted.state.others) == 3
    for shown in (Filter.BLACKJACKS, Filter.SPLITS):
        assert Listing(hosted.store, hosted.grader.cache, shown).page(None, down=True) == []
    tally = grade(hosted.game.record).tally
    assert (tally.blackjacks, tally.decisions, tally.spots) == (0, 1, 1)


def test_side_bets_have_an_expected_cost_of_their_own():
    record = two_spots().do("stand").game.record
    tally, (mistake,), *_ = grade(record)
    assert tally.house == pytest.approx(55 * house_edge(record.rules))
    assert tally.side_bets == pytest.approx(5 * side_bet_edge("perfect_pairs", 6))
    values = action_values(record.rules, "99", "6")
    assert mistake.cost == pytest.approx(40 * (values[Action.SPLIT] - values[Action.STAND]))
    assert (tally.spots, tally.decisions, sum(tally.parts)) == (2, 1, tally.net)


def test_the_exports_of_a_full_table(tmp_path):
    rows = two_spots().do("stand").store.rounds(1, 1)
    history_export.write_jsonl(rows, tmp_path / "jsonl")
    line = json.loads((tmp_path / "jsonl").read_text())
    assert list(line)[-6:] == ["net", "bets", "side_bets", "side_net", "others", "mode"]
    assert (line["bet"], line["bets"], line["side_net"], line["net"]) == (15, [15, 40], 60, 122.5)
    assert line["side_bets"] == [{"spot": 1, "name": "perfect_pairs", "wager": 5, "net": 60}]
    assert [hand["spot"] for hand in line["hands"]] == [0, 1]
    assert [hand["player"] for hand in line["others"]] == [0, 0, 1]
    assert (line["cards"], line["actions"]) == (CARDS, ["stand"])
    history_export.write_csv(rows, tmp_path / "csv")
    (cells,) = csv.DictReader((tmp_path / "csv").read_text().splitlines())
    assert (cells["bets"], cells["spots"], cells["side_net"]) == ("[15, 40]", "[0, 1]", "60")
    assert (cells["others"], cells["side_bets_offered"]) == (
        "8S 3S 9C | 8H TH | TD 3C",
        "perfect_pairs 21+3",
    )
    assert json.loads(cells["side_bets"]) == line["side_bets"]


def test_a_stored_full_table_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "game-v2-full-table.sqlite3", tmp_path / NAME)
    with closing(Store(tmp_path / NAME)) as store:
        game, rows = store.saved_game, store.rounds(1, 10)
        assert store.notices == [] and len(rows) == 10
        assert all(100 * Replay(row.record).ending.net == row.net for row in rows)
        assert (game.bankroll, game.bets, game.company) == (4809, (25, 10, 5), 4)
        assert len(game.stakes.side_bets) == 3 and game.table().deciding


def test_the_demonstration_has_the_tables_company():
    hosted = Hosted.as_kiosk(table=STRIP, company=((STRIP, 3),))
    hosted.wait(5000)
    assert hosted.state.company_dealt == 3
