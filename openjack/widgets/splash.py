"""A message for a launch that has no table to show it on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLabel

from openjack.widgets.appearance import appearance_of


class Splash(QLabel):
    """One line of text in a window of its own."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setWindowFlags(Qt.WindowType.SplashScreen | Qt.WindowType.WindowStaysOnTopHint)
        self.setWindowTitle("openjack")
        self.setTextFormat(Qt.TextFormat.PlainText)
        look, palette = appearance_of(self), self.palette()
        self.setFont(look.font(20, bold=True))
        self.setMargin(32)
        palette.setColor(QPalette.ColorRole.Window, QColor(look.palette.panel))
        palette.setColor(QPalette.ColorRole.WindowText, QColor(look.palette.gold))
        self.setPalette(palette)
