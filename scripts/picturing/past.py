"""A seeded past for the pictures: a player's rounds and progress, and a venue's boards."""

from datetime import date, datetime
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from openjack.coach.advice import BASIC_STRATEGY
from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import TableState
from openjack.session.learner import Learner
from openjack.session.tables import TableName
from openjack.session.tour import best_name
from openjack.session.venue import Venue
from openjack.session.venue_file import VenueFile
from openjack.storage.boards import BoardEntry, BoardsFile
from openjack.storage.store import Store
from openjack.training.progress import Result

_SEED, _ROUNDS, _SLIPS = 2, 400, 0.07
_BEGAN, _SECONDS_A_ROUND = datetime(2026, 3, 1, 19, 5), 19
_RESULTS = {
    "drill all": Result(19, 20),
    "hi-lo values": Result(20, 20, 24.0),
    "hi-lo singles": Result(4, 4, 58.0),
    "hi-lo pairs": Result(3, 4, 41.0),
    best_name(TableName.STANDARD): Result(33, 33),
    best_name(TableName.ATLANTIC_CITY): Result(30, 32),
    best_name(TableName.STRIP): Result(33, 35),
    best_name(TableName.DOWNTOWN): Result(26, 31),
}
_SCORES = (
    ("ANA", 14, 14, 350),
    ("JO", 12, 12, 100),
    ("KIM", 13, 14, 200),
    ("LEO", 12, 13, -100),
    ("MAX", 13, 15, 50),
)


def play_an_evening(store: Store, rules: Rules) -> None:
    """Fills the store with the rounds of someone who mostly knows the chart, and closes it."""
    game, chance = RecordedGame(rules, bankroll=2000, seed=_SEED), Random(_SEED)
    times = count(int(_BEGAN.timestamp()), _SECONDS_A_ROUND)
    with patch("openjack.storage.store._now", times.__next__):
        store.begin_game(game)
        while store.last_sequence < _ROUNDS:
            store.save(game, game.act(_move(game.table(), chance)))
    store.close()


def make_progress(learner: Learner) -> None:
    learner.finish_lesson()
    for name, result in _RESULTS.items():
        learner.add_result(name, result)


def set_up_venue(folder: Path) -> None:
    VenueFile(folder).save(Venue("The Harbour Arms", "Can you beat the chart?", challenge=True))
    for initials, right, asked, net in _SCORES:
        BoardsFile(folder).add(BoardEntry(initials, right, asked, 100 * net, str(date.today())))


def _move(state: TableState, chance: Random) -> Action:
    if not state.deciding:
        return Action.DEAL
    best = BASIC_STRATEGY.choose(state)
    is_timid = best is not Action.STAND and chance.random() < _SLIPS
    if is_timid and best is Action.DOUBLE:
        return Action.HIT
    return Action.STAND if is_timid and Action.STAND in state.legal else best
