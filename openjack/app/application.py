"""Qt's application object, set up to behave alike on every system and in every locale."""

import locale
import os
import sys

from PySide6.QtWidgets import QApplication

from openjack.scene import typeface


class Application(QApplication):
    """Takes none of Qt's own flags."""

    def __init__(self, *_: object) -> None:
        super().__init__(["openjack"])
        if sys.platform != "win32":
            # Qt has just given every C library the user's locale. FFmpeg's would read numbers by
            # it, and errors come in its language. Only its encoding is left, which Qt needs.
            encoding = locale.setlocale(locale.LC_CTYPE)
            locale.setlocale(locale.LC_ALL, "C")
            locale.setlocale(locale.LC_CTYPE, encoding)
        # Or the first widget asks for a font that offscreen Qt does not have on macOS.
        self.setFont(typeface.font(15))


def use_no_display() -> None:
    """Makes the application that is yet to be made draw offscreen, at a scale of 1."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # On Windows it knows of no fonts but those in this folder, and warns if there is none.
    os.environ["QT_QPA_FONTDIR"] = str(typeface.FONTS)
    for scaling in ("QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"):
        os.environ.pop(scaling, None)
