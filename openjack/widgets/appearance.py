"""The theme and the scale by which every widget draws itself."""

import math
from typing import NamedTuple

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from openjack.scene.theme import Palette, Theme
from openjack.scene.typeface import font


class Appearance(NamedTuple):
    """How widgets look. `unit` grows with the window; `text_scale` enlarges text alone."""

    theme: Theme = Theme()
    unit: float = 1.0
    text_scale: float = 1.0
    shows_keys: bool = True  # On the buttons.
    keeps_low: bool = False  # Whether screens lie at the foot of the stage, to be within reach.

    @property
    def palette(self) -> Palette:
        return self.theme.palette

    def scaled(self, length: float) -> int:
        """A length for a 1280x720 window, in this window's pixels."""
        return round(length * self.unit)

    def text_pixels(self, size: float) -> float:
        """A size of text for a 1280x720 window, in this window's pixels."""
        return size * self.unit * self.text_scale

    def around_text(self, length: float, size: float) -> int:
        """Like `scaled`, for a length that holds a line of text and so grows with it."""
        return self.scaled(length + 1.4 * size * max(0, self.text_scale - 1))

    def zoom(self, most: float) -> float:
        """The scale for a picture with text in it: that of text, if `most` leaves the room."""
        return min(self.text_pixels(1), max(self.unit, most))

    def font(self, size: float, *, bold: bool = False) -> QFont:
        return font(self.text_pixels(size), bold=bold)


def appearance_of(widget: QWidget) -> Appearance:
    """The stage's appearance, which its window passes on, or the usual one if there is none."""
    look: Appearance = getattr(widget.window(), "appearance", None) or Appearance()
    if look.text_scale > 1:
        # A screen that has no room for text so large has a scale of its own.
        holder: QWidget | None = widget
        while holder and not hasattr(holder, "text_scale"):
            holder = holder.parentWidget()
        return look._replace(
            text_scale=min(look.text_scale, getattr(holder, "text_scale", math.inf))
        )
    return look
