"""Speaks to the screen reader: once each time that the table comes to rest."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from openjack.app.speech import Speech
from openjack.dialogs.stack import ScreenStack
from openjack.layout.button_rows import UiCommand
from openjack.model.events import Event, Shuffled
from openjack.text import coaching, spoken
from openjack.widgets.stage import Stage

# Given a listener, it calls it with more words for an announcement, at once or soon.
Postscript = Callable[[Callable[[str], None]], None]


class Announcer(QObject):
    announced = Signal(str)

    def __init__(self, stage: Stage, screens: ScreenStack, postscript: Postscript) -> None:
        super().__init__(stage)
        self._stage, self._screens, self._postscript = stage, screens, postscript
        self._speech = Speech(stage.window())
        self._heard = stage.director.state
        self._unsaid_shuffle = ""
        stage.replaced.connect(self._start_afresh)
        stage.director.landed.connect(self._note_shuffle)
        stage.director.rested.connect(self._say_news)
        stage.notice.posted.connect(self.say)
        screens.emptied.connect(self.say_table)
        stage.said.connect(self.say)

    def say(self, text: str) -> None:
        self._speech.say(text)
        self.announced.emit(text)

    def say_table(self) -> None:
        """While cards move it says nothing, since their announcement is about to come."""
        director = self._stage.director
        if not director.busy:
            self._heard = director.state
            table = spoken.whole_table(
                director.state, self._stage.title.text(), replay=self._replaying
            )
            counting = self._stage.status.count.text()
            count = " {}. {}.".format(*coaching.counts(director.state)) if counting else ""
            self._say_with_postscript(table + count)

    @property
    def _replaying(self) -> bool:
        return UiCommand.AGAIN in (self._stage.controls.instead_of_betting or ())

    def _start_afresh(self) -> None:
        self._heard, self._unsaid_shuffle = self._stage.director.state, ""

    def _note_shuffle(self, event: Event) -> None:
        # That a game's first shoe is shuffled is no news.
        if isinstance(event, Shuffled) and self._heard.hands:
            self._unsaid_shuffle = spoken.shuffle(event)

    def _say_with_postscript(self, text: str) -> None:
        text, self._unsaid_shuffle = f"{self._unsaid_shuffle} {text}", ""
        self._postscript(lambda more: self.say(f"{text} {more}".strip()))

    def _say_news(self) -> None:
        state = self._stage.director.state
        if not (self._screens.top or self._stage.controls.unattended):
            self._say_with_postscript(
                spoken.announcement(state, self._heard, replay=self._replaying)
            )
        self._heard = state
