"""What the screen reader is told, and when."""

from PySide6.QtCore import QObject, Signal

from openjack.dialogs.stack import ScreenStack
from openjack.model.events import Event, ShoeChanged, Shuffled
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import TableState
from openjack.scene.director import Director
from openjack.session.messages import Guidance, Message, Recommendation, Verdict
from openjack.session.view import Mode, ViewState
from openjack.text import coaching, spoken
from openjack.text.messages import words_of


class Announcer(QObject):
    """Makes one announcement each time that the table rests, with the coach's words at its end."""

    announced = Signal(str)

    def __init__(self, director: Director, screens: ScreenStack) -> None:
        super().__init__(director)
        self._director, self._screens = director, screens
        self._heard, self._view = director.state, ViewState()
        self._heard_verdict: Verdict | None = None
        self._unsaid_shuffle = ""
        # An announcement that is held back until the coach has finished thinking.
        self._waiting: str | None = None
        director.landed.connect(self._note_event)

    def say(self, text: str) -> None:
        self.announced.emit(text)

    def say_message(self, message: Message) -> None:
        self.say(words_of(message))

    def say_advice(self) -> None:
        self._say_with_coaching("")

    def say_table(self) -> None:
        """Describes the whole table, unless cards are moving: their announcement is on its way."""
        if not self._director.busy:
            self._heard = self._director.state
            self._say_with_coaching(spoken.whole_table(self._heard, self._view))

    def say_changes(self) -> None:
        """Tells what has happened since the last announcement."""
        state = self._director.state
        if not (self._screens.top or self._view.mode is Mode.DEMONSTRATION):
            changes = spoken.announcement(state, self._heard, self._view.mode)
            self._say_with_coaching(spoken.joined(changes, spoken.game_prompt(self._view)))
        self._heard = state

    def follow_table(self, state: TableState, view: ViewState) -> None:
        self._heard, self._view, self._unsaid_shuffle, self._waiting = state, view, "", None

    def follow_view(self, view: ViewState) -> None:
        self._view = view
        if self._waiting is not None and not view.thinking:
            text, self._waiting = self._waiting, None
            # A short game's score may have been worked out since the text was.
            if view.short and (score := spoken.game_prompt(view)) not in text:
                text = spoken.joined(text, score)
            self.say(spoken.joined(text, self._new_verdict(), self._advice()))

    def _say_with_coaching(self, text: str) -> None:
        # One between rounds comes after the result.
        parts = [self._unsaid_shuffle, text][:: -1 if self._director.state.shoe_is_new else 1]
        self._waiting, self._unsaid_shuffle = spoken.joined(*parts), ""
        self.follow_view(self._view)

    def _new_verdict(self) -> str:
        verdict = self._view.remark
        if not isinstance(verdict, Verdict) or verdict is self._heard_verdict:
            return ""
        self._heard_verdict = verdict
        return spoken.sentence(words_of(verdict))

    def _advice(self) -> str:
        match remark := self._view.coach_message:
            case Recommendation(advice, by_shoe):
                return f"{words_of(remark)}. {coaching.spoken_values(advice, by_shoe)}"
            case Guidance():
                return words_of(remark)
        return ""

    def _note_event(self, event: Event, state: TableState) -> None:
        self._waiting = None
        # That a game's first shoe is shuffled is no news, nor that a machine is at work.
        if not (self._heard.hands or state.has_played) or has_shuffling_machine(state.rules):
            return
        if isinstance(event, Shuffled):
            self._unsaid_shuffle = spoken.shuffle(event)
        elif isinstance(event, ShoeChanged):
            self._unsaid_shuffle = spoken.new_shoe(state)
