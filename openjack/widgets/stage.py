"""Everything in the picture: table, bars, buttons, and whatever screen lies over them."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from openjack.layout.button_rows import AdviceMarks, TableControls
from openjack.layout.frame import frame_for
from openjack.model.events import BankrollReset, Event
from openjack.model.table_state import Phase, TableState
from openjack.scene.director import Director
from openjack.scene.table_view import TableView
from openjack.text import table as words
from openjack.text.catalogue import tr
from openjack.text.coaching import counts
from openjack.widgets.appearance import Appearance
from openjack.widgets.bars import StatusLine, TitleBar
from openjack.widgets.button_bar import ButtonBar
from openjack.widgets.notice import Notice


class Stage(QWidget):
    """Follows the director, and knows of no game."""

    menu_wanted = Signal()
    said = Signal(str)  # Anything for the screen reader, from the table or a screen.
    laid_out = Signal()
    replaced = Signal()  # By another table, to which no events led.

    def __init__(self, state: TableState, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.frame = frame_for(0, 0)
        self.appearance = Appearance()
        self.controls = TableControls()
        self._advice: AdviceMarks | None = None
        self._remark = ""
        self._counting = False
        self.table = TableView(self)
        self.director = Director(self.table, state)
        self.title = TitleBar(self)
        self.status = StatusLine(self)
        self.bar = ButtonBar(self)
        self.notice = Notice(self)
        self._drawn_for: tuple[QSize, float] | None = None
        self.setAccessibleName(tr("Blackjack table"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title.clicked.connect(self.menu_wanted)
        self.status.clicked.connect(self.menu_wanted)
        self.director.landed.connect(self._follow)
        self.director.started.connect(self._withdraw)
        self.director.rested.connect(self._offer)

    @property
    def advice(self) -> AdviceMarks | None:
        """The advice that is showing. None given for another hand or other rules ever is."""
        fresh = self._advice and self._advice.state is self.director.state
        return self._advice if fresh and not self.director.busy else None

    def advise(self, advice: AdviceMarks | None) -> None:
        self._advice = advice
        self._refresh()

    def remark(self, text: str) -> None:
        """Takes the status line until it is replaced, or another table is shown."""
        self._remark = text
        self._refresh()

    def show_count(self, counting: bool) -> None:
        self._counting = counting
        self._refresh()

    def show_table(self, state: TableState) -> None:
        """With no motion, and whatever was under way forgotten."""
        self._advice, self._remark = None, ""
        if self._drawn_for is None:
            self.director.state = state
        else:
            self.bar.hold_down(None)
            self.director.show(state)
            self._refresh()
        self.replaced.emit()

    def set_covered(self, covered: bool) -> None:
        """Under a screen, the table is out of reach of Tab and of a screen reader's cursor."""
        for widget in (self.title, self.status, self.bar):
            widget.setEnabled(not covered)
        if not covered:
            self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self._drawn_for:
            self._lay_out()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.bar.forget_focus()

    def _lay_out(self) -> None:
        wanted = self.size(), self.devicePixelRatio()
        if wanted == self._drawn_for:
            return
        self._drawn_for = wanted
        self.director.finish()
        self.frame = frame_for(self.width(), self.height())
        self.appearance = self.appearance._replace(unit=self.frame.unit)
        self.table.lay_out(self.frame, self.devicePixelRatio(), self.appearance.theme)
        for part in (self.title, self.status, self.bar, self.notice):
            part.lay_out(self.frame)
        self.director.redraw()
        self._refresh()
        self.laid_out.emit()

    def _follow(self, event: Event, state: TableState) -> None:
        earlier = self.title.bankroll
        self._show_words(state)
        if isinstance(event, BankrollReset):
            self.notice.show_quietly(words.notice(state))
        if state.bankroll > earlier:
            ms = min(2.4 * self.director.pace.card_ms, 900)
            self.director.add_effect(self.title.count_up(earlier, ms))

    def _refresh(self) -> None:
        if self._drawn_for:
            self._show_words(self.director.state)
            if not self.director.busy:
                self._offer()

    def _show_words(self, state: TableState) -> None:
        self.title.show_state(state)
        self.status.show_count(counts(state) if self._counting else ())
        status, prompt = words.status(state), self.controls.prompt
        if prompt is not None and not (status and state.phase is Phase.DEALING):
            status = prompt
        if remark := self.advice.remark if self.advice else self._remark:
            status = "  ·  ".join(filter(None, [remark, words.notice(state)]))
        self.status.say(status, urgent=bool(remark or state.notice))

    def _withdraw(self) -> None:
        self.bar.deactivate()
        self.status.say(self._remark or self.controls.prompt or "", urgent=bool(self._remark))

    def _offer(self) -> None:
        self.bar.offer(self.director.state, self.controls, self.advice)
