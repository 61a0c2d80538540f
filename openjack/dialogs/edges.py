"""The house edges that a screen wants, worked out one at a time on the solver's thread."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from openjack.model import Rules
from openjack.session.solver import Worker, edge_for
from openjack.session.tables import Limits, Table, with_rule

_ANY_LIMITS = Limits(1, None, 1, 1)


class Edges(QObject):
    """Edges that are known so far. A hint never waits behind more than one of those to come."""

    arrived = Signal()

    def __init__(self, parent: QObject, worker: Worker) -> None:
        super().__init__(parent)
        self._worker = worker
        self._known: dict[Rules, float] = {}
        self._wanted: list[Rules] = []
        self._is_waiting = False

    def want(self, wanted: Iterable[Rules]) -> None:
        """Has these worked out in turn, in place of any that were wanted before."""
        self._wanted = [_playing_rules(rules) for rules in wanted]
        self._ask_for_next()

    def of(self, rules: Rules) -> float | None:
        return self._known.get(_playing_rules(rules))

    def change(self, old: Rules, new: Rules) -> float | None:
        """How much more the house takes under the new rules."""
        before, after = self.of(old), self.of(new)
        return None if before is None or after is None else after - before

    def _ask_for_next(self) -> None:
        unknown = [rules for rules in self._wanted if rules not in self._known]
        if unknown and not self._is_waiting:
            self._is_waiting = True
            self._worker.ask(edge_for, unknown[0], partial(self._take, unknown[0]), self)

    def _take(self, rules: Rules, edge: float) -> None:
        self._known[rules], self._is_waiting = edge, False
        self._ask_for_next()
        self.arrived.emit()


def with_usual(rules: Rules, name: str) -> Rules:
    """The rules with one as it is at the Standard table, to measure that one against."""
    usual: Any = getattr(Rules(), name)
    return with_rule(rules, name, usual)


def _playing_rules(rules: Rules) -> Rules:
    """The same for all tables that differ only in what moves no edge, such as limits and spots."""
    rules = replace(rules, max_spots=1, side_bets=())
    return Table("", "", rules).with_limits(_ANY_LIMITS).with_rule("penetration", 0).rules
