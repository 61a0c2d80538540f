"""The bar under a kiosk visitor's table: the venue's logo and name, and the visitor's buttons."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QWidget

from openjack.layout.kiosk import KioskLayout
from openjack.scene.pictures import qrect, smooth_painter
from openjack.scene.typeface import LEFT, write
from openjack.session.venue import Venue
from openjack.text import kiosk as words
from openjack.text.catalogue import tr
from openjack.widgets.appearance import appearance_of
from openjack.widgets.button import Button
from openjack.widgets.logo import paint_logo


class VisitorBar(QWidget):
    """Its buttons work over any screen. They take no focus, since the menu has them too."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.menu, self.challenge, self.finish = (Button(self, "") for _ in range(3))
        for button in (self.menu, self.challenge, self.finish):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._name, self._room = "", 0
        self.logo: QImage | None = None
        self.retranslate()

    def retranslate(self) -> None:
        self.menu.setText(tr("Menu"))
        self.challenge.setText(tr("Challenge"))
        self.finish.setText(tr("I’m finished"))

    def lay_out(self, layout: KioskLayout, venue: Venue) -> None:
        """A standing screen has the name on its sign, and its own menu button out of reach."""
        assert layout.bar
        self.setGeometry(qrect(layout.bar))
        self.menu.setVisible(layout.is_standing)
        self.challenge.setVisible(venue.challenge)
        buttons = [each for each in (self.menu, self.challenge, self.finish) if not each.isHidden()]
        gap = round(self.height() / 10)
        widest = 3 * self.height() * min(appearance_of(self).text_scale, 1.4)
        width = min(round(widest), (self.width() - gap) // len(buttons) - gap)
        left = self.width() - len(buttons) * (width + gap)
        self._name, self._room = words.venue_name(venue), 0 if layout.is_standing else left
        left = (left + gap) // 2 if layout.is_standing else left
        for place, button in enumerate(buttons):
            button.setGeometry(left + place * (width + gap), gap, width, self.height() - 2 * gap)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, high = appearance_of(self).theme, self.height()
        if self._room > 2.5 * high:
            room = QRectF(0.3 * high, 0.1 * high, self._room - 0.6 * high, 0.48 * high)
            with smooth_painter(self) as painter:
                painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
                if self.logo is not None and self._room > 7 * high:
                    width = high * min(3, 0.8 * self.logo.width() / self.logo.height())
                    place = QRectF(0.2 * high, 0.1 * high, width, 0.8 * high)
                    paint_logo(painter, self.logo, place, theme.palette)
                    room.setLeft(place.right() + 0.25 * high)
                write(painter, room, self._name, 0.36 * high, theme.trim, bold=True, align=LEFT)
                room.translate(0, 0.38 * high)
                free = words.free_to_play()
                write(painter, room, free, 0.24 * high, theme.palette.muted, align=LEFT)
