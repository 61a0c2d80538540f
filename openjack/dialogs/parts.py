"""Text and scrolling, styled to match."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPalette
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QLabel, QScrollArea, QWidget

from openjack.scene import theme

SCROLL_BAR_WIDTH = 12


class Paragraph(QLabel):
    """Plain text always, since it may hold a path that the player chose."""

    def __init__(self, parent: QWidget, text: str = "", ink: QColor = theme.IVORY) -> None:
        super().__init__(text, parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.set_ink(ink)

    def set_ink(self, ink: QColor) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, ink)
        self.setPalette(palette)


def style_scrolling(area: QAbstractScrollArea, unit: float) -> None:
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.viewport().setAutoFillBackground(False)
    bar = area.verticalScrollBar()
    # Its own menu would be a stock grey popup, outside the window.
    bar.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
    bar.setStyleSheet(
        f"""
        QScrollBar {{ background: transparent; width: {round(SCROLL_BAR_WIDTH * unit)}px; }}
        QScrollBar::handle {{
            background: {theme.GOLD_DARK.name()}; min-height: {round(36 * unit)}px;
            margin-left: {round(5 * unit)}px; border-radius: {int(3 * unit)}px;
        }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
        """
    )


class Scroll(QScrollArea):
    """A `sheet` of hand-placed widgets, which scrolls if it is taller than its place."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # Our own, since asking Qt for its one makes PySide build every widget type, at launch.
        self.setViewport(QWidget())
        self.sheet = QWidget()
        self.setWidget(self.sheet)
        self.sheet.setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def width_for(self, height: int, unit: float) -> int:
        """The sheet's width if it is to be this tall. Style is costly, so it waits for a need."""
        scrolls = height > self.height()
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        self.setHorizontalScrollBarPolicy(policy.ScrollBarAlwaysOff)
        if scrolls:
            style_scrolling(self, unit)
        return self.width() - scrolls * round(SCROLL_BAR_WIDTH * unit)
