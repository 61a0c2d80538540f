"""A kiosk's window as its venue has set it up."""

from PySide6.QtCore import QFileInfo, QObject, QPoint, QTimer

from openjack.app.engine import Engine
from openjack.app.kiosk_view import KioskView
from openjack.app.window import Window
from openjack.dialogs.short_game_screens import today
from openjack.session.host import KioskState
from openjack.session.venue_file import VenueFile
from openjack.storage.boards import BoardsFile
from openjack.widgets.kiosk_surround import KioskSurround
from openjack.widgets.logo import logo_if_any


class VenueView(QObject):
    """Places the stage in its surround, and shows no key caps until a visitor presses a key."""

    def __init__(
        self, window: Window, engine: Engine, view: KioskView, file: VenueFile, boards: BoardsFile
    ) -> None:
        super().__init__(window)
        self._stage, self._file, self._boards = window.stage, file, boards
        self._engine, self._attracts, self._offset = engine, True, QPoint()
        self._shown: object = None
        self.surround = KioskSurround(window.stage)
        window.place_stage, view.move_picture = self._lay_out, self._move
        engine.kiosk_changed.connect(self._follow)
        view.wake_filter.keyed.connect(lambda: self._stage.show_keys(True))
        engine.welcome_wanted.connect(self.refresh)

    def refresh(self) -> None:
        self._shown = self._sources()
        logo, boards = logo_if_any(self._file.logo), self._boards.boards(today())
        self.surround.show_venue(self._file.venue, logo, boards)
        self._lay_out()

    def _follow(self, state: KioskState) -> None:
        self._attracts = state.demonstrating
        if self._attracts:
            self._stage.show_keys(False)
            self.refresh()
        else:
            self._move(QPoint())

    def _move(self, offset: QPoint) -> None:
        self._offset = offset
        self._lay_out()
        if self._attracts and self._sources() != self._shown:
            # Later, since a round of the demonstration is just beginning.
            QTimer.singleShot(0, self, self._start_afresh)

    def _start_afresh(self) -> None:
        if self._attracts and self._engine.unattended:
            self._engine.unattended.demonstrate()

    def _sources(self) -> object:
        """What the attract screen must follow though nobody comes: the date and the files."""
        files = map(QFileInfo, (self._file.path, self._file.logo, self._boards.path))
        return today(), [(each.size(), each.lastModified()) for each in files]

    def _lay_out(self) -> None:
        self.surround.lay_out(attracts=self._attracts, offset=self._offset)
