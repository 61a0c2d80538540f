"""The view state: all that the window shows of a session, besides the table state."""

from collections.abc import Mapping
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from openjack.coach.counting import System
from openjack.model import Action, Rules
from openjack.session.commands import Command, UiCommand
from openjack.session.messages import Message
from openjack.session.settings import OWN_THEME, Pace
from openjack.session.tables import Table, theme_of_table
from openjack.training.short_games import ShortGame


class Mode(Enum):
    """Which kind of session has the table."""

    PLAY = auto()
    DRILL = auto()
    LESSON = auto()
    REPLAY = auto()
    DEMONSTRATION = auto()
    VIDEO = auto()


class TableControls(NamedTuple):
    """Which buttons a session has, besides the moves."""

    extras: tuple[UiCommand, ...] = ()
    instead_of_betting: tuple[Command, ...] | None = None  # The panel between rounds.
    hidden: bool = False  # No buttons at all.


# An ending opens by itself, so there is no button yet for a tap to be on its way to. The button is
# for one that could not open, since a screen was in the way.
BEFORE_ENDING = TableControls(instead_of_betting=())
ASKS_FOR_ENDING = TableControls(instead_of_betting=(UiCommand.FINISH,))


class AdviceMarks(NamedTuple):
    """The best move and the worth of each in chips, for the buttons, and a remark on them."""

    best: Action
    values: Mapping[Action, Fraction]
    remark: Message


class Score(NamedTuple):
    """How a drill is going: whether each answer was right, and how many there will be."""

    answers: tuple[bool, ...]
    length: int


class ViewState(NamedTuple):
    """What a session wants shown. The status line has the first of its messages that is set."""

    mode: Mode = Mode.PLAY
    controls: TableControls = TableControls()
    pace: Pace = Pace.NORMAL
    alert: Message | None = None  # Why a command did nothing, until the next view or landing.
    advice: AdviceMarks | None = None
    remark: Message | None = None
    prompt: Message | None = None
    thinking: bool = False  # Whether advice or a remark is still being worked out.
    counting: System | None = None  # Whose count is shown.
    index_share: float | None = None  # How far the index plays are, while they are worked out.
    unsaved: bool = False  # Whether saving is failing.
    seed: int | None = None  # The one that this launch deals by.
    tables: tuple[Table, ...] = ()  # The first that has the rules in play gives its name.
    theme: str = OWN_THEME
    short: ShortGame | None = None  # If that is what is being played.
    score: Score | None = None  # In place of the bankroll and the bet.
    lesson_hand: int = 0  # From 1.
    pressed: Action | None = None  # A button that the session itself is holding down.

    def theme_at(self, rules: Rules) -> str:
        """The name of the theme for a table with these rules."""
        return theme_of_table(rules, self.tables) if self.theme == OWN_THEME else self.theme

    @property
    def coach_message(self) -> Message | None:
        """What the coach is saying. Advice comes before a remark on the last move."""
        return self.advice.remark if self.advice else self.remark
