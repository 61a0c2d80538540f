"""The choices in Save as video: a title, and a row for each of the others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal

from openjack.recording.job import ThemedRound
from openjack.session.video import (
    GIF_SIDE,
    LANDSCAPE,
    LONGEST_TITLE,
    MOST_GIF_ROUNDS,
    MOST_ROUNDS,
    PORTRAIT,
    SQUARE,
    Style,
    VideoOptions,
    scaled_to,
)
from openjack.storage.profiles import clean_name
from openjack.text import formats
from openjack.text.catalogue import tr
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.containers import Column
from openjack.widgets.text_field import TextField

_CLIP_ONLY = "title", "quiz", "verdicts"


class VideoChoices(Column):
    """The `options`, and a `run` among the rounds, which starts as the one at place `chosen`."""

    changed = Signal(object)  # VideoOptions

    def __init__(self, rounds: Sequence[ThemedRound], chosen: int, options: VideoOptions) -> None:
        super().__init__()
        self._rounds, self.options = rounds, options
        self._first = self._last = chosen
        self.title = TextField(tr("Title"), options.title)
        self.title.setPlaceholderText(tr("Title (optional)"))
        self.title.textEdited.connect(lambda text: self._choose("title", clean_name(text)))
        shapes = {PORTRAIT: tr("Portrait"), LANDSCAPE: tr("Landscape"), SQUARE: tr("Square")}
        switch = {False: tr("Off"), True: tr("On")}
        styles = {Style.CLIP: tr("Clip"), Style.TABLE: tr("Table", "style of video")}
        self.rows = [
            self._option("size", tr("Shape"), shapes),
            self._option("is_gif", tr("Format"), {False: "MP4", True: "GIF"}),
            self._option("quiz", tr("Quiz"), switch),
            self._option("verdicts", tr("Chart’s verdicts"), switch),
            self._end(tr("First round"), lambda: self._first, self._choose_first),
            self._end(tr("Last round"), lambda: self._last, self._choose_last),
            self._option("style", tr("Style"), styles),
        ]
        self.add(self.title, *self.rows)

    @property
    def run(self) -> Sequence[ThemedRound]:
        return self._rounds[self._first : self._last + 1]

    @property
    def as_made(self) -> VideoOptions:
        """The options less what the style has no use for, at the size of the format."""
        options = self.options
        if options.style is Style.TABLE:
            options = VideoOptions(Style.TABLE, options.size, options.is_gif)
        size = scaled_to(options.size, GIF_SIDE) if options.is_gif else options.size
        return options._replace(size=size)

    @property
    def refusal(self) -> str:
        """Why it cannot be made, if it cannot."""
        if len(self.as_made.title) > LONGEST_TITLE:
            return tr("A title can have at most {0} characters.").format(LONGEST_TITLE)
        if self.options.is_gif and len(self.run) > MOST_GIF_ROUNDS:
            return tr("A GIF holds at most {0} rounds.").format(MOST_GIF_ROUNDS)
        return ""

    def _option(self, field: str, label: str, names: dict[Any, str]) -> ChoiceRow:
        def value() -> object:
            return getattr(self.as_made if field in _CLIP_ONLY else self.options, field)

        return ChoiceRow(label, list(names), names.__getitem__, value, partial(self._choose, field))

    def _end(self, label: str, get: Callable[[], int], change: Callable[[int], None]) -> ChoiceRow:
        numbers = [formats.number(each.row.sequence) for each in self._rounds]
        return ChoiceRow(label, range(len(numbers)), numbers.__getitem__, get, change, wraps=False)

    def _choose(self, field: str, value: Any) -> None:
        options = self.options._replace(**{field: value})
        self.options = options._replace(style=Style.CLIP) if field in _CLIP_ONLY else options
        self._refresh()

    def _choose_first(self, place: int) -> None:
        self._first, self._last = place, max(place, min(self._last, place + MOST_ROUNDS - 1))
        self._refresh()

    def _choose_last(self, place: int) -> None:
        self._first, self._last = min(place, max(self._first, place - MOST_ROUNDS + 1)), place
        self._refresh()

    def _refresh(self) -> None:
        for row in self.rows:
            row.refresh()
        self.changed.emit(self.options)
