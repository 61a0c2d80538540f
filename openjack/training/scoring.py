"""Scores a short game between rounds."""

from fractions import Fraction
from functools import reduce

from openjack.coach.advice import BASIC_STRATEGY
from openjack.model import Action
from openjack.training.grades import Tally, summed
from openjack.training.grading import grade
from openjack.training.short_games import ShortGame, ShortGamePlay, ShortScore


def score(short: ShortGame) -> ShortScore:
    play = ShortGamePlay(short)
    grades = list(map(grade, play.records))
    return ShortScore(
        reduce(Tally.plus, (each.tally for each in grades)),
        tuple(summed(mistake for each in grades for mistake in each.mistakes)),
        tuple(not each.mistakes for each in grades),
        _net_by_chart(short) if play.has_a_shoe_each_round and play.is_over else Fraction(0),
    )


def _net_by_chart(short: ShortGame) -> Fraction:
    play = ShortGamePlay(short._replace(rounds=()))
    while not play.is_over:
        state = play.game.table()
        play.act(BASIC_STRATEGY.choose(state) if state.deciding else Action.DEAL)
    return play.game.bankroll - short.bankroll
