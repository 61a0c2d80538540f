"""The round's state machine as arrays, so that one look-up moves every shoe."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from openjack.coach.counting import System
from openjack.coach.index_plays import IndexPlay
from openjack.coach.simulator.machine import NOTHING, RoundMachine
from openjack.coach.simulator.player import Player
from openjack.coach.simulator.states import (
    CARDS,
    End,
    Payoffs,
    SplitEvent,
    Splits,
    Splitting,
    State,
)
from openjack.model.rules import Rules

RANKS = len(CARDS)
# Counts are kept in halves, so that every system's are whole.
HALVES = 2
# One number holds a running count, in its higher bits, and the hole card that is not yet in it.
HOLE_BITS = 4
HOLE = (1 << HOLE_BITS) - 1
Item = TypeVar("Item", bound=Hashable)
Starts = NDArray[np.int32]


class Lookups(NamedTuple):
    """Flat tables. An item of each of the first three is where a row of the next one starts.

    A card is its points less 1. The first rows of `by_card` are the ends, in order.
    """

    rules: Rules
    system: System
    # Each item is shifted up by a byte, which holds what the card adds to the count and the hole.
    by_card: Starts
    # It has a column for each of `counts`, whose ends hold beyond them. Rows start at count 0.
    by_count: NDArray[np.intp]
    by_hole: Starts  # Back to `by_card`, but for a split event, which is negative.
    payoffs: NDArray[np.int64]  # Of each item of `by_hole`: a byte for each end, and one spare.
    # With a row for each `Splits` and a column for each event: the row that comes of it, and
    # the row of `by_hole` to go on from.
    by_event: NDArray[np.intp]
    after_event: NDArray[np.intp]
    hole_counted: NDArray[np.int16]  # Each count with a hole card, once that is turned.
    counts: range
    tags: NDArray[np.int16]  # In halves.


class _Numbering(dict[Item, int], Generic[Item]):
    """Numbers its keys as they are first asked for."""

    def __init__(self, first: Iterable[Item] = ()) -> None:
        self._new = list(first)
        super().__init__({item: number for number, item in enumerate(self._new)})

    def __missing__(self, item: Item) -> int:
        self[item] = number = len(self)
        self._new.append(item)
        return number

    def take_new(self) -> list[Item]:
        new, self._new = self._new, []
        return new


class _Search:
    """Follows a round into every state that it can reach, and writes a row for each."""

    def __init__(self, machine: RoundMachine, player: Player, counts: range) -> None:
        self._machine, self._player, self._counts = machine, player, counts
        # States that await a card, that have had it, and that have made their choices.
        self.waiting, self._dealt = _Numbering[State](End), _Numbering[State]()
        self.played = _Numbering[tuple[State, Payoffs]]()
        self.events, self.splits = _Numbering[SplitEvent](), _Numbering[Splits]([Splits()])
        self.by_card: list[list[int]] = []
        self.by_count: list[list[int]] = []
        self.by_hole: list[list[int]] = []
        self.by_event: list[tuple[int, int, int, int]] = []
        self.splits.take_new()
        while len(self.by_card) < len(self.waiting) or len(self.by_hole) < len(self.played):
            self.by_card += map(self._card_row, self.waiting.take_new())
            self.by_count += map(self._count_row, self._dealt.take_new())
            self.by_hole += (self._hole_row(state) for state, _ in self.played.take_new())
            self._follow_events()

    def _card_row(self, state: State) -> list[int]:
        return [self._dealt[after] for after in self._machine.after_cards(state)]

    def _count_row(self, state: State) -> list[int]:
        row, counts = list[int](), self._counts
        for count in (counts[0], *self._player.indices(state)):
            choice = self.played[self._machine.after_choices(state, count)]
            row[count - counts[0] :] = [choice] * (counts.stop - count)
        return row

    def _hole_row(self, state: State) -> list[int]:
        if isinstance(state, SplitEvent):
            return [~self.events[state]] * RANKS
        if self._machine.turns_hole(state):
            return [RANKS * self.waiting[after] for after in self._machine.after_cards(state)]
        return [RANKS * self.waiting[state]] * RANKS

    def _follow_events(self) -> None:
        due: list[tuple[Splits, SplitEvent]]
        due = [(Splits(), each) for each in self.events.take_new() if isinstance(each, Splitting)]
        while due:
            for splits, event in due:
                after, state = self._machine.after_event(splits, event)
                row, column = self.splits[splits], self.events[event]
                self.by_event.append((row, column, self.splits[after], self.played[state, NOTHING]))
            new = self.splits.take_new()
            due = [(each, event) for each in new for event in self._machine.events_within(each)]


def lookups(rules: Rules, system: System, plays: Sequence[IndexPlay]) -> Lookups:
    """The tables for a player who knows these index plays."""
    player, indices = Player(rules, plays), [play.index for play in plays]
    counts = range(min(indices) - 1, max(indices) + 1) if plays else range(1)
    found = _Search(machine := RoundMachine(rules, player), player, counts)
    tags = (HALVES * np.array(system.tags)).astype(np.int16)
    deals_hole = np.array([[machine.deals_hole(state)] for state in found.waiting])
    added = np.where(deals_hole, np.arange(RANKS), tags << HOLE_BITS).astype(np.uint8)
    payoffs = np.array([(*each, 0) for _, each in found.played], np.int8).view(np.int64)
    rows, columns, *results = np.transpose(found.by_event)
    by_event = np.zeros((2, len(found.splits), len(found.events) + 1), np.intp)
    by_event[:, rows, columns + 1] = results
    seen = np.arange(1 << 16).astype(np.int16)
    return Lookups(
        rules=rules,
        system=system,
        by_card=_flat(found.by_card) * len(counts) - counts[0] << 8 | added.ravel(),
        by_count=_flat(found.by_count).astype(np.intp) * RANKS,
        by_hole=_flat(found.by_hole),
        payoffs=payoffs.repeat(RANKS),
        by_event=by_event[0].ravel() * by_event.shape[-1],
        after_event=by_event[1].ravel() * RANKS,
        hole_counted=(seen & ~HOLE) + (tags.take(seen & HOLE, mode="clip") << HOLE_BITS),
        counts=counts,
        tags=tags,
    )


def _flat(rows: list[list[int]]) -> Starts:
    return np.array(rows, np.int32).ravel()
