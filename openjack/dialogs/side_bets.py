"""A spot's side bets: each one's paytable and house edge, over the field that stakes it."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from openjack.dialogs.screen import Direction, Screen
from openjack.layout.frame import TOUCH_TARGET
from openjack.model.side_bets import PAYTABLES
from openjack.model.table_state import TableState
from openjack.scene.art.drawing import fill, rounded
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, RIGHT, write
from openjack.session.betting import greatest_side_bet
from openjack.session.commands import SetSideBet
from openjack.text import side_bets as words
from openjack.text.betting import why_not_side_bet
from openjack.text.catalogue import tr
from openjack.text.numbers import whole_number
from openjack.widgets.button import Button, Icon
from openjack.widgets.containers import Column, Grid, Scroll
from openjack.widgets.keyboard import Key, key_of
from openjack.widgets.labels import Drawing, Label
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField

_FIRST_STAKE = 5
# What the plus and minus buttons step through.
_STAKES = sorted({value * 10**power for value in (1, 2, 5, 15, 25) for power in range(10)})
_LINE = 23
_TURNING_KEYS: dict[int, int] = {Key.Key_PageUp: -1, Key.Key_PageDown: 1, Key.Key_B: 1}


class Paytable(Drawing):
    """The lines of a side bet, each with how often it comes and what it pays."""

    least_width = 330

    def __init__(self, most_lines: int) -> None:
        super().__init__()
        self.drawn_height = _LINE * most_lines
        self._lines: list[tuple[str, str, str]] = []

    def show_lines(self, lines: list[tuple[str, str, str]]) -> None:
        self._lines = lines
        self.setText(" ".join(tr("{0} pays {2}: {1}.").format(*line) for line in lines))
        self.update()

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        painter.translate(0, (self.drawn_height - _LINE * len(self._lines)) / 2)
        for name, how_often, pays in self._lines:
            fill(painter, rounded(0, 1, width, _LINE - 2, 6), palette.tile)
            write(painter, QRectF(8, 0, width - 162, _LINE), name, 14.5, palette.ivory, align=LEFT)
            middle, right = QRectF(width - 150, 0, 66, _LINE), QRectF(width - 80, 0, 72, _LINE)
            write(painter, middle, how_often, 12.5, palette.muted, align=RIGHT)
            write(painter, right, pays, 15, palette.gold, bold=True, align=RIGHT)
            painter.translate(0, _LINE)


class SideBetsScreen(Screen):
    """A tab for each side bet that the table offers. It stays open, for whoever takes the bet."""

    body_width = 520
    chosen = Signal(object)  # SetSideBet

    def __init__(self, stage: Stage, state: TableState, spot: int, name: str) -> None:
        several = tr("Side bets, spot {0}").format(spot + 1)
        super().__init__(stage, several if len(state.stakes.bets) > 1 else tr("Side bets"))
        self._state, self._spot, offered = state, spot, state.rules.side_bets
        self._tabs = {each: Button(self, words.side_bet_name(each)) for each in offered}
        for each, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.clicked.connect(partial(self._turn_to, each))
        self.note, self.cost = Label("", 14), Label("", 14.5, "warning", bold=True)
        self.paytable = Paytable(max(len(PAYTABLES[each]) for each in offered))
        self.body.add(
            Grid(*self._tabs.values(), narrowest=80),
            Scroll(Column(self.note, self.paytable, gap=3)),
            self.cost,
        )
        self._add_controls()
        self._show(name or offered[0])
        keys = tr("B shows the next side bet.") * (len(offered) > 1)
        self.describe(f"{self._summary()} {tr('Up and Down change the stake.')} {keys}".strip())

    def focus_first(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def go(self, direction: Direction) -> None:
        if direction in (Direction.UP, Direction.DOWN):
            self._step(up=direction is Direction.UP)
        else:
            super().go(direction)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _TURNING_KEYS.get(key_of(event)):
            names = list(self._tabs)
            if not event.isAutoRepeat():
                self._turn_to(names[(names.index(self._name) + step) % len(names)])
        else:
            super().keyPressEvent(event)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        """Keeps from the field the key that opened the screen."""
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and key_of(event) == Key.Key_B
        ):
            self.keyPressEvent(event)
            return True
        return False

    def _add_controls(self) -> None:
        less = Button(self, tr("Lower the stake"), icon=Icon.MINUS, repeats=True)
        self.field = TextField(tr("Stake"))
        self.field.usual_height = TOUCH_TARGET
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        more = Button(self, tr("Raise the stake"), icon=Icon.PLUS, repeats=True)
        self._remove = Button(self, tr("Take off"))
        place = Button(self, tr("Place", "a bet"), gold=True)
        less.clicked.connect(lambda: self._step(up=False))
        more.clicked.connect(lambda: self._step(up=True))
        self._remove.clicked.connect(lambda: self._choose(0))
        place.clicked.connect(self._submit)
        self.field.installEventFilter(self)
        self.field.returnPressed.connect(self._submit)
        self.field.textEdited.connect(self._explain)
        stake = Grid(less, self.field, more, narrowest=44)
        answers = Grid(self._remove, place, narrowest=44)
        self.body.add(Grid(stake, answers, narrowest=230, columns=(2,)))

    def _show(self, name: str) -> None:
        self._name, decks = name, self._state.rules.decks
        for each, tab in self._tabs.items():
            tab.setChecked(each == name)
        self.paytable.show_lines(words.paytable(name, decks))
        self.cost.setText(words.cost(name, decks))
        placed = self._state.stakes.side_bet(name, self._spot)
        self.field.setText(str(placed or min(_FIRST_STAKE, self._most)))
        self._remove.dimmed = not placed
        self._explain()
        self.update()

    @property
    def _most(self) -> int:
        return greatest_side_bet(self._name, self._spot, self._state)

    def _summary(self) -> str:
        parts = words.what_wins(self._name), self.paytable.text(), self.cost.text()
        return f"{words.side_bet_name(self._name)}. {' '.join(parts)}"

    def _turn_to(self, name: str) -> None:
        self._show(name)
        self.lay_out()
        self.focus_first()
        self.say(self._summary())

    def _step(self, *, up: bool) -> None:
        now, stakes = whole_number(self.field.text()) or 0, [0, *_STAKES]
        beyond = [each for each in stakes[:: 1 if up else -1] if (each > now if up else each < now)]
        self.field.setText(str(min(self._most, (beyond or [now])[0])))
        self.field.selectAll()
        self._explain()
        self.say(self.field.text())

    def _explain(self) -> None:
        self.note.set_ink("ivory")
        self.note.setText(words.what_wins(self._name))

    def _submit(self) -> None:
        amount = whole_number(self.field.text())
        wanted = amount if amount != 0 or self._most else 1
        if reason := why_not_side_bet(wanted, self._name, self._spot, self._state):
            self.show_refusal(self.note, reason, self.focus_first)
        else:
            self._choose(amount or 0)

    def _choose(self, stake: int) -> None:
        self.chosen.emit(SetSideBet(self._name, Fraction(stake), self._spot))
