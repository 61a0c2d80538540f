"""The simulated player, who chooses as advice by the count does and never runs short of chips."""

from collections import defaultdict
from collections.abc import Sequence

from openjack.coach.chart import chart
from openjack.coach.checks import possible_moves
from openjack.coach.index_plays import IndexPlay, by_question, count_choice, total_row
from openjack.coach.simulator.states import Cards, Opening, State, Turn, total_of
from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Situation, chart_row, hand_situation
from openjack.model.actions import Action
from openjack.model.moves import asks_early_surrender, is_charlie
from openjack.model.rules import Rules


class Player:
    """Plays by the chart and these index plays. Cards are their points, with an Ace as 1."""

    def __init__(self, rules: Rules, plays: Sequence[IndexPlay]) -> None:
        self._rules, self._plays = rules, by_question(plays)
        self._rankings = chart(rules).ranking
        self._indices: dict[object, set[int]] = defaultdict(set)
        for play in plays:
            is_offer = play.situation in (INSURANCE, EVEN_MONEY)
            self._indices[INSURANCE if is_offer else play.situation[:3]].add(play.index)

    def indices(self, state: State) -> Sequence[int]:
        """The counts at which the choices that are due may change, in rising order."""
        if not (self._plays and isinstance(state, Turn | Opening)):
            return ()
        own = Situation(*chart_row(state.hand, can_split=True), state.upcard)
        is_insurable = isinstance(state, Opening) and state.upcard == 1
        rows = own[:3], total_row(own)[:3], INSURANCE if is_insurable else None
        return sorted({index for row in rows for index in self._indices[row]})

    def surrenders_early(self, hand: Cards, upcard: int, count: int) -> bool:
        if not asks_early_surrender(self._rules, upcard) or total_of(hand).points == 21:
            return False
        question = Situation(*chart_row(hand, can_split=True), upcard, early_surrender=True)
        return self._accepts(question, Action.SURRENDER, count)

    def insures(self, hand: Cards, upcard: int, count: int) -> bool:
        offer = EVEN_MONEY if total_of(hand).points == 21 else INSURANCE
        return upcard == 1 and self._accepts(offer, Action.INSURE, count)

    def move(self, hand: Cards, upcard: int, hands_on_spot: int, count: int) -> Action:
        rules = self._rules
        if is_charlie(rules, hand) or total_of(hand).points >= 21:
            return Action.STAND
        # A longer hand stands for others of its total, so a first Ace in it is no split one.
        legal = possible_moves(rules, hand, upcard, hands_on_spot if len(hand) == 2 else 1)
        situation = hand_situation(rules, hand, upcard, can_split=Action.SPLIT in legal)
        return self._choice(situation, legal, count)

    def _accepts(self, offer: Situation, action: Action, count: int) -> bool:
        return self._choice(offer, (action, Action.DECLINE), count) is action

    def _choice(self, situation: Situation, legal: Sequence[Action], count: int) -> Action:
        return count_choice(self._plays, self._rules, situation, legal, count, self._rankings)[0]
