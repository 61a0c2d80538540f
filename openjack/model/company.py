"""The computer players: where they sit, and how the dealer learns their moves."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Self

from openjack.model.actions import Action
from openjack.model.cards import Card
from openjack.model.events import DecisionDue
from openjack.model.rules import Rules, most_seats
from openjack.model.spots import SpotHand
from openjack.model.stakes import lone_bet
from openjack.model.table_state import HandState, TableState

MOST_COMPUTER_PLAYERS = 4
Chooser = Callable[[TableState], Action]


def most_company(rules: Rules) -> int:
    """How many computer players the table can seat beside one spot."""
    return min(MOST_COMPUTER_PLAYERS, most_seats(rules) - 1)


class Company:
    """The computer players of one round. They repeat `recorded` moves, and then ask `choose`."""

    def __init__(self, size: int = 0, recorded: Iterable[Action] = ()) -> None:
        self.size = size
        self.choose: Chooser | None = None
        self.moves: list[Action] = []
        self._recorded = list(recorded)

    @classmethod
    def checked(cls, rules: Rules, spots: int, size: int, recorded: Iterable[Action]) -> Self:
        """A stored round's, or a ValueError if the table could not have seated it."""
        if size not in range(MOST_COMPUTER_PLAYERS + 1) or spots + size > most_seats(rules):
            raise ValueError("the table has too few seats")
        return cls(size, recorded)

    def move(self, rules: Rules, hand: SpotHand, upcard: Card, question: DecisionDue) -> Action:
        if len(self.moves) < len(self._recorded):
            move = self._recorded[len(self.moves)]
        elif self.choose:
            move = self.choose(_as_seen_by(hand, rules, upcard).after(question))
        else:
            raise ValueError("a computer player has no move")
        if move in dict(question.refusals):
            raise ValueError(f"a computer player could not {move}")
        self.moves.append(move)
        return move


def _as_seen_by(hand: SpotHand, rules: Rules, upcard: Card) -> TableState:
    """The table as if the hand were the player's only one, with chips for any move."""
    shown = HandState(hand.wager, hand.cards, id=hand.id, is_split=len(hand.spot.hands) > 1)
    table = TableState.opening(rules, hand.wager, lone_bet(hand.wager))
    return replace(table, hands=(shown,), dealer=(upcard,))
