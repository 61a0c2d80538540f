"""New Game erases no round, a seed lasts for one launch, and a bankroll has a ceiling."""

import json
import shutil
from contextlib import closing

import pytest

from openjack.model import Game
from openjack.model.recorded_game import GREATEST_BANKROLL, RecordedGame
from openjack.session.host import GameEnded
from openjack.storage import codec
from openjack.storage.grade_cache import ALL_GAMES
from openjack.storage.store import Store
from tests.support.histories import fill
from tests.support.hosting import Hosted
from tests.support.playing import hands
from tests.support.stored_files import NAME, WIN, ask, sql


@pytest.mark.parametrize(
    ("cards", "moves", "actions", "net"),
    [
        ("TS 9D 6H TC", "deal", "stand", -100),
        ("TS AD TH 8C", "deal", "decline stand", 100),
        ("TS AD TH KC", "deal", "decline", -100),
        ("8S TD 8H TC 8D 2C 3C 4C", "deal split split", "split split stand stand stand", -300),
    ],
)
def test_new_game_stands_on_the_round_in_play_and_records_it(cards, moves, actions, net):
    hosted = Hosted.playing(cards).do(*moves.split())
    hosted.play.new_game()
    assert hosted.sent_of(GameEnded)[-1].settled == net
    (row,) = hosted.store.rounds(1, 9)
    assert (row.game, row.actions, row.net) == (1, actions, 100 * net)
    assert (hosted.store.game_number, hosted.state.bankroll, hosted.game.round) == (2, 1000, None)


def test_new_game_between_rounds_settles_nothing():
    hosted = Hosted.playing(WIN).do("deal", "stand")
    hosted.play.new_game()
    assert (hosted.sent_of(GameEnded)[-1].settled, hosted.store.last_sequence) == (None, 1)


def test_a_seed_lasts_for_its_launch_and_the_round_in_play(tmp_path):
    hosted = Hosted.playing("2S 9D 3H TC 4D", seed=7, store=Store(tmp_path / "a" / NAME)).do("deal")
    assert hosted.view.seed == 7
    hosted.sessions.close()
    shoes = []
    for folder in (shutil.copytree(tmp_path / "a", tmp_path / "b"), tmp_path / "a"):
        hosted = Hosted.playing(seed=None, store=Store(folder / NAME)).do("hit")
        assert (hosted.view.seed, hands(hosted.game)) == (None, ["2S 3H 4D"])
        shoes.append(hosted.do("stand", "deal").game.snapshot().shoe)
        hosted.sessions.close()
    assert shoes[0].cards != shoes[1].cards and shoes[0].seed is None


def test_chips_beyond_the_greatest_bankroll_are_taken_off_and_recorded(tmp_path):
    with closing(Store(tmp_path / NAME)) as store:
        store.begin_game(RecordedGame(bankroll=GREATEST_BANKROLL - 50))
    hosted = Hosted.playing(WIN, store=Store(tmp_path / NAME)).do("deal", "stand")
    assert (hosted.state.bankroll, hosted.game.round.net) == (GREATEST_BANKROLL, 100)
    assert hosted.status.endswith("no more than 1,000,000,000,000")
    assert ask(tmp_path / NAME, "SELECT old_bankroll - new_bankroll FROM resets") == [(5000,)]
    hosted.sessions.close()


def test_the_public_game_has_no_greatest_bankroll():
    game = Game(bankroll=10**20, cards=WIN)
    game.act("deal")
    game.act("stand")
    assert game.bankroll == 10**20 + 100


def test_a_game_that_had_grown_too_large_to_save_is_saved_again(tmp_path):
    game = RecordedGame(bankroll=10**18, cards=WIN)
    game.set_bet(10**18)
    game.act("deal")
    game.record = game.record._replace(stacked=False)  # Or it would count for no statistics.
    path = fill(tmp_path, 1, version=1)
    sql(path, "UPDATE saved SET state = ?", codec.encode_snapshot(game.snapshot()))
    hosted = Hosted.playing(seed=None, store=Store(path)).do("stand")
    assert hosted.grader.cache.statistics(ALL_GAMES).tally.net > 10**17
    hosted.sessions.close()
    with closing(Store(path)) as store:
        (row,) = store.rounds(2, 2)
        assert (store.notices, store.saved_game.bankroll) == ([], GREATEST_BANKROLL)
    assert (row.bankroll, row.net, json.loads(row.hands)[0][1]) == (10**20,) * 3
