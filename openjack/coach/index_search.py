"""Finds the index plays against one upcard: the counts at which the chart's answers change."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from openjack.coach.chart import chart
from openjack.coach.counting import System
from openjack.coach.draws import ACE, POINTS, Floats, Ints, totals
from openjack.coach.index_plays import (
    PAYS_LIKE_INSURANCE,
    QUESTIONS,
    IndexPlay,
    chart_splits,
    total_row,
)
from openjack.coach.offers import takes_even_money
from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Ranking, Situation, chart_row
from openjack.coach.tilted_counts import CountChances, count_chances
from openjack.coach.tilted_shoes import TiltedValues
from openjack.model.actions import Action
from openjack.model.cards import DECK, full_counts
from openjack.model.moves import asks_early_surrender
from openjack.model.rules import Rules

# A play is left out if a smaller share than this of its hands come at counts past its index.
_NEVER = 1e-4
# About the share of hands that are asked a question though the chart settles them before it:
# after a split, short of chips, or by another index play.
_SELDOM = 0.02


class Hands(NamedTuple):
    """The hands that are asked one question, as rows of the draws."""

    rows: Ints
    shares: Floats
    # That a round has the upcard and one of them.
    chance: float
    counts: CountChances


class IndexSearch:
    """The search against one upcard, in shoes that are dealt until `behind_cut` cards are left."""

    def __init__(self, rules: Rules, system: System, upcard: int, behind_cut: int) -> None:
        self._rules, self._system, self._upcard = rules, system, upcard
        self._behind_cut = behind_cut
        self._chart = chart(rules)
        self._dealt = self._chart.openings(upcard)
        self._draws = self._dealt.play.draws
        self._values = TiltedValues(self._dealt, system)

    def plays(self) -> tuple[IndexPlay, ...]:
        found = [self._play(*question, chances) for question, chances in self._questions().items()]
        if self._upcard == ACE:
            found += self._offers()
        return tuple(play for play in found if play)

    def _questions(self) -> dict[tuple[Situation, Action], dict[int, float]]:
        """Each question of each row, with the chance that each hand is asked it."""
        asked: dict[tuple[Situation, Action], dict[int, float]] = defaultdict(dict)
        hitting = np.zeros(len(self._draws.counts))
        for row, chance in zip(self._dealt.rows.tolist(), self._dealt.chances, strict=True):
            cards = POINTS.repeat(self._draws.counts[row]).tolist()
            own = Situation(*chart_row(cards, can_split=True), self._upcard)
            if own.number == 21:
                continue
            reaches = chance
            for situation, question in self._in_order(own):
                asked[self._row_asked(situation, question), question][row] = reaches
                if (answer := self._choices(situation, question)[0]) is question:
                    reaches = _SELDOM * chance
                elif answer is Action.HIT and question is Action.STAND:
                    hitting[row] = reaches
        # Under a Charlie rule longer hands have rows of their own, and stay as the chart has them.
        if not self._rules.charlie:
            for situation, row, chance in self._longer_hands(hitting):
                asked[situation, Action.STAND][row] = chance
        return asked

    def _in_order(self, own: Situation) -> Iterator[tuple[Situation, Action]]:
        """The questions that the rules put to two cards."""
        if asks_early_surrender(self._rules, self._upcard):
            yield own._replace(early_surrender=True), Action.SURRENDER
        yield from ((own, each) for each in QUESTIONS if each in self._chart.ranking(*own))

    def _row_asked(self, own: Situation, question: Action) -> Situation:
        """A pair goes by its total, unless splitting comes into it or the chart sets it apart."""
        total = total_row(own)
        if question is Action.SPLIT or (
            question is Action.SURRENDER and chart_splits(own, self._chart.ranking)
        ):
            return own
        taken = {self._choices(row, question)[0] is question for row in (own, total)}
        return total if len(taken) == 1 else own

    def _choices(self, situation: Situation, question: Action) -> Ranking:
        """The chart's ranking of the actions that are still open when the question is asked."""
        settled = QUESTIONS[: QUESTIONS.index(question)]
        return tuple(each for each in self._chart.ranking(*situation) if each not in settled)

    def _longer_hands(self, hitting: Floats) -> Iterator[tuple[Situation, int, float]]:
        """Each hand below 21 that hitting leads to: its situation, its row and its chance."""
        draws, play = self._draws, self._dealt.play
        total, reached = totals(draws.counts), np.zeros_like(hitting)
        while len(rows := np.flatnonzero(hitting)):
            left = play.shoe - draws.counts[rows]
            drawn = hitting[rows, None] * left / left.sum(axis=1, keepdims=True)
            # The last item is the bust.
            longer = np.bincount(draws.children[rows].ravel(), drawn.ravel(), len(total) + 1)[:-1]
            reached += longer
            hitting = np.where(play.hit > play.stand, longer, 0.0)
        for kind, of_kind in (("hard", total == draws.points), ("soft", total != draws.points)):
            for number in range(21):
                situation = Situation(kind, number, self._upcard)
                for row in np.flatnonzero(of_kind & (total == number) & (reached > 0)).tolist():
                    yield situation, row, reached[row]

    def _hands(self, rows: Ints, chances: Floats) -> Hands:
        shares, tags = chances / chances.sum(), np.array(self._system.tags)
        cards = shares @ self._draws.counts[rows]
        cards[self._upcard - 1] += 1
        shown = float(cards.sum()), float(cards @ tags)
        counts = count_chances(self._system, self._rules.decks, self._behind_cut, *shown)
        of_upcard = full_counts(1)[self._upcard - 1] / len(DECK)
        return Hands(rows, shares, of_upcard * float(chances.sum()), counts)

    def _play(
        self, situation: Situation, question: Action, chances: dict[int, float]
    ) -> IndexPlay | None:
        hands = self._hands(np.array([*chances]), np.array([*chances.values()]))
        at = hands.rows, hands.shares, hands.counts.tilts
        moves = self._choices(situation._replace(early_surrender=False), question)
        values = {move: self._values.of(move, *at) for move in moves}
        if situation.early_surrender:
            no_blackjack = self._values.no_blackjack(*at)
            # A hand that stays in may still insure.
            insured = np.maximum(_insurance(no_blackjack), 0) * (self._upcard == ACE)
            gains = 0.5 - no_blackjack - np.max([*values.values()], axis=0) - insured
        else:
            gains = values.pop(question) - np.max([*values.values()], axis=0)
        by_chart = self._choices(situation, question)[0]
        if not (turn := _turn(-gains if by_chart is question else gains, hands)):
            return None
        if question is Action.SURRENDER and by_chart is not question:
            by_chart = Action.DECLINE
        if by_chart is not question:
            return turn.play(situation, by_chart, question)
        if question is Action.SURRENDER:
            return turn.play(situation, by_chart, Action.DECLINE)
        return turn.play(
            situation, by_chart, max(values, key=lambda move: values[move][turn.place])
        )

    def _offers(self) -> Iterator[IndexPlay]:
        """Insurance, and even money where the payout makes that another bet."""
        dealt, pays = self._dealt, self._rules.blackjack_pays
        apart = (totals(dealt.hands) == 21) & (pays != PAYS_LIKE_INSURANCE)
        hands = self._hands(dealt.rows[~apart], dealt.chances[~apart])
        no_blackjack = self._values.no_blackjack(hands.rows, hands.shares, hands.counts.tilts)
        if turn := _turn(_insurance(no_blackjack), hands):
            yield turn.play(INSURANCE, Action.DECLINE, Action.INSURE)
        if apart.any():
            hands = self._hands(dealt.rows[apart], dealt.chances[apart])
            no_blackjack = self._values.no_blackjack(hands.rows, hands.shares, hands.counts.tilts)
            gains, answers = 1 - float(pays) * no_blackjack, (Action.DECLINE, Action.INSURE)
            if takes_even_money(self._rules):
                gains, answers = -gains, (Action.INSURE, Action.DECLINE)
            if turn := _turn(gains, hands):
                yield turn.play(EVEN_MONEY, *answers)


class Turn(NamedTuple):
    """The index past which leaving the chart pays, and on which side of it."""

    threshold: int
    upwards: bool
    # The item of the counts at which it first pays.
    place: int
    worth: float

    def play(self, situation: Situation, by_chart: Action, instead: Action) -> IndexPlay:
        above, below = (instead, by_chart) if self.upwards else (by_chart, instead)
        return IndexPlay(situation, self.threshold, above, below, by_chart, self.worth)


def _turn(gains: Floats, hands: Hands) -> Turn | None:
    """The index that gains most, given what leaving the chart gains at each count."""
    counts = hands.counts
    gained = gains * counts.chances
    from_here_up, from_here_down = gained[::-1].cumsum()[::-1], gained.cumsum()
    upwards = bool(from_here_up.max() > from_here_down.max())
    place = int((from_here_up if upwards else from_here_down).argmax())
    side = slice(place, None) if upwards else slice(place + 1)
    worth = hands.chance * float(gains[side] @ counts.stakes[side])
    if worth <= 0 or not _NEVER < counts.chances[side].sum() < 1 - _NEVER:
        return None
    return Turn(int(counts.counts[place]) + (not upwards), upwards, place, worth)


def _insurance(no_blackjack: Floats) -> Floats:
    """What insurance gains, in initial bets."""
    return 1 - no_blackjack - no_blackjack / 2
