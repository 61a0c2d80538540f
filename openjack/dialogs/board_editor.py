"""The operator's list of the challenge's entries, for removing one or all."""

from collections.abc import Callable
from functools import partial

from openjack.dialogs.confirm import Confirm
from openjack.dialogs.rows import RowsScreen
from openjack.dialogs.short_game_screens import today
from openjack.storage.boards import BoardsFile
from openjack.text import kiosk as words
from openjack.text.catalogue import tr
from openjack.widgets.stage import Stage


class BoardEditor(RowsScreen):
    """A row for each entry of either board, best first, after the row that clears them."""

    body_width = 380
    narrowest_column = 290
    note_lines = 2

    def __init__(self, stage: Stage, file: BoardsFile) -> None:
        super().__init__(stage, tr("Boards"))
        self._file = file
        self.scroll_by_dragging()
        self._list()

    def _list(self) -> None:
        self._grid.clear()
        self.rows, boards = [], self._file.boards(today())
        entries = dict.fromkeys((*boards.all_time, *boards.today))
        clear = self.add_row(tr("Clear the boards"))
        clear.dimmed, question = not entries, tr("This removes every entry, for good.")
        if entries:
            clear.clicked.connect(partial(self._ask, question, tr("Clear"), self._file.clear))
        for entry in entries:
            row = self.add_row("  ·  ".join([*words.entry_cells(entry), entry.day]))
            question = tr("This removes {0} from both boards, for good.").format(row.label)
            remove = partial(self._file.remove, entry)
            row.is_quiet = True
            row.clicked.connect(partial(self._ask, question, tr("Remove"), remove))
        self.note.setText(tr("Choose an entry to remove it.") if entries else tr("Nobody yet"))

    def _ask(self, question: str, answer: str, change: Callable[[], None]) -> None:
        self.screen_requested.emit(confirm := Confirm(self.stage, self.heading, question, answer))
        confirm.finished.connect(lambda accepted: self._make(change) if accepted else None)

    def _make(self, change: Callable[[], None]) -> None:
        try:
            change()
        except OSError as error:
            self.show_note(words.boards_unsaved(error))
            return
        self._list()
        self.lay_out()
        self.focus_first()
