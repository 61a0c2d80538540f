"""Games of a set number of rounds: a visit of the tour, a day's shoe and a kiosk's challenge."""

from dataclasses import replace
from datetime import date
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from openjack.coach.strategy import Mistake
from openjack.model import Action, Rules
from openjack.model.events import Event
from openjack.model.record import Record
from openjack.model.recorded_game import RecordedGame
from openjack.model.stakes import Stakes, lone_bet
from openjack.training.grades import Tally
from openjack.training.progress import Day, Result

# Enough that flat bets never lack the chips to double or split.
_BETS_IN_A_STAKE = 100


class GameMode(StrEnum):
    """The kind of game that a round belongs to, as it is stored and exported."""

    FREE = "free"
    TOUR = "tour"
    DAILY = "daily"
    CHALLENGE = "challenge"


ROUNDS = {GameMode.TOUR: 25, GameMode.DAILY: 20, GameMode.CHALLENGE: 10}


class Moves(NamedTuple):
    """What the player did in one round, as far as it has gone."""

    stakes: Stakes
    actions: tuple[Action, ...]


class ShortGame(NamedTuple):
    """All of a short game. Its cards follow from the `seed`, so its moves are enough to resume it.

    `name` is a table's id, or a date. One whose `number` is 0 is practice, and is not stored.
    """

    mode: GameMode
    name: str
    rules: Rules
    bankroll: int
    seed: int
    stakes: Stakes
    number: int = 0  # Among the games of the history.
    rounds: tuple[Moves, ...] = ()

    @property
    def length(self) -> int:
        return ROUNDS[self.mode]

    @property
    def has_flat_bets(self) -> bool:
        return self.mode is not GameMode.TOUR


class ShortGames(NamedTuple):
    """The unfinished ones, the latest last. If that `is_open`, it is what Resume goes back to."""

    unfinished: tuple[ShortGame, ...] = ()
    is_open: bool = False
    last_number: int = 0

    def find(self, mode: GameMode, name: str) -> ShortGame | None:
        return next((each for each in self.unfinished if each[:2] == (mode, name)), None)

    def without(self, game: ShortGame) -> "ShortGames":
        others = tuple(each for each in self.unfinished if each[:2] != game[:2])
        return ShortGames(others, False, self.last_number)


class ShortScore(NamedTuple):
    """How a short game went. For a day's shoe, `by_chart` is the chart's result with its cards."""

    tally: Tally
    mistakes: tuple[Mistake, ...]
    flawless: tuple[bool, ...]  # For each round.
    by_chart: Fraction

    @property
    def result(self) -> Result:
        return Result(self.tally.correct, self.tally.decisions)

    @property
    def day(self) -> Day:
        return Day(self.result, self.tally.net, self.by_chart, self.flawless)


def one_bet_only(rules: Rules) -> Rules:
    return replace(rules, max_spots=1, side_bets=())


def stake_at(rules: Rules) -> int:
    return _BETS_IN_A_STAKE * rules.first_bet


def new_short_game(mode: GameMode, name: str, rules: Rules, seed: int) -> ShortGame:
    short = ShortGame(mode, name, rules, stake_at(rules), seed, lone_bet(rules.first_bet))
    return short._replace(rules=one_bet_only(rules)) if short.has_flat_bets else short


def daily_shoe(day: date) -> ShortGame:
    """The same for everyone, in every release: 29 December 2026 has the seed 20261229."""
    seed = 10_000 * day.year + 100 * day.month + day.day
    return new_short_game(GameMode.DAILY, day.isoformat(), Rules(), seed)


class ShortGamePlay:
    """A short game being played, from as far as it had got. `records` has each round so far."""

    def __init__(self, short: ShortGame) -> None:
        self._short, self.records = short, list[Record]()
        self.game = RecordedGame(short.rules, short.bankroll, short.seed)
        self.game.refill = short.bankroll
        for stakes, actions in short.rounds:
            self.game.set_stakes(stakes)
            for action in (Action.DEAL, *actions):
                self.act(action)
        if self._is_between_rounds:
            self.game.set_stakes(short.stakes)

    @property
    def short(self) -> ShortGame:
        rounds = tuple(Moves(record.stakes, record.actions) for record in self.records)
        return self._short._replace(stakes=self.game.stakes, rounds=rounds)

    @property
    def is_over(self) -> bool:
        return len(self.records) >= self._short.length and self._is_between_rounds

    @property
    def has_a_shoe_each_round(self) -> bool:
        """So that no choice changes a later round's cards."""
        return self._short.mode is GameMode.DAILY

    def act(self, action: Action) -> tuple[Event, ...]:
        if action is Action.DEAL and self.has_a_shoe_each_round:
            self.game.set_next_shoe(100 * self._short.seed + len(self.records) + 1, None)
        events = self.game.act(action)
        assert self.game.record
        self.records[len(self.records) - (action is not Action.DEAL) :] = [self.game.record]
        return events

    @property
    def _is_between_rounds(self) -> bool:
        return Action.DEAL in self.game.legal_actions
