"""Everything in the picture: table, bars, buttons, and whatever screen lies over them."""

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from openjack.layout.enlarged import enlarged
from openjack.layout.frame import Frame, frame_for
from openjack.layout.rect import Rect
from openjack.model.events import Event, Shuffled
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import Phase, TableState
from openjack.scene.director import Director
from openjack.scene.table_view import TableView
from openjack.scene.theme import Theme
from openjack.scene.themes import theme_for
from openjack.session.sight import Sight
from openjack.session.tables import ThemeName
from openjack.session.view import Mode, ViewState
from openjack.text import table as words
from openjack.text.catalogue import tr
from openjack.text.coaching import counts
from openjack.text.messages import CoachWords, Status, coach_words, status_line, status_while_moving
from openjack.text.results import BETWEEN, message
from openjack.widgets.answer_dots import AnswerDots
from openjack.widgets.appearance import Appearance
from openjack.widgets.bars import StatusLine, TitleBar
from openjack.widgets.button_bar import ButtonBar
from openjack.widgets.circles import CircleButtons
from openjack.widgets.coach_panel import CoachPanel
from openjack.widgets.notice import Notice
from openjack.widgets.signs import Marks


class Stage(QWidget):
    """The widget that shows a table state and a view state. It knows of no game."""

    commanded = Signal(object)  # Command
    menu_wanted = Signal()
    said = Signal(str)  # Anything for the screen reader, from the table or a screen.
    laid_out = Signal()

    def __init__(self, state: TableState, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.frame = frame_for(0, 0)
        self.appearance = Appearance()
        self.given_frame: Frame | None = None  # For a stage that is only a part of its window.
        self._sight = Sight()
        self._theme_source: tuple[str, Sight] = ThemeName.EMERALD, self._sight
        self._view, self._bankroll = ViewState(), state.bankroll
        self.table = TableView(self)
        self.director = Director(self.table, state)
        self.dots = AnswerDots(self)
        self.title = TitleBar(self)
        self.status = StatusLine(self)
        self.coach = CoachPanel(self)
        self.bar = ButtonBar(self)
        self.circles = CircleButtons(self, self.bar)
        self.marks = Marks(self)
        self.notice = Notice(self)
        self._drawn_for: tuple[Frame, float, Theme] | None = None
        self.dots.hide()
        self.setAccessibleName(tr("Blackjack table"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.bar.commanded.connect(self.commanded)
        self.circles.commanded.connect(self.commanded)
        self.title.clicked.connect(self.menu_wanted)
        self.status.clicked.connect(self.menu_wanted)
        self.director.landed.connect(self._follow)
        self.director.started.connect(self._withdraw)
        self.director.rested.connect(self._refresh)

    def show_table(self, state: TableState, view: ViewState) -> None:
        """Shows another table with no motion, and forgets whatever was under way."""
        self.director.show(state)
        self._view = view
        self._follow_theme()
        if self._drawn_for and self._theme != self.table.theme:
            self.table.lay_out(self.frame, self.devicePixelRatio(), self._theme)
            self.director.redraw()
        self.show_view(view)

    def show_view(self, view: ViewState) -> None:
        self._view, self.director.pace = view, view.pace
        self.marks.show_words(words.marks(self.director.state, view))
        self._refresh()

    def show_sight(self, sight: Sight) -> None:
        if sight != self._sight:
            self._sight = sight
            self.director.finish()
            self._follow_theme()

    def retranslate(self) -> None:
        self.setAccessibleName(tr("Blackjack table"))
        self.title.menu_button.setText(tr("Menu"))
        self.bar.forget_buttons()
        self.notice.hide()
        if self._drawn_for:
            self._drawn_for = None
            self._lay_out()
            self.show_view(self._view)
            self.update()

    def show_keys(self, shown: bool) -> None:
        if shown != self.appearance.shows_keys:
            self.appearance = self.appearance._replace(shows_keys=shown)
            self.update()

    def set_covered(self, covered: bool) -> None:
        """Puts the table out of reach of Tab and of a screen reader, while a screen is over it."""
        for widget in (self.title, self.status, self.bar, self.circles):
            widget.setEnabled(not covered)
        # It may lie over a screen's buttons, which must not be pressed unseen.
        self.notice.takes_presses(covered)
        # Or a click on a screen's background would take the keyboard from it.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if covered else Qt.FocusPolicy.ClickFocus)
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

    @property
    def _theme(self) -> Theme:
        """The table's, whose felt says at a glance that a drill is not for chips."""
        theme = self.appearance.theme
        return (
            theme if self.director.state.shows_chips else theme._replace(felt=theme.practice_felt)
        )

    def _lay_out(self) -> None:
        sight = self.appearance.theme.sight
        usual = self.given_frame or frame_for(self.width(), self.height())
        frame = enlarged(usual, sight.text_scale, large_indices=sight.large_indices)
        wanted = frame, self.devicePixelRatio(), self.appearance.theme
        if wanted == self._drawn_for:
            return
        self._drawn_for = wanted
        self.director.finish()
        self.frame = frame
        self.appearance = self.appearance._replace(unit=self.frame.unit)
        self.table.lay_out(self.frame, self.devicePixelRatio(), self._theme)
        for part in (self.title, self.status, self.bar, self.marks):
            part.lay_out(self.frame)
        self.director.redraw()
        self._refresh()
        # Only now are its free places those of this frame.
        self.notice.lay_out(self.frame)
        self.laid_out.emit()

    def _follow(self, event: Event, state: TableState) -> None:
        earlier, self._view = self._bankroll, self._view._replace(alert=None)
        self._show_words(state)
        is_between_rounds = state.phase is Phase.BETTING and not has_shuffling_machine(state.rules)
        if isinstance(event, Shuffled) and is_between_rounds:
            self.status.show_status((words.shuffling(), False))
        # Only winnings count up: not a refill, nor what is left of a lost bet.
        has_won = state.bankroll > earlier and getattr(event, "net", 0) > 0
        if has_won and not self._sight.reduced_motion:
            ms = min(2.4 * self.director.pace.card_ms, 900)
            self.director.add_effect(self.title.count_up(earlier, ms))

    def _follow_theme(self) -> None:
        """Takes up the theme of the table that has landed."""
        name = self._view.theme_at(self.director.state.rules)
        if (name, self._sight) != self._theme_source and not self.director.busy:
            self._theme_source = name, self._sight
            theme, scale = theme_for(name, self._sight), self._sight.text_scale
            self.appearance = self.appearance._replace(theme=theme, text_scale=scale)
            if self._drawn_for:
                self._lay_out()
                self.update()

    def _refresh(self) -> None:
        self._follow_theme()
        if self._drawn_for:
            self._show_words(self.director.state)
            if not self.director.busy:
                self._offer(self.director.state)

    def _offer(self, state: TableState) -> None:
        self.bar.offer(state, self._view)
        takes_bets = self._view.mode is Mode.PLAY and self._view.controls.instead_of_betting is None
        if state.phase is Phase.BETTING and takes_bets:
            self.circles.offer(state, self.table.arrangement)
        else:
            self.circles.withdraw()

    def _show_words(self, state: TableState) -> None:
        self._bankroll = state.bankroll
        self.title.show_state(state, self._view)
        self.status.show_count(counts(state, system) if (system := self._view.counting) else ())
        self.marks.leave_room_for(self.status.count)
        self.title.leave_room_for(self.status.count, self.marks)
        self._show_status(status_line(state, self._view), state)
        self.dots.setVisible(bool(self._view.score))
        if self._view.score:
            self.dots.show_score(self._view.score)
            self.dots.take_circles_place(self.table.arrangement)

    def _show_status(self, status: Status, state: TableState) -> None:
        """The coach's words go on the felt where there is room, and leave the line to the rest."""
        said = coach_words(self._view)
        rest, is_urgent = status_line(state, self._view._replace(advice=None, remark=None))
        free = self.notice.free_places = self.table.arrangement.for_words[bool(message(state)) :]
        # A warning, or a bet that is being placed, must not be covered.
        is_needed = is_urgent or (state.phase is Phase.BETTING and state.bet_placed)
        if is_needed or not said.headline:
            is_on_felt = self.coach.show_words(said, free)
        else:
            is_on_felt = self._show_coach_anywhere(said, free)
        self.table.hide_printing_under(self.coach.geometry() if is_on_felt else QRect())
        if not is_on_felt:
            shown = status[0].replace(f". {said.reason}", "") if said.reason else status[0]
            self.status.show_status(status, (shown, status[1]))
        elif self.coach.geometry().intersects(self.status.geometry()):
            self.status.show_status(status, ("", False))
        else:
            parts = filter(None, [rest, "" if is_urgent else said.key])
            self.status.show_status(status, (BETWEEN.join(parts), is_urgent))

    def _show_coach_anywhere(self, said: CoachWords, free: list[Rect]) -> bool:
        """Also tries over the circles, and then over the status line but for the count on it."""
        where, line, count = self.table.arrangement, self.frame.status, self.status.count
        has_count = not count.isHidden() and count.y() >= line.top
        over_circles = where.under_hands(line.top, line.right)
        over_line = where.under_hands(line.bottom, count.x() if has_count else line.right)
        # The key goes in the status line, or with the reason if that line is covered.
        with_key = said._replace(reason=f"{said.reason}. {said.key}")
        ways = [(said, [*free, over_circles]), (with_key, [over_line])] * bool(said.key)
        ways.append((said, [*free, over_circles, over_line]))
        if self.frame.text_scale > 1:
            ways.sort(key=lambda way: -self.coach.ease(*way))
        return any(self.coach.show_words(*way) for way in ways)

    def _withdraw(self) -> None:
        self.bar.deactivate()
        self.circles.withdraw()
        self._show_status(status_while_moving(self._view), self.director.state)
