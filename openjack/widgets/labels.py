"""Labels: wrapped text, drawings that have a text for screen readers, and tiles of figures."""

from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from openjack.scene.art.drawing import fill, placed, rounded
from openjack.scene.pictures import smooth_painter
from openjack.scene.theme import Palette
from openjack.scene.typeface import CENTRE, LEFT, RIGHT, wrapped_height, write
from openjack.text.catalogue import tr
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.containers import SCROLL_BAR

_SMALLEST, _ANY_HEIGHT = 11, 10**6
# The names of the palette's colours for text.
Ink = Literal["ivory", "muted", "gold", "gold_light", "warning"]


class Label(QLabel):
    """Text that wraps. It is always plain, since it may hold a path that the player chose."""

    def __init__(
        self,
        text: str = "",
        size: float = 16,
        ink: Ink = "ivory",
        *,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        super().__init__(text)
        self._size, self._ink, self._bold = size, ink, bold
        # At the usual size of text. Type is made smaller to keep within the most.
        self.least_height, self.most_height = 0, _ANY_HEIGHT
        self._fitted_to: tuple[Appearance, int] | None = None
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(align | Qt.AlignmentFlag.AlignVCenter)

    def set_ink(self, ink: Ink) -> None:
        self._ink, colours = ink, self.palette()
        colour = QColor(getattr(appearance_of(self).palette, ink))
        colours.setColor(QPalette.ColorRole.WindowText, colour)
        self.setPalette(colours)

    def fit(self, look: Appearance, width: int) -> None:
        self._fitted_to = look, width
        self._fit_type(look, width)
        self.setMinimumHeight(round(look.text_pixels(self.least_height)))
        self.set_ink(self._ink)

    def setText(self, text: str) -> None:
        super().setText(text)
        if self._fitted_to:
            self._fit_type(*self._fitted_to)

    def _fit_type(self, look: Appearance, width: int) -> None:
        """Qt breaks no word, and would cut off one that is wider than the label."""
        margins, face = self.contentsMargins(), look.font(self._size, bold=self._bold)
        width -= margins.left() + margins.right() + 2 * self.margin() + look.scaled(SCROLL_BAR)
        most, text = look.text_pixels(self.most_height), self.text()
        if not self.wordWrap():
            text = text.replace(" ", "\N{NO-BREAK SPACE}")
        while (
            face.pixelSize() > look.scaled(_SMALLEST) and wrapped_height(text, face, width) > most
        ):
            face.setPixelSize(face.pixelSize() - 1)
        self.setFont(face)


class Drawing(QLabel):
    """A picture with words in it, which grows with the size of text as far as its width allows.

    Its `text` is not shown: it is what a screen reader says.
    """

    # In the coordinates that `draw` uses.
    least_width, drawn_height = 300, 50

    def __init__(self, text: str = "", parent: QWidget | None = None) -> None:
        super().__init__(text, parent)
        self.setTextFormat(Qt.TextFormat.PlainText)

    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(round(self.drawn_height * look.zoom(width / self.least_width)))

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / self.drawn_height
        with smooth_painter(self) as painter, placed(painter, scale=scale):
            self.draw(painter, self.width() / scale, appearance_of(self).palette)


class Tile(Drawing):
    """A figure under its name."""

    least_width = 76

    def __init__(self, *, gold: bool = False) -> None:
        super().__init__()
        self._name, self._figure, self._gold = "", "", gold

    def show_figure(self, name: str, figure: str) -> None:
        self._name, self._figure = name, figure
        self.setText(tr("{0}: {1}").format(name, figure))

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        ink = palette.gold if self._gold else palette.ivory
        fill(painter, rounded(0, 0, width, self.drawn_height, 9), palette.tile)
        write(painter, QRectF(5, 5, width - 10, 16), self._name, 12.5, palette.muted)
        write(painter, QRectF(5, 22, width - 10, 22), self._figure, 19, ink, bold=True)


class WideTile(Drawing):
    """A title over a detail, with a figure at the right."""

    def __init__(self, ink: Ink = "warning") -> None:
        super().__init__()
        self._words, self._ink = ("", "", ""), ink

    def show_words(self, title: str, detail: str, figure: str) -> None:
        self._words = title, detail, figure
        self.setText(f"{title}. {detail}. {figure}")

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        title, detail, figure = self._words
        top, right = QRectF(12, 6, width - 110, 20), QRectF(width - 96, 0, 84, self.drawn_height)
        fill(painter, rounded(0, 0, width, self.drawn_height, 9), palette.tile)
        write(painter, top, title, 15, palette.ivory, bold=True, align=LEFT)
        write(painter, top.translated(0, 19), detail, 13, palette.muted, align=LEFT)
        write(painter, right, figure, 18, getattr(palette, self._ink), bold=True, align=RIGHT)
