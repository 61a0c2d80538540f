"""The venue's sign on a kiosk: its logo, name and headline, and that the game is free."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from openjack.scene.art.drawing import placed, rounded, stroke
from openjack.scene.art.emblem import paint_emblem
from openjack.scene.pictures import smooth_painter
from openjack.scene.theme import Theme
from openjack.scene.typeface import write, write_wrapped
from openjack.session.venue import Venue
from openjack.text import kiosk as words
from openjack.text.spoken import joined, sentence
from openjack.widgets.appearance import appearance_of
from openjack.widgets.logo import paint_logo


class VenueSign(QLabel):
    """Its words are fitted to it: under the logo, or in a wide sign beside it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.show_venue(Venue(), None)

    def show_venue(self, venue: Venue, logo: QImage | None) -> None:
        self._venue, self.logo = venue, logo
        lines = filter(None, [words.venue_name(venue), venue.headline, words.free_to_play()])
        self.setText(joined(*map(sentence, lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        margin, theme = 0.07 * min(self.width(), self.height()), appearance_of(self).theme
        room = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        # A venue's name stands alone, and not under the game's emblem.
        has_picture = self.logo is not None or not self._venue.name
        is_banner = self.logo is not None and self.logo.width() > 4 * self.logo.height()
        if room.width() > 1.8 * room.height() and not is_banner:
            picture = QRectF(room.left(), room.top(), 0.27 * room.width(), room.height())
            room.setLeft(picture.right() + margin if has_picture else room.left())
        else:
            spare = max(0, room.height() - (1.3 if has_picture else 0.8) * room.width())
            room.adjust(0, spare / 2, 0, -spare / 2)
            picture = QRectF(room.left(), room.top(), room.width(), 0.38 * room.height())
            room.setTop(picture.bottom() + margin / 2 if has_picture else room.top())
        with smooth_painter(self) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
            if self.logo is not None:
                paint_logo(painter, self.logo, picture, theme.palette)
            elif has_picture:
                side = min(picture.width(), picture.height())
                with placed(
                    painter, picture.center().x() - side / 2, picture.center().y() - side / 2
                ):
                    paint_emblem(painter, side, theme)
            self._paint_words(painter, room, theme)

    def _paint_words(self, painter: QPainter, room: QRectF, theme: Theme) -> None:
        def part(top: float, bottom: float) -> QRectF:
            return room.adjusted(0, top * room.height(), 0, (bottom - 1) * room.height())

        name, headline = words.venue_name(self._venue), self._venue.headline
        size = min(0.3 * room.height(), 0.17 * room.width())
        write_wrapped(
            painter, part(0, 0.42 if headline else 0.7), name, size, theme.trim, bold=True
        )
        write_wrapped(painter, part(0.45, 0.76), headline, 0.48 * size, theme.palette.ivory)
        pill = part(0.82, 1)
        pill.setHeight(min(pill.height(), 0.13 * room.width()))
        inside = pill.adjusted(0.06 * pill.width(), 0, -0.06 * pill.width(), 0)
        free, ink = words.free_to_play(), theme.trim_light
        width = write(painter, inside, free, 0.5 * pill.height(), ink, bold=True) + pill.height()
        left, radius = pill.center().x() - width / 2, pill.height() / 2
        outline = rounded(left, pill.top(), width, pill.height(), radius)
        stroke(painter, outline, theme.trim_shaded, pill.height() / 28)
