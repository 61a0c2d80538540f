"""The buttons of play: one panel for betting, one for each offer and one for the hand."""

from fractions import Fraction
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from openjack.layout.buttons import panel_rows, place_buttons
from openjack.layout.frame import Frame, frame_for
from openjack.model import Action
from openjack.model.table_state import Phase, TableState
from openjack.scene.pictures import Picture, chip_picture, qrect
from openjack.scene.typeface import font, text_width
from openjack.session.commands import AddChip, Betting, Command, StepBet, TypeBet, UiCommand
from openjack.session.view import Mode, ViewState
from openjack.text.catalogue import tr
from openjack.text.keys import ACTION_KEYS, enter_key
from openjack.text.phrases import action_name, chips, signed
from openjack.text.refusals import reason_against
from openjack.widgets.appearance import appearance_of
from openjack.widgets.button import Button, Icon
from openjack.widgets.stray_presses import StrayPressGuard

# The buttons that are too narrow for a long word.
_SPARE_SIGNS: dict[Command, Icon] = {
    Betting.UNDO: Icon.UNDO,
    Betting.CLEAR: Icon.CROSS,
    UiCommand.HINT: Icon.QUERY,
}


class ChipButton(Button):
    """A chip that adds itself to the bet."""

    def __init__(self, parent: QWidget, chip: Fraction) -> None:
        super().__init__(parent, tr("Add {0} to the bet").format(chips(chip)), repeats=True)
        self._chip = chip
        self._rendered = lru_cache(1)(Picture.rendered)

    def paint_body(self, painter: QPainter, face: QRectF) -> None:
        lifted = self.underMouse() and not (self.dimmed or self.inactive or self.isDown())
        size = min(face.width(), face.height()) - (2 if lifted else 4) * self.unit
        chip = chip_picture(self._chip, size)
        pixmap = self._rendered(chip, self.devicePixelRatio(), appearance_of(self).theme)
        half = pixmap.deviceIndependentSize() / 2
        corner = face.center() - QPointF(half.width(), half.height() + self.unit)
        painter.drawPixmap(corner, pixmap)

    def paint_label(self, painter: QPainter, face: QRectF) -> None:
        """Paints nothing, since the chip shows its own value."""


class MoveButton(Button):
    """A move, whose name and value from the coach fill more of its height in larger text."""

    def paint_advised(self, painter: QPainter, room: QRectF, pixels: float) -> None:
        look = appearance_of(self)
        if look.text_scale > 1:
            share = min(0.36 * look.text_scale, 0.44)
            pixels = min(look.text_pixels(21), share * room.height())
            # The tick is as large as the type, and must not grow at the cost of the name.
            length = self.ticked + text_width(self.text(), font(100, bold=True)) / 100
            pixels = min(pixels, max(room.width() / length, 21 * look.unit))
        super().paint_advised(painter, room, pixels)


class ButtonBar(QWidget):
    """The buttons under or beside the felt. Each sends its command, even while dimmed."""

    commanded = Signal(object)  # Command

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: dict[Command, Button] = {}
        self._frame = frame_for(0, 0)
        self._phase = Phase.BETTING
        self.shown: list[Button] = []
        # The button that Tab had reached on each panel, to give the focus back to.
        self._reached: dict[Phase, Button | None] = {}
        self._guard = StrayPressGuard(self)

    def lay_out(self, frame: Frame) -> None:
        self._frame = frame
        self.setGeometry(qrect(frame.buttons))

    def offer(self, state: TableState, view: ViewState) -> None:
        """Shows the panel for a table at rest."""
        advice = view.advice
        values = advice.values if advice else {}
        rows = panel_rows(state.phase, state.rules, self._frame, view.controls)
        places = place_buttons(self._frame, rows) if rows else {}
        shown = [self._button(command) for command in places]
        if shown != self.shown:
            self._change_panel(state.phase, shown)
        self._guard.follow(state, self.buttons.get(Action.HIT), self.buttons.get(Action.DEAL))
        for button, (command, place) in zip(shown, places.items(), strict=True):
            reason = reason_against(command, state)
            if isinstance(command, Action):
                is_all_in = command is Action.DEAL and state.is_all_in and view.mode is Mode.PLAY
                name = action_name(command, state.even_money)
                button.setText(tr("Deal all in") if is_all_in else name)
                button.note = signed(values[command]) if command in values else ""
                button.ticked = advice is not None and advice.best is command
                button.lit = view.pressed is command
            elif command is UiCommand.LEAVE:
                button.setText(tr("Back") if view.mode is Mode.REPLAY else tr("Leave"))
            best = tr("Best play.") if button.ticked else ""
            worth = button.note and tr("Chips on average: {0}.").format(button.note)
            key = button.key and tr("Key: {0}.").format(button.key)
            button.describe(reason or " ".join(filter(None, [best, worth, key])))
            button.dimmed, button.inactive = bool(reason), False
            button.setGeometry(qrect(place))
            button.update()

    def deactivate(self) -> None:
        """Fades the buttons without hiding them, which would cost one its focus."""
        for button in self.shown:
            # Advice is for the decision that has just been made.
            button.inactive, button.ticked, button.note = True, False, ""
            button.abandon_press()
            button.update()

    def forget_focus(self) -> None:
        self._reached.clear()

    def forget_buttons(self) -> None:
        """Has the next panel's be made afresh, as for another language."""
        self._change_panel(self._phase, [])
        self.forget_focus()
        while self.buttons:
            self.buttons.popitem()[1].deleteLater()

    def _change_panel(self, phase: Phase, shown: list[Button]) -> None:
        stage = self.parentWidget()
        assert stage
        reached = next((button for button in self.shown if button.selected), None)
        self._reached[self._phase] = reached
        if reached:
            stage.setFocus()
        for button in self.shown:
            button.abandon_press()
            button.hide()
        for before, button in zip([None, *shown], shown, strict=False):
            button.show()
            if before:
                QWidget.setTabOrder(before, button)
        self._phase, self.shown = phase, shown
        again = self._reached.get(phase)
        if again and again in shown and self.window().focusWidget() is stage:
            again.setFocus(Qt.FocusReason.TabFocusReason)

    def _button(self, command: Command) -> Button:
        if command not in self.buttons:
            button = self.buttons[command] = self._make_button(command)
            button.spare_sign = _SPARE_SIGNS.get(command)
            button.installEventFilter(self._guard)
            button.clicked.connect(lambda: self.commanded.emit(command))
        return self.buttons[command]

    def _make_button(self, command: Command) -> Button:
        match command:
            case AddChip(chip):
                return ChipButton(self, chip)
            case Betting.MINIMUM:
                return self._named(tr("Min"), tr("Minimum bet"))
            case Betting.DOUBLE:
                return self._named(tr("×2"), tr("Double bet"), "X", repeats=True)
            case Betting.CLEAR:
                return self._named(tr("Clear"), tr("Clear the bets"), "C")
            case Betting.UNDO:
                return self._named(tr("Undo"), tr("Undo"), "U", repeats=True)
            case TypeBet():
                return self._named(tr("123", "for typing a bet"), tr("Type a bet"))
            case StepBet(steps):
                name = tr("Raise the bet") if steps > 0 else tr("Lower the bet")
                icon = Icon.PLUS if steps > 0 else Icon.MINUS
                return Button(self, name, icon=icon, repeats=True)
            case UiCommand.SAVE_VIDEO:
                return Button(self, tr("Save as video"), icon=Icon.CAMERA)
            case UiCommand.HINT:
                return Button(self, tr("Hint"))
            case UiCommand.AGAIN:
                return Button(self, tr("Again"), key=enter_key(), gold=True)
            case UiCommand.FINISH:
                return Button(self, tr("Finish"), key=enter_key(), gold=True)
            case UiCommand.LEAVE:
                return Button(self, tr("Back"), key=tr("Esc", "key"))
            case Action.DEAL:
                return Button(self, action_name(command), key=enter_key(), gold=True)
        assert isinstance(command, Action)
        return MoveButton(self, action_name(command), key=ACTION_KEYS[command])

    def _named(self, text: str, name: str, key: str = "", *, repeats: bool = False) -> Button:
        """A small button, whose `name` for a screen reader is fuller than its text."""
        button = Button(self, text, key=key, repeats=repeats)
        button.setAccessibleName(name)
        return button
