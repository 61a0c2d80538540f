"""The title bar and the status line. A click on either asks for the menu."""

from fractions import Fraction

from PySide6.QtCore import Property, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from openjack.layout.frame import Frame
from openjack.layout.rect import Rect
from openjack.model.table_state import Phase, TableState
from openjack.scene import typeface
from openjack.scene.art.drawing import faded, fill, rounded, stroke
from openjack.scene.fitted_lines import fitted_lines, write_lines
from openjack.scene.motion import Script, Tween
from openjack.scene.pictures import qrect, smooth_painter
from openjack.scene.typeface import LEFT, RIGHT, text_width, write
from openjack.session.view import Score, ViewState
from openjack.text import spoken
from openjack.text.catalogue import tr
from openjack.text.messages import Status
from openjack.text.phrases import chips
from openjack.text.table import score_figures, summaries
from openjack.widgets.appearance import appearance_of
from openjack.widgets.button import Button, Icon

# In pixels: the status line wraps sooner than be smaller.
_LEAST_ON_ONE_LINE = 10
# The title's figures go under their names sooner than be a smaller share of their usual size.
_LEAST_IN_A_ROW = 0.7


class Strip(QLabel):
    """A bar that can be clicked. It paints itself, and its text is for a screen reader."""

    clicked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.unit, self._pressed = 1.0, False
        self.setTextFormat(Qt.TextFormat.PlainText)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.button() == Qt.MouseButton.LeftButton

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = False

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed and self.rect().contains(event.position().toPoint()):
            self.clicked.emit()
        self._pressed = False


class _Count(QLabel):
    """The running and true counts, on a plate: on one line, or on two where it is narrow."""

    def paintEvent(self, event: QPaintEvent) -> None:
        look, lines = appearance_of(self), self.text().split("\n")
        lines = ["  ·  ".join(lines)] if self.width() > 4 * self.height() else lines
        plate = rounded(0.5, 0.5, self.width() - 1, self.height() - 1, 10 * look.unit)
        room = QRectF(self.rect()).adjusted(5 * look.unit, 2 * look.unit, -5 * look.unit, 0)
        room.setHeight((self.height() - 4 * look.unit) / len(lines))
        with smooth_painter(self) as painter:
            fill(painter, plate, look.palette.night)
            stroke(painter, plate, faded(look.palette.gold, 0.6), 1)
            for line in lines:
                write(painter, room, line, 0.84 * room.height(), look.palette.ivory, bold=True)
                room.translate(0, room.height())


class StatusLine(Strip):
    """The line under the felt, which says what to do or what the coach thinks."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.shown: Status = "", False
        self.count = _Count(parent)
        self.count.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._holds_count = True
        self.count.hide()

    def lay_out(self, frame: Frame) -> None:
        self.unit = unit = frame.unit
        self.setGeometry(qrect(frame.status))
        self._holds_count = self.width() >= 600 * unit
        if self._holds_count:
            width, top = 196 * unit * frame.label_zoom, frame.status.top + 4 * unit
            place = Rect(
                self.width() - width - 16 * unit, top, width, frame.status.bottom - top - unit
            )
        else:
            # A narrow line has no room to spare, so the count goes by the menu button.
            height, usual = frame.title.height, frame.usual.title.height
            zoom = max(1, min(height / usual, frame.title.width / (400 * unit)))
            place = Rect(1.1 * usual, 0.09 * height, 76 * unit * zoom, 0.8 * height)
        self.count.setGeometry(qrect(place))

    def show_status(self, status: Status, shown: Status | None = None) -> None:
        """Takes the text for a screen reader, and paints that unless something else is `shown`."""
        if (status[0], shown or status) != (self.text(), self.shown):
            text, self.shown = status[0], shown or status
            self.setText(text)
            self.update()

    def show_count(self, lines: tuple[str, ...]) -> None:
        if "\n".join(lines) != self.count.text():
            self.count.setText("\n".join(lines))
            self.count.setVisible(bool(lines))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, (text, is_urgent) = appearance_of(self), self.shown
        # The rail's wooden trim takes the top of the line.
        room = QRectF(self.rect()).adjusted(6 * self.unit, 4 * self.unit, -6 * self.unit, 0)
        if self.count.text() and self._holds_count:
            taken = self.width() - self.count.x()
            room.adjust(taken * (self.width() > 900 * look.text_pixels(1)), 0, -taken, 0)
        ink = look.palette.gold_light if is_urgent else look.palette.muted
        wanted = look.text_pixels(19 if is_urgent else 15)
        least = 0.75 * wanted if look.text_scale > 1 else _LEAST_ON_ONE_LINE * self.unit
        lines, pixels = fitted_lines(
            text, wanted, least, room.width(), room.height(), bold=is_urgent
        )
        with smooth_painter(self) as painter:
            write_lines(painter, room, lines, pixels, ink, bold=is_urgent)


class _MenuButton(Button):
    def paint_body(self, painter: QPainter, face: QRectF) -> None:
        if self.underMouse():
            super().paint_body(painter, face.adjusted(3, 3, -3, -3))


class TitleBar(Strip):
    """The bar over the felt: the menu button, the rules, and the bankroll or a drill's score."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.menu_button = _MenuButton(self, tr("Menu"), icon=Icon.MENU)
        self.menu_button.clicked.connect(self.clicked)
        self.bankroll = self.bet = self._counting_from = Fraction(0)
        self._count = 1.0
        self._bet_name, self._summaries = "", tuple[str, ...]()
        self._score: Score | None = None
        self._taken = self._covered = 0

    def lay_out(self, frame: Frame) -> None:
        self.unit = frame.unit
        self.setGeometry(qrect(frame.title))
        self.menu_button.setGeometry(0, 0, round(1.15 * frame.usual.title.height), self.height())

    def show_state(self, state: TableState, view: ViewState) -> None:
        score = view.score
        name = (
            tr("Bet")
            if state.phase is not Phase.BETTING or not state.has_played
            else tr("Next bet")
        )
        shown = state.bankroll, state.at_stake, name, summaries(state, view.tables), score
        if shown == (self.bankroll, self.bet, self._bet_name, self._summaries, self._score):
            return
        if state.bankroll != self.bankroll:
            self._counting_from = state.bankroll
        self.bankroll, self.bet, self._bet_name, self._summaries, self._score = shown
        self.setText(spoken.title(state, score))
        self.update()

    def leave_room_for(self, count: QWidget, marks: QWidget) -> None:
        """Keeps its words clear of a count beside the menu button, and of marks under them."""
        is_over = not count.isHidden() and count.geometry().intersects(self.geometry())
        taken = (count.geometry().right() + round(6 * self.unit)) * is_over
        covered = 0 if marks.isHidden() else max(0, self.height() - marks.y())
        if (taken, covered) != (self._taken, self._covered):
            self._taken, self._covered = taken, covered
            self.update()

    def count_up(self, start: Fraction, ms: float) -> Script:
        """The motion of the bankroll rising from `start` to what it is."""
        self._counting_from = start
        yield [Tween(self, "count", 1.0, ms, start=0.0)]

    def _get_count(self) -> float:
        return self._count

    def _set_count(self, count: float) -> None:
        self._count = count
        is_wide = self.width() > 900 * appearance_of(self).text_scale
        self.update(self.width() // 2 * is_wide, 0, self.width(), self.height())

    count = Property(float, _get_count, _set_count)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, whole = appearance_of(self), QRectF(self.rect())
        room = whole.adjusted(
            max(self.menu_button.width(), self._taken), 0, -16 * self.unit, -self.unit
        )
        if look.text_scale > 1:
            self._paint_enlarged(room.adjusted(0, 0, 0, -self._covered))
            return
        with smooth_painter(self) as painter:
            # A usual bankroll's room is kept, so that the rest does not come and go with it.
            money = min(self._paint_money(painter, room), room.right() - 290 * self.unit)
            room.setRight(money - 16 * self.unit)
            if room.width() > 104 * self.unit:
                pixels, gold = 22 * self.unit, look.palette.gold
                width = write(painter, room, "openjack", pixels, gold, bold=True, align=LEFT)
                room.setLeft(room.left() + width + 16 * self.unit)
            reach = min(self.width() / 2 - room.left(), room.right() - self.width() / 2)
            fitting = (s for s in self._summaries if text_width(s, look.font(14)) < 2 * reach)
            write(painter, whole, next(fitting, ""), look.text_pixels(14), look.palette.muted)

    def _paint_enlarged(self, room: QRectF) -> None:
        """The summary takes the room that the figures leave, and the game's name any more."""
        look, gap = appearance_of(self), 16 * self.unit
        usual, wanted = 14 * self.unit, look.text_pixels(14)
        summary = self._summaries[0] if self._summaries else ""
        kept = text_width(summary, typeface.font(usual)) + 2 * gap
        # The figures leave it its usual size, if they can still grow.
        kept *= room.width() - kept > 330 * self.unit
        with smooth_painter(self) as painter:
            room.setRight(self._paint_money(painter, room.adjusted(kept, 0, 0, 0)) - 1.5 * gap)
            if room.width() - text_width(summary, look.font(14)) > 120 * self.unit:
                pixels, gold = 22 * self.unit, look.palette.gold
                width = write(painter, room, "openjack", pixels, gold, bold=True, align=LEFT)
                room.setLeft(room.left() + width + gap)
            font = typeface.font(usual)
            text = next((s for s in self._summaries if text_width(s, font) <= room.width()), "")
            if text:
                write(painter, room, text, wanted, look.palette.muted)

    def _paint_money(self, painter: QPainter, room: QRectF) -> float:
        """Paints the figures from the right, smaller if need be. Returns where they begin."""
        look = appearance_of(self)
        to_come = round((self.bankroll - self._counting_from) * (1 - Fraction(self._count)))
        money = tr("Bankroll"), chips(self.bankroll), self._bet_name, chips(self.bet)
        figures = score_figures(self._score) if self._score else money
        first_name, first, second_name, second = figures
        counted = chips(self.bankroll - to_come) if to_come and not self._score else first
        # Each with its type, its ink, the space after it, and the text whose room it takes.
        pieces = [
            (second, 23, look.palette.gold, 0, second),
            (second_name, 14, look.palette.muted, 7, second_name),
            (counted, 23, look.palette.ivory if counted == first else look.palette.gold, 22, first),
            (first_name, 14, look.palette.muted, 7, first_name),
        ]
        widths = [
            text_width(room_of, typeface.font(100, bold=size > 14)) * size / 100 + 1
            for _, size, _, _, room_of in pieces
        ]
        needed = sum(widths) + sum(piece[3] for piece in pieces)
        most = max(self.unit, min(look.text_pixels(1), room.height() / 25))
        scale, right = min(most, room.width() / needed), room.right()
        columns = max(widths[:2]), max(widths[2:])
        stacked = min(most, room.width() / (sum(columns) + 16), room.height() / 40)
        if stacked > 1.05 * scale and (look.text_scale > 1 or scale < _LEAST_IN_A_ROW * self.unit):
            for column, (figure, name) in zip(columns, (pieces[:2], pieces[2:]), strict=True):
                right -= column * stacked
                for (text, size, ink, _, _), down in ((name, -11.5), (figure, 7)):
                    place = QRectF(
                        right, room.top() + down * stacked, column * stacked, room.height()
                    )
                    write(painter, place, text, size * stacked, ink, bold=size > 14, align=RIGHT)
                right -= 16 * stacked
            return right + 16 * stacked
        for (text, size, ink, space, _), width in zip(pieces, widths, strict=True):
            right -= (space + width) * scale
            place = QRectF(right, room.top(), width * scale, room.height())
            write(painter, place, text, size * scale, ink, bold=size > 14, align=RIGHT)
        return right
