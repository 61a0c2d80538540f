"""What sessions need from whatever runs them, and what they send to it."""

from collections.abc import Callable
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple, Protocol

from openjack.model.table_state import Step, TableState
from openjack.session.commands import BetScreen
from openjack.session.messages import Message
from openjack.session.solver import Worker
from openjack.session.view import ViewState
from openjack.storage.notices import StorageNotice
from openjack.training.progress import Result
from openjack.training.short_games import ShortGame, ShortScore


class NewTable(NamedTuple):
    """A table to lay out with no motion, forgetting whatever was under way."""

    state: TableState
    view: ViewState


class Played(NamedTuple):
    """Events to show in turn. The session is busy until it is told that they have landed."""

    steps: tuple[Step, ...]


class KioskState(NamedTuple):
    """What an unattended table is doing."""

    demonstrating: bool = False
    seconds_left: int | None = None  # Set while it asks whether the visitor is still there.


class GameEnded(NamedTuple):
    """A free game has ended, or if `is_broke`, it has run out of chips and waits for more."""

    number: int
    is_broke: bool
    settled: Fraction | None = None  # The net of a round that had to be stood on to end it.


class ShortGameEnded(NamedTuple):
    """A short game has been scored. A visit of the tour may have an `earlier` best."""

    short: ShortGame
    score: ShortScore
    earlier: Result | None


class Request(Enum):
    """Something for the window to do."""

    OPEN_MENU = auto()
    SAVE_VIDEO = auto()
    SHOW_SUMMARY = auto()  # Of the drill or the lesson that has just ended.
    ASK_COUNT = auto()
    WELCOME = auto()  # A kiosk's new visitor.
    SAY_ADVICE = auto()
    REFRESH_SCREENS = auto()
    REBUILD = auto()  # The store's file, which takes a while.


# A message that is sent by itself is for the screen reader.
_ForScreens = Request | BetScreen | GameEnded | ShortGameEnded
Output = NewTable | Played | ViewState | Message | StorageNotice | KioskState | _ForScreens
Send = Callable[[Output], object]


class Clock(Protocol):
    """The table's own time, which a video or a test can step."""

    def later(self, ms: float, action: Callable[[], object]) -> None:
        """Calls the action once the table has been at rest this long.

        Another call replaces it, and a `NewTable` cancels it.
        """


class Timer(Protocol):
    """A timer on the wall clock, which fires once for each start."""

    def start(self, ms: int, /) -> None: ...

    def stop(self) -> None: ...


class Host(NamedTuple):
    """The outside world: the engine in the game, and a stand-in in tests."""

    send: Send
    clock: Clock
    worker: Worker
    make_timer: Callable[[Callable[[], object]], Timer]
