"""Shows moves that are already chosen, as a player would make them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from openjack.model import Action
from openjack.model.events import Event
from openjack.model.record import Record, Replay
from openjack.model.table_state import TableState
from openjack.widgets.stage import Stage

_OPENING_MS = 700
_THINKING_MS = 650
_PRESS_MS = 220
RESULT_MS = 1500

# A move, and what makes it.
Move = tuple[Action, Callable[[], object]]


class Playback(QObject):
    """Keeps time by the director's clock. Laying out another table stops it."""

    finished = Signal()

    def __init__(
        self, stage: Stage, moves: Iterator[Move], thinking_ms: int = _THINKING_MS
    ) -> None:
        super().__init__()
        self._stage, self._moves, self._thinking_ms = stage, moves, thinking_ms
        stage.director.later(_OPENING_MS, self._reach)

    def _reach(self) -> None:
        move = next(self._moves, None)
        if move is None:
            self.finished.emit()
        else:
            self._stage.bar.hold_down(move[0])
            self._stage.director.later(_PRESS_MS, partial(self._make, move[1]))

    def _make(self, move: Callable[[], object]) -> None:
        self._stage.bar.hold_down(None)
        move()
        self._stage.director.later(0, self._consider)

    def _consider(self) -> None:
        director = self._stage.director
        director.later(self._thinking_ms if director.state.net is None else RESULT_MS, self._reach)


def moves_of(records: Iterable[Record], stage: Stage) -> Iterator[Move]:
    """Between rounds the table takes on the next one's rules, bankroll and shoe."""
    director = stage.director

    def deal(opening: TableState, events: tuple[Event, ...]) -> None:
        shoe = {name: getattr(opening, name) for name in ("cards_left", "shoe_size", "unseen")}
        director.state = replace(
            director.state, rules=opening.rules, bankroll=opening.bankroll, **shoe
        )
        director.play(events)

    for record in records:
        replay = Replay(record)
        for action, events in replay.moves:
            if action is Action.DEAL:
                yield action, partial(deal, replay.opening, events)
            else:
                yield action, partial(director.play, events)
