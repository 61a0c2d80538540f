"""The framed panel that holds a screen's parts, and its header."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from openjack.layout.frame import TOUCH_TARGET
from openjack.scene.art.drawing import blend, faded, fill, rounded, stroke
from openjack.scene.fitted_lines import write_label
from openjack.scene.pictures import smooth_painter
from openjack.scene.typeface import text_width
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.containers import Column, fit_parts

# Of a header, the most that a widget beside the heading may take.
_SIDE_SHARE = 0.3


class Panel(Column):
    """A column on a dark ground, with a gold rim."""

    def paintEvent(self, event: QPaintEvent) -> None:
        look, height = appearance_of(self), self.height()
        unit, palette = look.unit, look.palette
        outline = rounded(unit, unit, self.width() - 2 * unit, height - 2 * unit, 18 * unit)
        rim = faded(palette.gold, 0.85), faded(palette.gold_dark, 0.35)
        with smooth_painter(self) as painter:
            fill(painter, outline, blend(0, 0, 0, height, palette.panel_top, palette.night))
            stroke(painter, outline, blend(0, 0, 0, height, *rim), 1.4 * unit)


class Header(QWidget):
    """A heading between two optional widgets. It is no label: the screen already has its name."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading
        self._sides: list[QWidget] = []
        self._box = QHBoxLayout(self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.addStretch(1)

    def add(self, part: QWidget, *, left: bool) -> None:
        self._sides.append(part)
        self._box.insertWidget(0 if left else -1, part)

    def fit(self, look: Appearance, width: int) -> None:
        most = round(_SIDE_SHARE * width)
        for side in self._sides:
            side.setMaximumWidth(most)
        fit_parts(self._sides, look, most)
        self.setFixedHeight(max(look.around_text(TOUCH_TARGET, 18), self._box.sizeHint().height()))

    def draw(self, painter: QPainter, look: Appearance) -> None:
        """Centres the heading on the panel, as nearly as the widgets beside it allow."""
        room = QRectF(self.rect())
        for side in (part.geometry() for part in self._sides if not part.isHidden()):
            if side.left() == 0:
                room.setLeft(side.right() + look.scaled(8))
            else:
                room.setRight(side.left() - look.scaled(8))
        width = min(room.width(), text_width(self._heading, look.font(26, bold=True)) + 1)
        left = min(max((self.width() - width) / 2, room.left()), room.right() - width)
        place = QRectF(left, 0, width, self.height())
        write_label(
            painter, place, self._heading, look.text_pixels(26), look.palette.gold, bold=True
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.draw(painter, appearance_of(self))
