"""History: every round that has been played."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView, QScroller

from openjack.dialogs.round_list import RoundList, RoundPainter
from openjack.dialogs.screen import Screen
from openjack.storage.codec import RoundRow
from openjack.storage.store import Store
from openjack.text.catalogue import tr
from openjack.text.keys import enter_key
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.button import Button, is_choosing
from openjack.widgets.containers import Grid, ScrollBar
from openjack.widgets.keyboard import Key, key_of
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage

_LIST_KEYS = Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End


class _List(QListView):
    chosen = Signal()

    def __init__(self, rounds: RoundList) -> None:
        super().__init__()
        self._painter, self._bar = RoundPainter(rounds, self), ScrollBar()
        self.setAccessibleName(tr("Rounds, newest first"))
        self.setModel(rounds)
        self.setItemDelegate(self._painter)
        self.setUniformItemSizes(True)
        self.setCurrentIndex(rounds.index(0))
        self.setFrameShape(QListView.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setVerticalScrollBar(self._bar)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)

    def sizeHint(self) -> QSize:
        return QSize(0, appearance_of(self).scaled(950))

    def fit(self, look: Appearance, width: int) -> None:
        self._painter.zoom, self._painter.palette = look.zoom(width / 340), look.palette
        self.doItemsLayout()
        self._bar.fit(look, width)
        self._bar.setSingleStep(look.scaled(26))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            super().keyPressEvent(event)
            event.accept()
        elif is_choosing(event):
            if not event.isAutoRepeat():
                self.chosen.emit()
        else:
            event.ignore()


class History(Screen):
    """The list of past rounds, from which one is replayed or saved as a video."""

    body_width = 720
    replay_wanted = Signal(object)  # RoundRow
    video_wanted = Signal(int)  # The round's sequence number.

    def __init__(self, stage: Stage, store: Store, mistakes_in: Callable[[int], int]) -> None:
        super().__init__(stage, tr("History"))
        self.rounds = RoundList(store, mistakes_in, self)
        self.list = _List(self.rounds)
        empty = Label(tr("Rounds appear here as you play them."), 17, "muted")
        empty.least_height = 120
        replay = Button(self, tr("Replay"), key=enter_key(), gold=True)
        for signal in (self.list.chosen, self.list.doubleClicked, replay.clicked):
            signal.connect(self._ask_for_replay)
        self._buttons = Grid(replay, gap=10)
        self.body.add(self.list, empty, self._buttons)
        for part in [empty] if self.rounds.listed else [self.list, self._buttons]:
            part.hide()

    def focus_first(self) -> None:
        if self.rounds.listed:
            self.list.setFocus()
        else:
            super().focus_first()

    def offer_video(self) -> None:
        button = Button(self, tr("Save as video"), key="V")
        button.clicked.connect(self._ask_for_video)
        self._buttons.add(button)

    def refresh(self) -> None:
        self.list.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_of(event) == Key.Key_V and not event.isAutoRepeat():
            self._ask_for_video()
        else:
            super().keyPressEvent(event)

    def _selected(self) -> RoundRow | None:
        place = self.list.currentIndex().row()
        listed = self.rounds.listed[place] if place >= 0 else None
        return listed.row if listed and listed.ending else None

    def _ask_for_replay(self) -> None:
        if row := self._selected():
            self.replay_wanted.emit(row)

    def _ask_for_video(self) -> None:
        if row := self._selected():
            self.video_wanted.emit(row.sequence)
