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
from openjack.session.commands import AddChip, Betting, Command, StepBet, TypeBet, UiCommand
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
    margin, longest = round(8 * unit), max(map(len, rows))
    gap = round(4 * shrink if cramped else (10 if frame.bar is Bar.BAND else 6) * unit)
    if area.width - 2 * margin < longest * (finger + 2 * gap) and longest > 5:
        gap, margin = round(3 * shrink), round(4 * unit)
    if frame.bar is Bar.COLUMN:
        height = min(round(66 * unit * frame.label_zoom), (area.height - gap) // len(rows) - gap)
        top = (area.height - len(rows) * (height + gap) + gap) // 2
    else:
        height = (area.height - round(8 * unit) + gap) // len(rows) - gap
        top = 0
    places = {}
    for row in rows:
        shares = sum(share for _, share in row)
        room = area.width - 2 * margin - gap * (len(row) - 1)
        if frame.bar is Bar.BAND:
            room = min(room, round(shares * 64 * unit * frame.text_scale))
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


def panel_rows(phase: Phase, rules: Rules, frame: Frame, controls: TableControls) -> Rows[Command]:
    """The rows of buttons for a phase of play, each button with its share of its row's width."""
    bar = frame.bar
    if controls.hidden:
        return []
    share = 2 * frame.label_zoom - 1  # Larger words need more of the row.
    beside: _Row = [(each, share) for each in controls.extras if each is not UiCommand.SAVE_VIDEO]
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
    return _betting(rules, frame, video)


def _in_line(buttons: _Row, bar: Bar) -> Rows[Command]:
    if bar is Bar.COLUMN or not buttons:
        return [[button] for button in buttons]
    return [buttons]


def _betting(rules: Rules, frame: Frame, extras: _Row) -> Rows[Command]:
    """Where Min and Double do not fit, they are left to the screen for typing a bet."""
    rack: _Row = [(AddChip(Fraction(chip)), 0.94) for chip in chip_rack(rules)]
    back: _Row = [(Betting.UNDO, 1.1), (Betting.CLEAR, 1.1)]
    steps: _Row = [(StepBet(-1), 0.94), (StepBet(1), 0.94)]
    least, double = (Betting.MINIMUM, 1.0), (Betting.DOUBLE, 0.94)
    typed, deal = (TypeBet(), 1.0), (Action.DEAL, 3.2)
    across = frame.buttons.width / min(frame.unit, 1) / (TOUCH_TARGET + 10)
    if frame.bar is Bar.DOUBLE_BAND:
        return [[*back, *rack, double], [least, *steps, typed, deal, *extras]]
    if frame.bar is Bar.BAND and across >= 12.8:
        return [[*back, least, *steps, *rack, double, typed, deal, *extras]]
    if frame.bar is Bar.BAND:
        return [[*back, *steps, *rack, typed, deal, *extras]]
    has_room = min(frame.buttons.height, frame.usual.buttons.height) / min(frame.unit, 1) >= 7 * (
        TOUCH_TARGET + 5
    )
    rows = rack[:2], rack[2:], steps, [least, double] * has_room, back, [typed, *extras], [deal]
    return [row for row in rows if row]
