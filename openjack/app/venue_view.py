"""A kiosk's window as its venue has set it up."""

from PySide6.QtCore import QObject, QPoint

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
        self._attracts, self._offset, self._day = True, QPoint(), today()
        self.surround = KioskSurround(window.stage)
        window.place_stage, view.move_picture = self._lay_out, self._move
        engine.kiosk_changed.connect(self._follow)
        view.wake_filter.keyed.connect(lambda: self._stage.show_keys(True))
        self.surround.bar.menu.clicked.connect(window.menu_wanted)

    def refresh(self) -> None:
        self._day = today()
        logo, boards = logo_if_any(self._file.logo), self._boards.boards(self._day)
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
        # Today's board starts afresh at midnight, though nobody comes.
        if self._day != today():
            self.refresh()
        self._lay_out()

    def _lay_out(self) -> None:
        self.surround.lay_out(attracts=self._attracts, offset=self._offset)
