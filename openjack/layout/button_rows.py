"""Which buttons the bar offers, and in which rows."""

from fractions import Fraction

from openjack.layout.buttons import Rows
from openjack.layout.frame import Bar
from openjack.model import Action, Rules
from openjack.model.table_state import Phase
from openjack.session.commands import AddChip, Command, MinimumBet, StepBet, UiCommand
from openjack.session.view import TableControls

_CHIPS = (5, 25, 50, 100, 500, 1000)
_Row = list[tuple[Command, float]]


def panel_rows(phase: Phase, rules: Rules, bar: Bar, controls: TableControls) -> Rows[Command]:
    """The rows of buttons for a phase of play, each button with its share of its row's width."""
    if controls.hidden:
        return []
    beside: _Row = [
        (command, 1) for command in controls.extras if command in (UiCommand.HINT, UiCommand.LEAVE)
    ]
    if phase is Phase.PLAYING:
        actions = [Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT]
        moves: _Row = [(action, 2.7) for action in actions + [Action.SURRENDER] * rules.surrender]
        if bar is Bar.DOUBLE_BAND:
            return [moves[2:], moves[:2] + beside]
        return _in_line(moves + beside, bar)
    if phase is Phase.INSURANCE:
        return _in_line([(Action.INSURE, 3.2), (Action.DECLINE, 3.2), *beside], bar)
    if controls.instead_of_betting is not None:
        return _in_line([(command, 3.2) for command in controls.instead_of_betting], bar)
    return _betting(
        rules, bar, [(UiCommand.SAVE_VIDEO, 1)] if UiCommand.SAVE_VIDEO in controls.extras else []
    )


def _in_line(buttons: _Row, bar: Bar) -> Rows[Command]:
    if bar is Bar.COLUMN or not buttons:
        return [[button] for button in buttons]
    return [buttons]


def _betting(rules: Rules, bar: Bar, extras: _Row) -> Rows[Command]:
    fitting = [
        chip for chip in _CHIPS if chip % rules.bet_step == 0 and chip <= (rules.max_bet or chip)
    ]
    rack: _Row = [(AddChip(Fraction(chip)), 0.94) for chip in fitting[:4]]
    least, deal = (MinimumBet(), 1.1), (Action.DEAL, 3.2)
    steps: _Row = [(StepBet(-1), 1), (StepBet(1), 1)]
    if bar is Bar.COLUMN:
        return [rack[:2], rack[2:], steps, [least, *extras], [deal]]
    if bar is Bar.DOUBLE_BAND:
        return [[least, *rack], [*steps, deal, *extras]]
    return [[least, *steps, *rack, deal, *extras]]
