"""The scrolling view of History's rounds."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QListView, QScroller, QVBoxLayout

from openjack.dialogs.round_list import RoundList
from openjack.dialogs.round_painter import RoundPainter
from openjack.session.history import Listing
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.button import is_choosing
from openjack.widgets.containers import ScrollBar, scroll_by_dragging
from openjack.widgets.keyboard import Key
from openjack.widgets.labels import Label

_LIST_KEYS = Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown
_ROWS_AHEAD = 3


class RoundView(QListView):
    """Shows a `RoundList`, which reads more as either end comes near, or else a `note`."""

    chosen = Signal()

    def __init__(self, rounds: RoundList) -> None:
        super().__init__()
        self._rounds = rounds
        self._painter, self._bar = RoundPainter(rounds, self), ScrollBar()
        # Within the list, which must not move under a finger that is dragging it.
        self.note = Label("", 17, "muted")
        self.note.setForegroundRole(QPalette.ColorRole.WindowText)
        QVBoxLayout(self.viewport()).addWidget(self.note)
        self.setModel(rounds)
        self.setItemDelegate(self._painter)
        self.setUniformItemSizes(True)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setVerticalScrollBar(self._bar)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_by_dragging(self)
        self._bar.valueChanged.connect(self._fetch_above_if_near)

    def show_end(self, listing: Listing, *, top: bool) -> None:
        """Goes to the top or the bottom of a listing, reading nothing in between."""
        QScroller.scroller(self.viewport()).stop()
        with QSignalBlocker(self._bar):
            self._rounds.show_end(listing, top=top)
            self.doItemsLayout()
            self.setCurrentIndex(self._rounds.index(0 if top else len(self._rounds.listed) - 1))
            self.scrollTo(self.currentIndex())
        self.viewport().update()
        self._fetch_above_if_near()

    def sizeHint(self) -> QSize:
        return QSize(0, appearance_of(self).scaled(950))

    def fit(self, look: Appearance, width: int) -> None:
        self._painter.zoom, self._painter.palette = look.zoom(width / 340), look.palette
        self.doItemsLayout()
        self.note.fit(look, width)
        self._bar.fit(look, width)
        self._bar.setSingleStep(look.scaled(26))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            super().keyPressEvent(event)
            event.accept()
        elif is_choosing(event):
            if not event.isAutoRepeat():
                self.chosen.emit()
        else:
            event.ignore()

    def _fetch_above_if_near(self) -> None:
        """Qt fetches only downwards. The view is moved by what is added, so that it seems still."""
        height, offset = self.sizeHintForRow(0), self._bar.value()
        if self._rounds.has_more_above and offset < _ROWS_AHEAD * height:
            with QSignalBlocker(self._bar):
                added = self._rounds.fetch_above()
                self.doItemsLayout()
                self._bar.setValue(offset + added * height)
            self.viewport().update()
            QScroller.scroller(self.viewport()).resendPrepareEvent()
