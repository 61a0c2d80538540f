"""Save as video: a preview, and the choices of what to make."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, QSize
from PySide6.QtGui import QImageWriter

from openjack.dialogs.screen import Direction, Screen
from openjack.dialogs.video_choices import VideoChoices
from openjack.dialogs.video_export import Exporting
from openjack.dialogs.video_preview import VideoPreview
from openjack.layout.frame import TOUCH_TARGET
from openjack.recording.files import free_dated_path
from openjack.recording.job import ExportJob
from openjack.session.clip.storyboard import length_ms
from openjack.session.solver import Worker
from openjack.session.video import (
    LONGEST_TITLE,
)
from openjack.storage.drafts import write_whole
from openjack.text.catalogue import tr
from openjack.text.causes import cause
from openjack.text.clip import video_summary
from openjack.widgets.appearance import Appearance
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.containers import Column, Grid, Scroll, height_at, scroll_by_dragging
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage

# In pixels: the width from which the preview is beside the choices, and the height for full rows.
_SIDE_BY_SIDE, _ROOMY = 560, 600


class SaveVideo(Screen):
    """Saves what its `choices` say. Jobs belong to `owner`, as a cancelled one outlives this."""

    body_width = 900

    def __init__(
        self, stage: Stage, choices: VideoChoices, folder: Path, worker: Worker, owner: QObject
    ) -> None:
        super().__init__(stage, tr("Save as video"))
        self.choices, self._folder, self._owner = choices, folder, owner
        self.preview, self.note = VideoPreview(worker), Label("", 13.5, "muted")
        self._saves = video, frame = Row(tr("Save video")), Row(tr("Save frame"))
        frame.describe(tr("Saves what the preview shows as a PNG picture."))
        self._scroll = Scroll(choices)
        beside = Column(self._scroll, self.note, Grid(video, frame), gap=4)
        self._halves = Grid(self.preview, beside, narrowest=1)
        self._halves.column_gap = 16
        self.body.add(self._halves)
        scroll_by_dragging(self._scroll)
        self.preview.said.connect(self.say)
        choices.changed.connect(self._show_choices)
        choices.title.returnPressed.connect(self._save_video)
        video.clicked.connect(self._save_video)
        frame.clicked.connect(self._save_frame)
        self._show_choices()

    def focus_first(self) -> None:
        self._saves[0].setFocus()

    def go(self, direction: Direction) -> None:
        focused = self.focusWidget()
        if isinstance(focused, ChoiceRow) and direction in (Direction.LEFT, Direction.RIGHT):
            focused.stepped.emit(1 if direction is Direction.RIGHT else -1)
        else:
            super().go(direction)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """In reading order, and scrolling to what gets the focus."""
        preview, focused = self.preview, self.focusWidget()
        stops = [self.back, preview.play, preview.slider, *self.choices.parts, *self._saves]
        place = stops.index(focused) if focused in stops else 0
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
        self._halves.columns, self.choices.gap = (2 if is_beside else 1,), 8 if is_roomy else 4
        self.choices.title.usual_height = height = 50 if is_roomy else TOUCH_TARGET
        for row in (*self._saves, *self.choices.rows):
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

    def _show_choices(self) -> None:
        choices = self.choices
        options, refusal = choices.as_made, choices.refusal
        self.preview.show_video(choices.run, options._replace(title=options.title[:LONGEST_TITLE]))
        records = [each.record for each in choices.run]
        summary = video_summary(options, len(records), length_ms(records, options))
        if choices.options.title and not options.title:
            summary = tr("Only a clip has a title.")
        if refusal != self.note.text():
            self.say(refusal)
        self.note.set_ink("warning" if refusal else "muted")
        self.note.setText(refusal or summary)

    def _new_file(self, suffix: str, write: Callable[[Path], object]) -> None:
        if refusal := self.choices.refusal:
            self.say(refusal)
            return
        try:
            write(free_dated_path(self._folder, suffix))
        except OSError as error:
            self.stage.notice.post(
                tr("Cannot write to {0}: {1}").format(self._folder, cause(error))
            )

    def _save_video(self) -> None:
        self._new_file(".gif" if self.choices.options.is_gif else ".mp4", self._export)

    def _save_frame(self) -> None:
        self._new_file(".png", self._write_frame)

    def _write_frame(self, path: Path) -> None:
        png, picture = QBuffer(), self.preview.full_picture(QSize(*self.choices.options.size))
        QImageWriter(png, b"png").write(picture)
        write_whole(path, bytes(png.data().data()))
        self.stage.notice.post(tr("The picture is saved as {0}").format(path))

    def _export(self, path: Path) -> None:
        job = ExportJob(self.choices.run, path, self.choices.as_made, self._owner)
        progress = Exporting(self.stage, job)
        self.screen_requested.emit(progress)
        progress.finished.connect(self._close_if_saved)
        job.begin()

    def _close_if_saved(self, saved: int) -> None:
        if saved:
            self.reject()
