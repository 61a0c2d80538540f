"""Qt's application object."""

from PySide6.QtWidgets import QApplication

from openjack.app.process import configure_for_qt
from openjack.scene.typeface import font


class Application(QApplication):
    """A QApplication that behaves alike on every system, and takes none of Qt's own flags."""

    def __init__(self, *_: object) -> None:
        super().__init__(["openjack"])
        configure_for_qt()
        # Or the first widget asks for a font that offscreen Qt does not have on macOS.
        self.setFont(font(15))
