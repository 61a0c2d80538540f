"""Index plays as plain values, and playing by them. `indices.py` derives them. No NumPy."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from openjack.coach.offers import takes_even_money
from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Ranking, Situation, chart_row
from openjack.model.actions import Action
from openjack.model.rules import Rules

# Whether to take each is asked in this order. A hand that takes none hits.
QUESTIONS = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND)
# Where a blackjack pays this, even money is the same bet as insurance, and one play serves both.
PAYS_LIKE_INSURANCE = Fraction(3, 2)
# `Chart.ranking`, which takes the fields of a situation.
Rankings = Callable[[str, int, int, int, bool], Ranking]


class IndexPlay(NamedTuple):
    """A choice between two actions that turns on the count.

    Against `INSURE` or `SURRENDER` the other is `DECLINE`, which is to play on.
    """

    situation: Situation
    index: int  # type: ignore[assignment]  # The player's word, though a tuple has that method.
    above: Action  # At the index or more.
    below: Action
    by_chart: Action  # The one of the two that basic strategy takes.
    worth: float = 0.0  # In units a round, under the starting ramp.

    def action_at(self, count: int) -> Action:
        return self.above if count >= self.index else self.below

    @property
    def question(self) -> Action:
        """The one of its two actions that is asked about first."""
        answers = (self.above, self.below)
        return next(action for action in (Action.INSURE, *QUESTIONS) if action in answers)


KnownPlays = Mapping[tuple[Situation, Action], IndexPlay]


class Choice(NamedTuple):
    """An action, with the play that makes it differ from the chart's, if it does."""

    action: Action
    play: IndexPlay | None = None


def by_question(plays: Iterable[IndexPlay]) -> KnownPlays:
    """The plays by their situation and their question."""
    return {(play.situation, play.question): play for play in plays}


def count_choice(
    plays: KnownPlays,
    rules: Rules,
    situation: Situation,
    legal: Iterable[Action],
    count: int,
    rankings: Rankings,
) -> Choice:
    """The chart's choice among `legal`, as these plays change it at this count.

    Each of `QUESTIONS` that is legal is asked in turn. The chart answers it, unless a play
    leaves the chart at this count.
    """
    if situation in (INSURANCE, EVEN_MONEY):
        return _offer_choice(plays, rules, situation, legal, count)
    options = sorted(legal, key=rankings(*situation).index)
    by_chart, deciding = options[0], None
    for question in QUESTIONS:
        if question not in options or len(options) == 1:
            continue
        play = _play_for(plays, situation, question, rankings)
        if play and (wanted := play.action_at(count)) is not play.by_chart:
            first = options[0]
            if wanted in options:
                options.sort(key=lambda action: action is not wanted)
            elif wanted is Action.DECLINE:
                options.sort(key=lambda action: action is question)
            deciding = deciding if options[0] is first else play
        if options[0] is question:
            break
        options.remove(question)
    return Choice(options[0], None if options[0] is by_chart else deciding)


def total_row(situation: Situation) -> Situation:
    """The situation, with a pair taken as its total."""
    if situation.kind != "pair":
        return situation
    kind, number = chart_row([situation.number] * 2, can_split=False)
    return situation._replace(kind=kind, number=number)


def chart_splits(situation: Situation, rankings: Rankings) -> bool:
    """Whether the chart splits the hand if it is not surrendered."""
    moves = rankings(*situation._replace(early_surrender=False))
    return next(move for move in moves if move is not Action.SURRENDER) is Action.SPLIT


def _play_for(
    plays: KnownPlays, situation: Situation, question: Action, rankings: Rankings
) -> IndexPlay | None:
    """The hand's own play, or else its total's."""
    own = plays.get((situation, question))
    # A total's index for surrender knows nothing of what a split is worth.
    if own or (question is Action.SURRENDER and chart_splits(situation, rankings)):
        return own
    return plays.get((total_row(situation), question))


def _offer_choice(
    plays: KnownPlays, rules: Rules, situation: Situation, legal: Iterable[Action], count: int
) -> Choice:
    if Action.INSURE not in legal:
        return Choice(Action.DECLINE)
    takes = situation == EVEN_MONEY and takes_even_money(rules)
    by_chart = Action.INSURE if takes else Action.DECLINE
    asked = INSURANCE if rules.blackjack_pays == PAYS_LIKE_INSURANCE else situation
    play = plays.get((asked, Action.INSURE))
    if play and play.action_at(count) is not by_chart:
        return Choice(play.action_at(count), play)
    return Choice(by_chart)
