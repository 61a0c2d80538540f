"""A box for typing one line in."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit

from openjack.scene.art.drawing import fill, rounded, stroke
from openjack.scene.pictures import smooth_painter
from openjack.scene.typeface import fitted
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.containers import SCROLL_BAR

_Role = QPalette.ColorRole


class TextField(QLineEdit):
    """A line edit in the theme's colours. Its `name` is what a screen reader calls it."""

    usual_height = 50

    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setFrame(False)
        self.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)
        # Its own menu would be a stock grey popup, outside the window.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def fit(self, look: Appearance, width: int) -> None:
        room = width - look.scaled(2 * 12 + SCROLL_BAR + 6)
        self.setFont(fitted(self.placeholderText(), look.text_pixels(20), max(1, room), bold=True))
        self.setFixedHeight(look.around_text(self.usual_height, 20))
        self.setTextMargins(look.scaled(12), 0, look.scaled(12), 0)
        colours, theme = self.palette(), look.palette
        for role, colour in (
            (_Role.Base, "transparent"),
            (_Role.Text, theme.ivory),
            (_Role.PlaceholderText, theme.muted),
            (_Role.Highlight, theme.gold),
            (_Role.HighlightedText, theme.ink),
        ):
            colours.setColor(role, QColor(colour))
        self.setPalette(colours)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        # The Enter that opened its screen may still be held down.
        elif not event.isAutoRepeat():
            self.returnPressed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = appearance_of(self)
        unit, palette = look.unit, look.palette
        box = rounded(unit, unit, self.width() - 2 * unit, self.height() - 2 * unit, 10 * unit)
        with smooth_painter(self) as painter:
            fill(painter, box, palette.progress_track)
            stroke(painter, box, palette.gold if self.hasFocus() else palette.muted, 1.6 * unit)
        super().paintEvent(event)
