"""The sign that a recording is running."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from openjack.layout.frame import Frame
from openjack.scene.art.drawing import fill, rounded
from openjack.scene.art.text import write
from openjack.scene.geometry import qrect
from openjack.scene.palette import Palette
from openjack.text.catalogue import tr
from openjack.widgets.appearance import appearance_of
from openjack.widgets.labels import Drawing


class RecordingMark(Drawing):
    """The red REC sign. It is no child of the stage, and so stays out of the video."""

    drawn_height = 18

    def __init__(self, window: QWidget) -> None:
        super().__init__(tr("Recording"), window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def lay_out(self, frame: Frame) -> None:
        look = appearance_of(self)
        self.resize(round(look.text_pixels(54)), round(look.text_pixels(18)))
        self.move(round(6 * frame.unit), qrect(frame.title).bottom() - self.height() // 3)

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        fill(painter, rounded(0, 0, 54, 18, 9), palette.red)
        fill(painter, "O11 9 4 4", palette.ivory)
        write(painter, QRectF(18, 0, 31, 18), tr("REC"), 12, palette.ivory, bold=True)
