"""The sign that a recording is running."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from openjack.layout.frame import Frame
from openjack.scene import theme
from openjack.scene.art.drawing import fill, placed, rounded
from openjack.scene.art.text import write
from openjack.scene.geometry import qrect
from openjack.scene.pictures import smooth_painter
from openjack.text.catalogue import tr


class RecordingMark(QLabel):
    """Lies over the stage but is no child of it, and so stays out of the video."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(tr("Recording"), window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def lay_out(self, frame: Frame) -> None:
        self.resize(round(54 * frame.unit), round(18 * frame.unit))
        self.move(round(6 * frame.unit), qrect(frame.title).bottom() - self.height() // 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter, placed(painter, scale=self.height() / 18):
            fill(painter, rounded(0, 0, 54, 18, 9), theme.RED)
            fill(painter, "O11 9 4 4", theme.IVORY)
            write(painter, QRectF(18, 0, 31, 18), tr("REC"), 12, theme.IVORY, bold=True)
