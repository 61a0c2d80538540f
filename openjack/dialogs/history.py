"""History: every round that has been played, or those of one kind."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from openjack.dialogs.round_list import RoundList
from openjack.dialogs.round_view import RoundView
from openjack.dialogs.screen import Direction, Screen
from openjack.session.grader import Grader
from openjack.session.history import BIGGEST, Filter, Listing
from openjack.storage.codec import RoundRow
from openjack.text.catalogue import tr
from openjack.text.keys import enter_key
from openjack.text.statistics import grading
from openjack.widgets.button import Button
from openjack.widgets.containers import Grid
from openjack.widgets.keyboard import Key, key_of
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class History(Screen):
    """The list of past rounds, from which one is replayed or saved as a video."""

    body_width = 720
    replay_wanted = Signal(object)  # RoundRow
    video_wanted = Signal(int)  # The round's sequence number.

    def __init__(self, stage: Stage, grader: Grader) -> None:
        super().__init__(stage, tr("History"))
        self._grader, self._filter, self._listed_from = grader, Filter.ALL, tuple[object, ...]()
        self.rounds = RoundList(lambda sequence: grader.cache.mistakes_in(sequence), self)
        self.list = RoundView(self.rounds)
        self.filter_row = Row(tr("Show"), arrows=True)
        self.filter_row.usual_height = 44
        self.filter_row.stepped.connect(self._step)
        self.filter_row.clicked.connect(self._cycle)
        empty = Label(_words(Filter.ALL)[2], 17, "muted")
        empty.least_height = 120
        replay = Button(self, tr("Replay"), key=enter_key(), gold=True)
        for signal in (self.list.chosen, self.list.doubleClicked, replay.clicked):
            signal.connect(self._ask_for_replay)
        self._for_a_round = [replay]
        self._buttons = Grid(replay, narrowest=80, gap=10)
        self.body.add(self.filter_row, self.list, empty, self._buttons)
        self._jump, self._is_at_top = Button(self, tr("To end")), True
        self._jump.clicked.connect(lambda: self._show_end(top=not self._is_at_top))
        self.header.add(self._jump, left=False)
        self.list.selectionModel().currentChanged.connect(self._offer_for_round)
        for_rounds = self.filter_row, self.list, self._buttons, self._jump
        for part in [empty] if grader.store.last_sequence else for_rounds:
            part.hide()
        self._show(Filter.ALL)

    def focus_first(self) -> None:
        if self.rounds.listed:
            self.list.setFocus()
        else:
            super().focus_first()

    def offer_video(self) -> None:
        self._for_a_round.append(button := Button(self, tr("Save as video"), key="V"))
        button.clicked.connect(self._ask_for_video)
        self._buttons.add(button)
        self._offer_for_round()

    def offer_export(self, export: Callable[[], object]) -> None:
        button = Button(self, tr("Export"))
        button.clicked.connect(lambda: export())
        self._buttons.add(button)

    def refresh(self) -> None:
        if self._listed_from != self._sources():
            self._show(self._filter)
        elif self._filter is Filter.MISTAKES:
            self._explain()
        self.list.viewport().update()

    def go(self, direction: Direction) -> None:
        if direction in (Direction.LEFT, Direction.RIGHT) and not self._is_on_a_button():
            self._step(1 if direction is Direction.RIGHT else -1)
        else:
            super().go(direction)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Home, Key.Key_End):
            self._show_end(top=event.key() == Key.Key_Home)
            self.focus_first()
        elif key_of(event) == Key.Key_V and not event.isAutoRepeat():
            self._ask_for_video()
        else:
            super().keyPressEvent(event)

    def _is_on_a_button(self) -> bool:
        return self.focusWidget() not in (self.list, self.filter_row)

    def _cycle(self) -> None:
        self._step(-1 if self.filter_row.pressed_left_arrow else 1)

    def _step(self, step: int) -> None:
        filters = list(Filter)
        self._show(filters[(filters.index(self._filter) + step) % len(filters)])
        # With the focus on the row, a screen reader says its new name by itself.
        named = "" if self.filter_row.selected else self.filter_row.text()
        if said := ". ".join(filter(None, [named, self.list.note.text()])):
            self.say(said)

    def _show_end(self, *, top: bool) -> None:
        self.list.show_end(Listing(self._grader.store, self._grader.cache, self._filter), top=top)
        self._is_at_top = top
        self._jump.setText(tr("To end") if top else tr("To top"))
        self._offer_for_round()

    def _offer_for_round(self) -> None:
        for button in self._for_a_round:
            button.dimmed = self._selected() is None
            button.update()

    def _sources(self) -> tuple[object, ...]:
        """What the list would be another for: a salvage, or the end of grading."""
        store, is_graded = self._grader.store, self._grader.behind <= 0
        return store.can_be_read, len(store.lost), self._filter is Filter.MISTAKES and is_graded

    def _show(self, shown: Filter) -> None:
        self._filter = shown
        self.list.setAccessibleName(_words(shown)[1])
        self.list.setAccessibleDescription(tr("Left and Right choose which rounds are shown."))
        self._show_end(top=True)
        self._listed_from = self._sources()
        self._explain()

    def _explain(self) -> None:
        name, _, if_empty = _words(self._filter)
        label, behind = tr("Show"), self._grader.behind
        if self._filter in (Filter.WINS, Filter.LOSSES):
            label = tr("Show the {0}").format(BIGGEST)
        elif self._filter is Filter.MISTAKES and behind > 0:
            label = tr("Still grading")
            if_empty = grading(behind)
        self.filter_row.set_words(label, name)
        self.list.note.setText("" if self.rounds.listed else if_empty)
        self.list.note.setVisible(not self.rounds.listed)

    def _selected(self) -> RoundRow | None:
        place = self.list.currentIndex().row()
        row = self.rounds.listed[place].row if place >= 0 else None
        return row if isinstance(row, RoundRow) else None

    def _ask_for_replay(self) -> None:
        if row := self._selected():
            self.replay_wanted.emit(row)

    def _ask_for_video(self) -> None:
        if row := self._selected():
            self.video_wanted.emit(row.sequence)


def _words(shown: Filter) -> tuple[str, str, str]:
    """A filter's name, what its list is, and what to say if that is empty."""
    newest, biggest = tr("Rounds, newest first"), tr("Up to {0} rounds, biggest first")
    return {
        Filter.ALL: (tr("All rounds"), newest, tr("Rounds appear here as you play them.")),
        Filter.MISTAKES: (tr("Mistakes"), newest, tr("You have made no mistakes.")),
        Filter.BLACKJACKS: (tr("Blackjacks"), newest, tr("You have had no blackjack yet.")),
        Filter.SPLITS: (tr("Splits"), newest, tr("You have not split a pair yet.")),
        Filter.WINS: (tr("Biggest wins"), biggest.format(BIGGEST), tr("You have no win yet.")),
        Filter.LOSSES: (tr("Biggest losses"), biggest.format(BIGGEST), tr("You have no loss yet.")),
    }[shown]
