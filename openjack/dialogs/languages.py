"""The list of languages, for a kiosk's visitor."""

from functools import partial

from PySide6.QtCore import Signal

from openjack.dialogs.rows import RowsScreen
from openjack.text.catalogue import installed, own_name, tr
from openjack.translations import LANGUAGES
from openjack.widgets.stage import Stage


class LanguageList(RowsScreen):
    """A row for each language, under its own name, with a tick on the one in force."""

    chosen = Signal(str)  # Its code.

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, tr("Language"))
        for code in LANGUAGES:
            row = self.add_row(own_name(code))
            row.ticked = code == installed().code
            row.clicked.connect(partial(self._choose, code))

    def focus_first(self) -> None:
        self._select(next((row for row in self.rows if row.ticked), self.rows[0]))

    def _choose(self, code: str) -> None:
        self.chosen.emit(code)
