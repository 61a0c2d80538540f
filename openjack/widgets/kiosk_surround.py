"""All that lies around the table on a kiosk's screen, and on the Kiosk page's preview of one."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QWidget

from openjack.layout.kiosk import kiosk_layout
from openjack.scene.art.cards import paint_back
from openjack.scene.art.drawing import blend, faded, placed
from openjack.scene.art.patterns import paint_pattern
from openjack.scene.pictures import qrect, smooth_painter
from openjack.scene.theme import Pattern
from openjack.session.venue import Venue
from openjack.storage.boards import Boards
from openjack.widgets.boards_picture import BoardsPicture
from openjack.widgets.stage import Stage
from openjack.widgets.venue_sign import VenueSign
from openjack.widgets.visitor_bar import VisitorBar


class KioskSurround(QWidget):
    """The ground under the stage, with the sign, the boards and the visitor's bar on it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.parentWidget())
        self._stage, self._venue, self._has_bare_foot = stage, Venue(), False
        self.sign, self.boards, self.bar = VenueSign(self), BoardsPicture(self), VisitorBar(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.lower()
        self._laid_out_for: tuple[bool, QPoint, float] | None = None
        stage.laid_out.connect(self._follow_stage)

    def show_venue(self, venue: Venue, logo: QImage | None, boards: Boards) -> None:
        self._venue, self.bar.logo = venue, logo
        self.sign.show_venue(venue, logo)
        self.boards.show_boards(boards)

    def lay_out(self, *, attracts: bool, offset: QPoint) -> None:
        """Fills the window, and places the stage. Everything is moved by the `offset`."""
        self.setGeometry(self.window().rect().translated(offset))
        scale = self._stage.appearance.text_scale
        self._laid_out_for = attracts, offset, scale
        layout = kiosk_layout(
            self.width(),
            self.height(),
            attracts=attracts,
            has_boards=self._venue.challenge,
            text_scale=scale,
        )
        self._has_bare_foot = layout.is_standing and not layout.boards
        self._stage.given_frame = layout.frame
        self._stage.appearance = self._stage.appearance._replace(keeps_low=layout.is_standing)
        self._stage.setGeometry(qrect(layout.stage).translated(offset))
        for part, place in zip((self.sign, self.boards, self.bar), layout[2:5], strict=True):
            part.setVisible(bool(place))
        if layout.sign:
            self.sign.setGeometry(qrect(layout.sign))
        if layout.boards:
            self.boards.fill(layout.boards)
        if layout.bar:
            self.bar.lay_out(layout, self._venue)

    def _follow_stage(self) -> None:
        if self._laid_out_for:
            attracts, offset, scale = self._laid_out_for
            if scale != self._stage.appearance.text_scale:
                self.lay_out(attracts=attracts, offset=offset)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, unit = self._stage.appearance.theme, self._stage.appearance.unit
        table = QRectF(self._stage.geometry().translated(-self.pos()))
        # The stage is painted over this, which need not be drawn again for each of its frames.
        if table.contains(QRectF(event.rect())):
            return
        ground = blend(0, 0, 0, self.height(), theme.palette.panel_top, theme.palette.night)
        with smooth_painter(self) as painter:
            painter.fillRect(event.rect(), ground)
            pattern, ink = theme.felt_pattern or Pattern.LATTICE, faded(theme.trim, 0.05)
            paint_pattern(painter, pattern, QRectF(event.rect()), 56 * unit, ink, 0.025)
            painter.fillRect(table.adjusted(-unit, -unit, unit, unit), theme.trim_dark)
            card = 0.075 * self.height()
            for angle in range(-24, 25, 12) if self._has_bare_foot else ():
                pivot = self.width() / 2, 0.82 * self.height() + 3.2 * card
                with placed(painter, *pivot, angle=angle), placed(painter, -card / 2, -3.2 * card):
                    paint_back(painter, theme, card)
