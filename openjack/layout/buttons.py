"""Which buttons the bar offers, in which rows, and their places within its band or column."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from openjack.layout.chip_rack import chip_rack
from openjack.layout.frame import TOUCH_TARGET, Bar, Frame
from openjack.layout.rect import Rect
from openjack.model import Action, Rules
from openjack.model.rules import has_surrender
from openjack.model.table_state import Phase
from openjack.session.commands import AddChip, Command, MinimumBet, StepBet, UiCommand
from openjack.session.view import TableControls

Name = TypeVar("Name")
# Each button with its share of the row's width.
Rows = Sequence[Sequence[tuple[Name, float]]]
_Row = list[tuple[Command, float]]


def place_buttons(frame: Frame, rows: Rows[Name]) -> dict[Name, Rect]:
    """Each button's rectangle, relative to `frame.buttons`."""
    unit, area = frame.unit, frame.buttons
    shrink = min(unit, 1)
    finger = TOUCH_TARGET * shrink
    cramped = area.height < len(rows) * (TOUCH_TARGET + 8) * shrink
    gap = round(4 * shrink if cramped else (10 if frame.bar is Bar.BAND else 6) * unit)
    margin = round(8 * unit)
    if frame.bar is Bar.COLUMN:
        height = min(round(66 * unit), (area.height - gap) // len(rows) - gap)
        top = (area.height - len(rows) * (height + gap) + gap) // 2
    else:
        height = (area.height - margin + gap) // len(rows) - gap
        top = 0
    places = {}
    for row in rows:
        shares = sum(share for _, share in row)
        room = area.width - 2 * margin - gap * (len(row) - 1)
        if frame.bar is Bar.BAND:
            room = min(room, round(shares * 64 * unit))
        # Each gets a finger's width first, so that no share can make one too small.
        extra = [max(0.0, room * share / shares - finger) for _, share in row]
        stretch = (room - finger * len(row)) / (sum(extra) or 1)
        left = (area.width - room - gap * (len(row) - 1)) / 2
        for (name, _), more in zip(row, extra, strict=True):
            width = finger + more * stretch
            places[name] = Rect(round(left), top, round(left + width) - round(left), height)
            left += width + gap
        top += height + gap
    return places


def panel_rows(phase: Phase, rules: Rules, bar: Bar, controls: TableControls) -> Rows[Command]:
    """The rows of buttons for a phase of play, each button with its share of its row's width."""
    if controls.hidden:
        return []
    beside: _Row = [(extra, 1) for extra in controls.extras if extra is not UiCommand.SAVE_VIDEO]
    if phase is Phase.PLAYING:
        actions = [Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT]
        actions += [Action.SURRENDER] * has_surrender(rules)
        moves: _Row = [(action, 2.7) for action in actions]
        if bar is Bar.DOUBLE_BAND:
            return [moves[2:], moves[:2] + beside]
        return _in_line(moves + beside, bar)
    if phase in (Phase.INSURANCE, Phase.EARLY_SURRENDER):
        accept = Action.INSURE if phase is Phase.INSURANCE else Action.SURRENDER
        return _in_line([(accept, 3.2), (Action.DECLINE, 3.2), *beside], bar)
    if controls.instead_of_betting is not None:
        return _in_line([(command, 3.2) for command in controls.instead_of_betting], bar)
    video: _Row = [(UiCommand.SAVE_VIDEO, 1)] if UiCommand.SAVE_VIDEO in controls.extras else []
    return _betting(rules, bar, video)


def _in_line(buttons: _Row, bar: Bar) -> Rows[Command]:
    if bar is Bar.COLUMN or not buttons:
        return [[button] for button in buttons]
    return [buttons]


def _betting(rules: Rules, bar: Bar, extras: _Row) -> Rows[Command]:
    rack: _Row = [(AddChip(Fraction(chip)), 0.94) for chip in chip_rack(rules)]
    least, deal = (MinimumBet(), 1.1), (Action.DEAL, 3.2)
    steps: _Row = [(StepBet(-1), 1), (StepBet(1), 1)]
    if bar is Bar.COLUMN:
        return [row for row in (rack[:2], rack[2:], steps, [least, *extras], [deal]) if row]
    if bar is Bar.DOUBLE_BAND:
        return [[least, *rack], [*steps, deal, *extras]]
    return [[least, *steps, *rack, deal, *extras]]
