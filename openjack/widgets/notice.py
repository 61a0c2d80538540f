"""Messages that show for a while: over the stage, or in a window of their own."""

from itertools import product

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPaintEvent, QPalette, QTextOption
from PySide6.QtWidgets import QLabel, QWidget

from openjack.layout.frame import Frame, frame_for
from openjack.layout.rect import Rect
from openjack.scene.art.drawing import faded, fill, rounded, stroke
from openjack.scene.pictures import qrect, smooth_painter
from openjack.scene.typeface import font
from openjack.widgets.appearance import appearance_of
from openjack.widgets.timers import one_shot_timer

_MS_TO_NOTICE = 3500
_MS_A_LETTER = 45
_GIVE = 0.8  # How much of its enlargement it gives up to keep off the cards.


class Notice(QLabel):
    """A message that hides itself, or at a press if it `takes_presses`. Others go through it."""

    posted = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._frame = frame_for(0, 0)
        self.free_places: list[Rect] = []
        self._timer = one_shot_timer(self, lambda: self.hide())
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def takes_presses(self, takes: bool) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not takes)
        if not self.isHidden():
            self.lay_out(self._frame)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def post(self, text: str) -> None:
        self.show_quietly(text)
        self.posted.emit(text)

    def show_quietly(self, text: str) -> None:
        """Shows the text unspoken, under any that is still showing and may be unread."""
        earlier = [] if self.isHidden() else self.text().split("\n")
        lines = [*(line for line in earlier if line != text), text]
        self.setText("\n".join(lines[-2:]))
        self.lay_out(self._frame)
        self.show()
        self.raise_()
        self._timer.start(_MS_TO_NOTICE + _MS_A_LETTER * len(self.text()))

    def lay_out(self, frame: Frame) -> None:
        self._frame, look = frame, appearance_of(self)
        usual, wanted = round(15 * look.unit), round(look.text_pixels(15))
        sizes, least = range(wanted, usual - 1, -1), round(wanted - _GIVE * (wanted - usual))
        padding, whole = round(14 * frame.unit), qrect(frame.whole)
        # Over the bare table it keeps off the cards, if it can.
        is_over_table = self.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        places = [qrect(place) for place in self.free_places * is_over_table]
        for size, place in product(range(wanted, least - 1, -1), places):
            self._fit(size, min(place.width(), whole.width() - padding), padding)
            if self.height() <= place.height() + padding / 2 and place.width() > 9 * padding:
                self.move(place.center() - self.rect().center())
                return
        top = qrect(frame.title).bottom() + padding // 2
        for size in sizes:
            # It is to cover no more than the dealer's side, unless it is hardly enlarged.
            is_modest = not is_over_table or size <= least
            self._fit(size, min(whole.width() - 2 * padding, round(look.text_pixels(760))), padding)
            if top + self.height() <= frame.felt.at(0, 1 if is_modest else 0.28).y:
                break
        self.move((whole.width() - self.width()) // 2, top)

    def _fit(self, pixels: int, width: int, padding: int) -> None:
        self.setFont(font(pixels))
        metrics, room = QFontMetrics(self.font()), QRect(0, 0, width - 2 * padding - 2, 0)
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.text())
        if text.width() > room.width():
            # A path may be longer than a line. Wrapping it at words too may take one line more.
            text = metrics.boundingRect(room, Qt.TextFlag.TextWrapAnywhere, self.text())
            text.setHeight(text.height() + metrics.height())
        self.resize(text.width() + 2 * padding + 2, text.height() + round(1.5 * padding))

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, palette = self._frame.unit, appearance_of(self).palette
        plate = rounded(1, 1, self.width() - 2, self.height() - 2, 10 * unit)
        option = QTextOption(Qt.AlignmentFlag.AlignCenter)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        with smooth_painter(self) as painter:
            fill(painter, plate, faded(palette.night, 0.96))
            stroke(painter, plate, palette.gold, 1.2 * unit)
            painter.setPen(QColor(palette.ivory))
            room = QRectF(self.rect()).adjusted(round(14 * unit), 0, -round(14 * unit), 0)
            painter.drawText(room, self.text(), option)


class Splash(QLabel):
    """One line of text in a window of its own."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setWindowFlags(Qt.WindowType.SplashScreen | Qt.WindowType.WindowStaysOnTopHint)
        self.setWindowTitle("openjack")
        self.setTextFormat(Qt.TextFormat.PlainText)
        look, palette = appearance_of(self), self.palette()
        self.setFont(look.font(20, bold=True))
        self.setMargin(32)
        palette.setColor(QPalette.ColorRole.Window, QColor(look.palette.panel))
        palette.setColor(QPalette.ColorRole.WindowText, QColor(look.palette.gold))
        self.setPalette(palette)
