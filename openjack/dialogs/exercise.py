"""An exercise of the counting course, or a count that is asked at the table."""

import math
from functools import partial
from time import monotonic

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from openjack.dialogs.count_review import CountReview
from openjack.dialogs.screen import Screen
from openjack.model import Action
from openjack.session.view import Score
from openjack.text import exercise as words
from openjack.text.catalogue import tr
from openjack.text.exhibits import Exhibit
from openjack.text.keys import ACTION_KEYS
from openjack.text.numbers import typed_count
from openjack.text.phrases import signed_count
from openjack.text.spoken import joined, sentence
from openjack.training.course import Course, Step
from openjack.training.exercise import Exercise, Hands, Reply
from openjack.widgets.answer_dots import AnswerDots
from openjack.widgets.appearance import Appearance
from openjack.widgets.button import Button
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.containers import Column, Grid, Scroll
from openjack.widgets.keyboard import key_of
from openjack.widgets.keypad import Keypad
from openjack.widgets.labels import Ink, Label
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField
from openjack.widgets.timers import one_shot_timer

_READY_MS = 1200
_PICTURE_HEIGHTS = (290, 240, 200, 170, 145, 125, 105)


class ExerciseScreen(Screen):
    """Shows any cards to count, at `speed` a second or else at each press, and then asks.

    A correction stays until the right choice is made, or Continue is pressed. Its parts keep
    their places throughout, so that nothing moves under a finger.
    """

    ended = Signal()
    answered = Signal(object)  # Reply | None

    def __init__(
        self, stage: Stage, heading: str, course: Course, step: Step, exercise: Exercise, speed: int
    ) -> None:
        super().__init__(stage, heading)
        self.describe("")
        self._course, self._step, self.exercise, self._speed = course, step, exercise, speed
        self.question = first = exercise.questions[0]
        self._flashes: list[Hands] = []
        self._is_counting = self._is_correcting = False
        self._began = 0.0
        self._timer = one_shot_timer(self, self._flash, precise=True)
        self.dots, self.picture = AnswerDots(), CardsPicture()
        self.prompt = Label("", 17, bold=True)
        self.prompt.least_height = 48
        self.field = TextField(tr("Answer"))
        self.field.usual_height = 44
        self.field.setPlaceholderText(tr("Press one, or type it") if first.choices else "")
        self.field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self.field.returnPressed.connect(self._go_on)
        self._main, self._other = Button(self, "", gold=True), Button(self, "")
        self._main.clicked.connect(self._go_on)
        self._other.clicked.connect(self._give_up_or_review)
        self._keypad = Keypad(self.field, [*"1234567890−+½", ""], narrowest=25)
        self._choices = Grid(narrowest=49, gap=4)
        for place in range(len(first.choices)):
            self._choices.add(button := Button(self, "", repeats=True))
            button.clicked.connect(partial(self._choose, place))
        self._choices.columns = [math.ceil(len(first.choices) / rows) or 1 for rows in (1, 2, 3)]
        entry = Grid(self.field, self._main, self._other, narrowest=40, gap=4)
        self._shown = Column(self.dots, self.picture, gap=4)
        self._asked = Column(self.prompt, entry, self._choices, self._keypad, gap=4)
        self._halves = Grid(self._shown, self._asked, narrowest=1, gap=4)
        self.body.add(Scroll(self._halves))
        for part in (self._main, self._other, self._keypad):
            part.setVisible(not first.choices)
        self._choices.setVisible(bool(first.choices))
        entry.setVisible(not first.play)
        self._shown.setVisible(len(exercise.questions) > 1)
        self._show_score()

    def focus_first(self) -> None:
        self._begin_question("")

    def focus_again(self, earlier: QWidget | None) -> None:
        self.field.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_counting and self._speed:
            self._timer.start(_READY_MS)

    def arrange(self, look: Appearance, room: QSize) -> None:
        """Takes the largest picture that needs no scrolling: over the question, or beside it."""
        is_low = room.width() > 1.6 * room.height() and room.height() < look.scaled(440)
        across = 2 if is_low and not self._shown.isHidden() else 1
        self._halves.columns, self._keypad.columns = (across,), (7, 5)[across - 1 :]
        self._halves.column_gap = 8
        for height in _PICTURE_HEIGHTS:
            self.picture.usual_height = height
            if self.fit_body(
                look, room, look.text_pixels(420 if self._shown.isHidden() else 600 * across)
            ):
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        for place, choice in enumerate(self.question.choices):
            if isinstance(choice, Action) and key_of(event) == ord(ACTION_KEYS[choice]):
                if not event.isAutoRepeat():
                    self._choose(place)
                return
        super().keyPressEvent(event)

    @property
    def _buttons(self) -> list[Button]:
        return self._choices.findChildren(Button)

    def _begin_question(self, praise: str) -> None:
        self.question = question = self.exercise.questions[len(self.exercise.replies)]
        self._flashes, self._is_correcting, self._began = list(question.flashes), False, monotonic()
        if not self._flashes:
            self._ask(praise)
            return
        self._is_counting = True
        self.picture.show_exhibits([Exhibit(cards=(None,))])
        start = tr("Count on from {0}.").format(signed_count(question.given))
        self._tell(joined(praise, start, "" if self._speed else tr("Press Next to go on.")))
        self._offer(tr("Next"), "")
        if self._speed:
            self._began += _READY_MS / 1000
            self._timer.start(_READY_MS)

    def _flash(self) -> None:
        """Shows the next cards. Each is painted at once, so that a late timer can drop none."""
        if not self._flashes:
            self._timer.stop()
            self._ask("")
            return
        hands = self._flashes.pop(0)
        if self._speed:
            self._timer.start(round(1000 * sum(map(len, hands)) / self._speed))
        self.picture.show_exhibits(words.facing(hands))
        self.picture.repaint()
        self.say(self.picture.text())
        if not self._flashes:
            self._offer(tr("Next"), "")  # A quick counter may begin to type.

    def _ask(self, praise: str) -> None:
        question, self._is_counting = self.question, False
        self.picture.show_exhibits(words.exhibits(self._step, question, self._course))
        for button, choice in zip(self._buttons, question.choices, strict=True):
            button.setText(words.reply_name(self._step, question, choice))
            button.key = ACTION_KEYS[choice] if isinstance(choice, Action) else ""
        asking = words.asking(self._step, question)
        keys = (tr("{0}: {1}.").format(each.key, each.text()) for each in self._buttons if each.key)
        self._tell(asking, joined(praise, self.picture.text(), asking, *keys))
        self._offer(tr("Answer"), tr("Don’t know"))

    def _offer(self, main: str, other: str) -> None:
        """Names the two buttons, and readies the field and the keys for what is wanted now."""
        is_typing = not self._flashes and (not self._is_correcting or bool(self.question.choices))
        self._main.setText(main)
        # Next may be pressed quickly, but a double click on Answer must not pass a correction.
        self._main.repeats = self._is_counting
        self._other.setText(other or tr("Don’t know"))
        self._other.setEnabled(bool(other))
        self._other.dimmed = not other
        self.field.setReadOnly(not is_typing)
        self._keypad.setEnabled(is_typing)
        for key in self._keypad.findChildren(Button):
            key.dimmed = not is_typing
        for button, choice in zip(self._buttons, self.question.choices, strict=True):
            button.ticked = self._is_correcting and choice == self.question.answer
        if not self.question.play:
            self.field.setFocus()
        elif self.focusWidget() not in self._buttons:
            self.setFocus()
        self._asked.update()

    def _tell(self, text: str, spoken: str = "", ink: Ink = "ivory") -> None:
        self.prompt.set_ink(ink)
        self.prompt.setText(text)
        self.lay_out()
        self.say(spoken or text)

    def _go_on(self) -> None:
        if self._is_counting:
            self._began = min(self._began, monotonic())
            self._flash()
        if self._is_counting:
            return
        if self._is_correcting and not self.question.choices:
            self._next("")
        elif (count := typed_count(self.field.text())) is not None:
            self._reply(count)
        elif self.field.text().strip():
            self._tell(tr("Type a number, such as 3, −3 or 2.5."), ink="warning")
            self.field.selectAll()

    def _choose(self, place: int) -> None:
        self._reply(self.question.choices[place])

    def _give_up_or_review(self) -> None:
        if self._is_correcting:
            self.screen_requested.emit(CountReview(self.stage, self._course.system, self.question))
        else:
            self._reply(None)

    def _reply(self, reply: Reply | None) -> None:
        question, is_right = self.question, reply == self.question.answer
        self.field.clear()
        if not self._is_correcting:
            self.exercise.seconds += monotonic() - self._began
            self.exercise.replies.append(reply)
            self._show_score()
            self.answered.emit(reply)
        if is_right:
            self._next("" if self._is_correcting else sentence(tr("Right", "a correct answer")))
            return
        self._is_correcting = True
        correction = words.miss(self._step, question, reply, self._course)
        if question.choices:
            correction = tr("{0}. Choose it to go on").format(correction)
        self._offer(tr("Continue"), tr("Card by card") if question.counted else "")
        self._tell(correction, ink="warning")

    def _next(self, praise: str) -> None:
        if self.exercise.is_over:
            self.accept()
            self.ended.emit()
        else:
            self._begin_question(praise)

    def _show_score(self) -> None:
        questions, replies = self.exercise.questions, self.exercise.replies
        answers = (reply == each.answer for each, reply in zip(questions, replies, strict=False))
        self.dots.show_score(Score(tuple(answers), len(questions)))
