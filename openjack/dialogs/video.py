"""Save as video: a preview, and the choices of what to make."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QObject, QSize, Signal
from PySide6.QtWidgets import QWidget

from openjack.dialogs.screen import Direction, Screen
from openjack.dialogs.video_export import Exporting
from openjack.dialogs.video_preview import VideoPreview
from openjack.layout.frame import TOUCH_TARGET
from openjack.recording.files import free_dated_path
from openjack.recording.job import ExportJob, ThemedRound
from openjack.session.solver import Worker
from openjack.session.storyboard import length_ms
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
from openjack.storage.drafts import write_whole
from openjack.storage.profiles import clean_name
from openjack.text.catalogue import tr
from openjack.text.clip import video_summary
from openjack.widgets.appearance import Appearance
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.containers import Column, Grid, Scroll, height_at, scroll_by_dragging
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField

_CLIP_ONLY = "title", "quiz", "verdicts"
# In pixels: the width from which the preview is beside the choices, and the height for full rows.
_SIDE_BY_SIDE, _ROOMY = 560, 600


class SaveVideo(Screen):
    """Starts a video of the round `chosen`, or of a run among the `rounds`.

    Jobs belong to `owner`, since a cancelled one outlives its screen.
    """

    body_width = 900
    options_changed = Signal(object)  # VideoOptions

    def __init__(
        self,
        stage: Stage,
        rounds: Sequence[ThemedRound],
        chosen: int,
        options: VideoOptions,
        folder: Path,
        worker: Worker,
        owner: QObject,
    ) -> None:
        super().__init__(stage, tr("Save as video"))
        self._rounds, self._options, self._folder, self._owner = rounds, options, folder, owner
        self._first = self._last = chosen
        self.preview, self.note = VideoPreview(worker), Label("", 13.5, "muted")
        self.title = TextField(tr("Title"), options.title)
        self.title.setPlaceholderText(tr("Title (optional)"))
        self._rows = self._choices()
        self._save, self._save_picture = Row(tr("Save video")), Row(tr("Save frame"))
        self._save_picture.describe(tr("Saves what the preview shows as a PNG picture."))
        self._list = Column(self.title, *self._rows.values())
        self._scroll = Scroll(self._list)
        choices = Column(self._scroll, self.note, Grid(self._save, self._save_picture), gap=4)
        self._halves = Grid(self.preview, choices, gap=6)
        self._halves.column_gap, self._halves.narrowest = 16, 1
        self.body.add(self._halves)
        scroll_by_dragging(self._scroll)
        self.preview.said.connect(self.say)
        self.title.textEdited.connect(lambda text: self._choose("title", clean_name(text)))
        self.title.returnPressed.connect(self._save_video)
        self._save.clicked.connect(self._save_video)
        self._save_picture.clicked.connect(self._save_frame)
        self._show_choices()

    def focus_first(self) -> None:
        self._save.setFocus()

    def go(self, direction: Direction) -> None:
        focused, step = (
            self.focusWidget(),
            1 if direction in (Direction.DOWN, Direction.RIGHT) else -1,
        )
        if isinstance(focused, ChoiceRow) and direction in (Direction.LEFT, Direction.RIGHT):
            focused.stepped.emit(step)
        else:
            super().go(direction)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        stops: list[QWidget | None] = [
            self.back,
            self.preview.play,
            self.preview.slider,
            self.title,
        ]
        stops += [*self._rows.values(), self._save, self._save_picture]
        place = stops.index(self.focusWidget()) if self.focusWidget() in stops else 0
        if stop := stops[(place + (1 if forwards else -1)) % len(stops)]:
            stop.setFocus()
            self._scroll.ensureWidgetVisible(stop, 0, stop.height())
        return True

    def lay_out(self) -> None:
        super().lay_out()
        if focused := self.focusWidget():
            self._scroll.ensureWidgetVisible(focused, 0, 0)

    def arrange(self, look: Appearance, room: QSize) -> None:
        """The preview has the height of the choices if it is beside them, or else what is left."""
        is_beside = room.width() >= max(look.text_pixels(_SIDE_BY_SIDE), room.height())
        is_roomy = is_beside and room.height() >= look.text_pixels(_ROOMY)
        self._halves.columns, self._list.gap = (2 if is_beside else 1,), 8 if is_roomy else 4
        self.title.usual_height = height = 50 if is_roomy else TOUCH_TARGET
        for row in (self._save, self._save_picture, *self._rows.values()):
            row.usual_height = height
        width = look.text_pixels(self.body_width if is_beside else _SIDE_BY_SIDE)
        self.preview.picture.setFixedHeight(0)
        self.fit_body(look, room, width)
        body = self.body.width()
        spare = room.height() + 2 * self.body.contentsMargins().top() - height_at(self.body, body)
        if is_beside:
            choices, controls = (height_at(half, body // 2) for half in self._halves.parts[::-1])
            height = choices - controls + min(0, spare)
        else:
            height = min(max(spare, room.height() // 4), body)
        self.preview.picture.setFixedHeight(max(1, height))
        self.fit_body(look, room, width)

    def _choices(self) -> dict[str, ChoiceRow]:
        shapes = {PORTRAIT: tr("Portrait"), LANDSCAPE: tr("Landscape"), SQUARE: tr("Square")}
        switch = {False: tr("Off"), True: tr("On")}
        styles = {Style.CLIP: tr("Clip"), Style.TABLE: tr("Table", "style of video")}
        return {
            "size": self._option("size", tr("Shape"), shapes),
            "is_gif": self._option("is_gif", tr("Format"), {False: "MP4", True: "GIF"}),
            "quiz": self._option("quiz", tr("Quiz"), switch),
            "verdicts": self._option("verdicts", tr("Chart’s verdicts"), switch),
            "first": self._end(tr("First round"), lambda: self._first, self._choose_first),
            "last": self._end(tr("Last round"), lambda: self._last, self._choose_last),
            "style": self._option("style", tr("Style"), styles),
        }

    def _option(self, field: str, label: str, names: dict[Any, str]) -> ChoiceRow:
        def value() -> object:
            return (
                getattr(self._as_made(), field)
                if field in _CLIP_ONLY
                else getattr(self._options, field)
            )

        return ChoiceRow(label, list(names), names.__getitem__, value, partial(self._choose, field))

    def _end(
        self, label: str, place: Callable[[], int], choose: Callable[[int], None]
    ) -> ChoiceRow:
        def name(place: int) -> str:
            return f"{self._rounds[place].row.sequence:,}"

        return ChoiceRow(label, range(len(self._rounds)), name, place, choose, wraps=False)

    def _choose(self, field: str, value: Any) -> None:
        self._options = self._options._replace(**{field: value})
        if field in _CLIP_ONLY:
            self._options = self._options._replace(style=Style.CLIP)
        self.options_changed.emit(self._options)
        self._show_choices()

    def _choose_first(self, place: int) -> None:
        self._first, self._last = place, max(place, min(self._last, place + MOST_ROUNDS - 1))
        self._show_choices()

    def _choose_last(self, place: int) -> None:
        self._first, self._last = min(place, max(self._first, place - MOST_ROUNDS + 1)), place
        self._show_choices()

    @property
    def _run(self) -> Sequence[ThemedRound]:
        return self._rounds[self._first : self._last + 1]

    def _as_made(self) -> VideoOptions:
        """The options less what the style has no use for, at the size of the format."""
        options = self._options
        if options.style is Style.TABLE:
            options = VideoOptions(Style.TABLE, options.size, options.is_gif)
        return (
            options._replace(size=scaled_to(options.size, GIF_SIDE)) if options.is_gif else options
        )

    def _refusal(self) -> str:
        if len(self._as_made().title) > LONGEST_TITLE:
            return tr("A title can have at most {0} characters.").format(LONGEST_TITLE)
        if self._options.is_gif and len(self._run) > MOST_GIF_ROUNDS:
            return tr("A GIF holds at most {0} rounds.").format(MOST_GIF_ROUNDS)
        return ""

    def _show_choices(self) -> None:
        options, refusal = self._as_made(), self._refusal()
        for row in self._rows.values():
            row.refresh()
        self.preview.show_video(self._run, options._replace(title=options.title[:LONGEST_TITLE]))
        records = [each.record for each in self._run]
        summary = video_summary(options, len(records), length_ms(records, options))
        if self._options.title and not options.title:
            summary = tr("Only a clip has a title.")
        if refusal != self.note.text():
            self.say(refusal)
        self.note.set_ink("warning" if refusal else "muted")
        self.note.setText(refusal or summary)

    def _new_file(self, suffix: str, write: Callable[[Path], object]) -> None:
        if refusal := self._refusal():
            self.say(refusal)
            return
        try:
            write(free_dated_path(self._folder, suffix))
        except OSError as error:
            self.stage.notice.post(
                tr("Cannot write to {0}: {1}").format(self._folder, error.strerror)
            )

    def _save_video(self) -> None:
        self._new_file(".gif" if self._options.is_gif else ".mp4", self._export)

    def _save_frame(self) -> None:
        self._new_file(".png", self._write_frame)

    def _write_frame(self, path: Path) -> None:
        png = QBuffer()
        self.preview.full_picture(QSize(*self._options.size)).save(png, "PNG")  # type: ignore[call-overload]
        write_whole(path, bytes(png.data().data()))
        self.stage.notice.post(tr("The picture is saved as {0}").format(path))

    def _export(self, path: Path) -> None:
        job = ExportJob(self._run, path, self._as_made(), self._owner)
        progress = Exporting(self.stage, job)
        self.screen_requested.emit(progress)
        progress.finished.connect(self._close_if_saved)
        job.begin()

    def _close_if_saved(self, saved: int) -> None:
        if saved:
            self.reject()
