"""The Kiosk page's picture of the attract screen, on a wide screen and on a standing one."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from openjack.model import Action
from openjack.model.recorded_game import RecordedGame
from openjack.scene.art.drawing import rounded, stroke
from openjack.scene.theme import Palette
from openjack.session.tables import Table
from openjack.session.venue import Venue
from openjack.session.view import Mode, TableControls, ViewState
from openjack.storage.boards import Boards
from openjack.text.catalogue import tr
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.kiosk_surround import KioskSurround
from openjack.widgets.labels import Drawing
from openjack.widgets.signs import Invitation
from openjack.widgets.stage import Stage

_SIZES = QSize(1280, 720), QSize(720, 1280)
_GAP = 10


class _AttractScreen(QWidget):
    """The real one's parts, in a window that is never shown."""

    def __init__(self, size: QSize, table: Table, theme: str) -> None:
        super().__init__()
        game = RecordedGame(table.rules, table.bankroll, cards="KS 6D 9H")
        game.act(Action.DEAL)
        view = ViewState(
            Mode.DEMONSTRATION, TableControls(hidden=True), tables=(table,), theme=theme
        )
        self.stage = Stage(game.table(), self)
        self.stage.show_view(view)
        self.surround, self._invitation = KioskSurround(self.stage), Invitation(self.stage)
        self.stage.laid_out.connect(lambda: self._invitation.lay_out(self.stage.frame, 0.5))
        self._invitation.show()
        self.resize(size)

    @property
    def appearance(self) -> Appearance:
        return self.stage.appearance


class KioskPreview(Drawing):
    """Both pictures, side by side and level."""

    least_width, drawn_height = 470, 196
    pictures: tuple[QPixmap, ...] = ()

    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(round(self.drawn_height * width / self.least_width))

    def show_venue(self, venue: Venue, logo: QImage | None, boards: Boards, table: Table) -> None:
        pictures = []
        for size in _SIZES:
            screen = _AttractScreen(size, table, venue.theme)
            screen.stage.show_sight(appearance_of(self).theme.sight)
            screen.surround.show_venue(venue, logo, boards)
            screen.surround.lay_out(attracts=True, offset=QPoint())
            pictures.append(screen.grab())
            self.setText(tr("Preview: {0}").format(screen.surround.sign.text()))
            screen.deleteLater()
        self.pictures = tuple(pictures)
        self.update()

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        left, smoothly = 0.0, Qt.TransformationMode.SmoothTransformation
        for picture in self.pictures:
            place = QRectF(left, 0, self.drawn_height * picture.width() / picture.height(), 0)
            place.setHeight(self.drawn_height)
            small = picture.scaledToHeight(round(self.height() * self.devicePixelRatio()), smoothly)
            painter.drawPixmap(place, small, QRectF(small.rect()))
            stroke(painter, rounded(left, 0, place.width(), place.height(), 1), palette.muted, 1)
            left = place.right() + _GAP
