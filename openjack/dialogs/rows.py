"""A screen of rows to choose from, in one column or two."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from openjack.dialogs.parts import Paragraph, Scroll
from openjack.dialogs.screen import Direction, Screen
from openjack.layout.frame import TOUCH_TARGET
from openjack.scene import theme, typeface
from openjack.scene.art.drawing import faded
from openjack.scene.art.text import LEFT, fitted, text_width, write
from openjack.text.catalogue import tr
from openjack.widgets.button import Button
from openjack.widgets.icons import Icon, paint_icon


class Row(Button):
    """Gold while it is the selected one. A row with `arrows` has values to step through."""

    stepped = Signal(int)

    def __init__(self, parent: QWidget, label: str, *, arrows: bool = False) -> None:
        super().__init__(parent, label, repeats=arrows)
        self.label, self.value = label, ""
        self.arrows = arrows
        self.pressed_left_arrow = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.describe("")

    def describe(self, text: str) -> None:
        keys = tr("Left and Right change it.") if self.arrows else ""
        super().describe(f"{text} {keys}".strip())

    def set_words(self, label: str, value: str = "") -> None:
        self.label, self.value = label, value
        self.setText(tr("{0}: {1}").format(label, value) if value else label)

    @property
    def shines(self) -> bool:
        return self.selected and not self.dimmed

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self.setFocus()
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        left, _ = self._arrow_centres(QRectF(self.rect()))
        by_mouse = event.source() == Qt.MouseEventSource.MouseEventNotSynthesized
        self.pressed_left_arrow = by_mouse and abs(event.position().x() - left.x()) < 16 * self.unit
        super().mouseReleaseEvent(event)
        self.pressed_left_arrow = False

    def paint_focus(self, painter: QPainter, face: QRectF) -> None:
        if self.dimmed:
            super().paint_focus(painter, face)

    def paint_label(self, painter: QPainter, face: QRectF) -> None:
        unit, ink = self.unit, self.ink
        room, pixels = face.adjusted(14 * unit, 0, -14 * unit, 0), 18 * unit
        accent = ink if self.shines else theme.GOLD
        if not self.value:
            write(painter, room, self.label, pixels, ink, bold=True)
            return
        if self.arrows:
            left, right = self._arrow_centres(face)
            paint_icon(painter, Icon.LEFT, left, 13 * unit, faded(accent, 0.7))
            paint_icon(painter, Icon.RIGHT, right, 13 * unit, faded(accent, 0.7))
            place = QRectF(left.x(), face.top(), right.x() - left.x(), face.height())
            write(
                painter,
                place.adjusted(9 * unit, 0, -9 * unit, 0),
                self.value,
                17 * unit,
                accent,
                bold=True,
            )
            room.setRight(left.x() - 12 * unit)
            write(painter, room, self.label, 17 * unit, ink, bold=True, align=LEFT)
        else:
            label = self.text().removesuffix(self.value)
            font = fitted(self.text(), pixels, room.width() - 2, bold=True)
            room.setLeft(room.center().x() - text_width(self.text(), font) / 2)
            taken = write(painter, room, label, font.pixelSize(), ink, bold=True, align=LEFT)
            room.setLeft(room.left() + taken)
            write(painter, room, self.value, font.pixelSize(), accent, bold=True, align=LEFT)

    def _arrow_centres(self, face: QRectF) -> tuple[QPointF, QPointF]:
        right = QPointF(face.right() - 17 * self.unit, face.center().y())
        return right - QPointF(min(134 * self.unit, 0.4 * face.width()), 0), right


class RowsScreen(Screen):
    """`note` is a few words under the rows, with room kept for `note_lines` of them."""

    takes_swipes = True
    # Of one column: the width that it likes, and the least at which two go side by side.
    column_width = 340
    narrowest_column = 160
    note_lines = 0
    # Whether it takes two columns in any wide window, even where one would fit.
    spreads_out = False

    def __init__(self, stage: QWidget, heading: str, *, back: bool = True) -> None:
        super().__init__(stage, heading, back=back)
        self.rows: list[Row] = []
        self.scroll_area = Scroll(self)
        self.note = Paragraph(self, ink=theme.MUTED)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._columns, self._row_height, self._gap = 1, 0, 0
        self._note_in_grid = False

    def add_row(self, label: str, *, arrows: bool = False) -> Row:
        row = Row(self.scroll_area.sheet, label, arrows=arrows)
        self.rows.append(row)
        return row

    @property
    def selected_row(self) -> Row | None:
        return next((row for row in self.rows if row.selected), None)

    def focus_first(self) -> None:
        self.rows[0].setFocus()

    def go(self, direction: Direction) -> None:
        row = self.selected_row
        if direction in (Direction.UP, Direction.DOWN):
            stops = self.rows + ([self.back] if self.back else [])
            place = stops.index(row) if row else len(stops) - 1
            self._select(stops[(place + (1 if direction is Direction.DOWN else -1)) % len(stops)])
        elif row and row.arrows:
            row.stepped.emit(1 if direction is Direction.RIGHT else -1)
        elif row and self._columns == 2:
            place, down = self.rows.index(row), math.ceil(len(self.rows) / 2)
            self._select(
                self.rows[min(place + down, len(self.rows) - 1) if place < down else place - down]
            )

    def body_size(self, room: QSize) -> QSize:
        """One column if it fits, or else two if they do. Rows give up their air before that."""
        self._note_in_grid = False
        note = self._note_height()
        most = 2 if room.width() >= 2 * self.scaled(self.narrowest_column) else 1
        least = most if self.spreads_out and room.width() > room.height() else 1
        shapes = (least, 50, 8), (least, 46, 5), (most, 50, 8), (most, TOUCH_TARGET, 3)
        for columns, row, gap in shapes:
            self._columns, self._row_height, self._gap = columns, self.scaled(row), self.scaled(gap)
            if self._rows_height() + note <= room.height():
                break
        else:
            # The place that an odd number of rows leaves empty may save them from scrolling.
            spare = self._columns == 2 and len(self.rows) % 2 == 1
            self._note_in_grid = spare and self._rows_height() <= room.height()
        width = self.scaled(self.column_width * (1 if self._columns == 1 else 1.8))
        return QSize(width, self._rows_height() + self._note_height())

    def fill_body(self, body: QRect) -> None:
        note, height, gap = self._note_height(), self._rows_height(), self._gap
        self.note.setFont(typeface.font(13.5 * self.unit))
        self.note.setGeometry(body.left(), body.bottom() + 1 - note, body.width(), note)
        self.scroll_area.setGeometry(body.adjusted(0, 0, 0, -note))
        width = self.scroll_area.width_for(height, self.unit)
        self.scroll_area.sheet.resize(width, height)
        across = (width + 2 * gap) // self._columns
        down = math.ceil(len(self.rows) / self._columns)
        for place, row in enumerate(self.rows):
            left, top = across * (place // down), (self._row_height + gap) * (place % down)
            row.setGeometry(left, top, across - 2 * gap, self._row_height)
        if self._note_in_grid:
            self.note.setGeometry(self.rows[down - 1].geometry().translated(body.topLeft()))
            self.note.move(self.note.x() + across, self.note.y())

    def _select(self, button: Button) -> None:
        button.setFocus()
        if button is not self.back:
            # With its neighbour in view, so that it is plain when there is more.
            self.scroll_area.ensureWidgetVisible(button, 0, self._row_height)

    def _rows_height(self) -> int:
        down = math.ceil(len(self.rows) / self._columns)
        return down * (self._row_height + self._gap) - self._gap

    def _note_height(self) -> int:
        return (
            self.scaled(19 * self.note_lines + 6)
            if self.note_lines and not self._note_in_grid
            else 0
        )
