"""History: every round that has been played."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView, QScroller, QWidget

from openjack.dialogs.parts import Paragraph, style_scrolling
from openjack.dialogs.round_list import RoundList
from openjack.dialogs.round_painter import RoundPainter
from openjack.dialogs.screen import Screen
from openjack.layout.frame import TOUCH_TARGET
from openjack.scene import theme, typeface
from openjack.storage.codec import RoundRow
from openjack.storage.store import Store
from openjack.text.catalogue import tr
from openjack.text.keys import enter_key
from openjack.widgets.button import CHOOSING_KEYS, Button
from openjack.widgets.keyboard import key_of

_LIST_KEYS = (
    *(Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown),
    *(Qt.Key.Key_Home, Qt.Key.Key_End),
)


class _List(QListView):
    chosen = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            super().keyPressEvent(event)
            event.accept()
        elif (
            event.key() in CHOOSING_KEYS and not event.modifiers() & Qt.KeyboardModifier.AltModifier
        ):
            if not event.isAutoRepeat():
                self.chosen.emit()
        else:
            event.ignore()


class History(Screen):
    replay_wanted = Signal(object)  # RoundRow
    video_wanted = Signal(int)  # The round's sequence number.

    def __init__(self, stage: QWidget, store: Store, mistakes_in: Callable[[int], int]) -> None:
        super().__init__(stage, tr("History"))
        self.rounds = RoundList(store, mistakes_in, self)
        self._painter = RoundPainter(self.rounds, self)
        self.list = view = _List(self)
        view.setAccessibleName(tr("Rounds, newest first"))
        view.setModel(self.rounds)
        view.setItemDelegate(self._painter)
        view.setUniformItemSizes(True)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setCurrentIndex(self.rounds.index(0))
        QScroller.grabGesture(view.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)
        self._empty = Paragraph(self, tr("Rounds appear here as you play them."), theme.MUTED)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = [Button(self, tr("Replay"), key=enter_key(), gold=True)]
        for signal in (view.chosen, view.doubleClicked, self._buttons[0].clicked):
            signal.connect(self._ask_for_replay)
        for widget in (view, *self._buttons):
            widget.setVisible(bool(self.rounds.listed))
        self._empty.setVisible(not self.rounds.listed)

    def focus_first(self) -> None:
        if self.rounds.listed:
            self.list.setFocus()
        else:
            super().focus_first()

    def offer_video(self) -> None:
        button = Button(self, tr("Save as video"), key="V")
        button.clicked.connect(self._ask_for_video)
        button.setVisible(bool(self.rounds.listed))
        self._buttons.append(button)

    def refresh(self) -> None:
        self.list.viewport().update()

    def body_size(self, room: QSize) -> QSize:
        return QSize(self.scaled(720), self.scaled(1000 if self.rounds.listed else 120))

    def fill_body(self, body: QRect) -> None:
        height, gap = self.scaled(TOUCH_TARGET + 2), self.scaled(6)
        self._painter.unit = self.unit
        style_scrolling(self.list, self.unit)
        self.list.setGeometry(body.adjusted(0, 0, 0, -height - gap))
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setSingleStep(self.scaled(26))
        self._empty.setFont(typeface.font(17 * self.unit))
        self._empty.setGeometry(body)
        self.share_row(
            self._buttons, QRect(body.left(), body.bottom() + 1 - height, body.width(), height)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_of(event) == Qt.Key.Key_V and not event.isAutoRepeat():
            self._ask_for_video()
        else:
            super().keyPressEvent(event)

    def _selected(self) -> RoundRow | None:
        place = self.list.currentIndex().row()
        return (
            self.rounds.listed[place].row
            if place >= 0 and self.rounds.listed[place].ending
            else None
        )

    def _ask_for_replay(self) -> None:
        if row := self._selected():
            self.replay_wanted.emit(row)

    def _ask_for_video(self) -> None:
        if row := self._selected():
            self.video_wanted.emit(row.sequence)
