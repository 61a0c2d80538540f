"""One line in a window of its own, for a launch that has no table to show it on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel

from openjack.scene import theme, typeface


class Splash(QLabel):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setWindowFlags(Qt.WindowType.SplashScreen | Qt.WindowType.WindowStaysOnTopHint)
        self.setWindowTitle("openjack")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(typeface.font(20, bold=True))
        self.setMargin(32)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, theme.PANEL)
        palette.setColor(QPalette.ColorRole.WindowText, theme.GOLD)
        self.setPalette(palette)
