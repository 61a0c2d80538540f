"""Options: the table and its main house rules, pace, volume, the coach, language and sight."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPoint

from openjack.dialogs.values import ValuesScreen
from openjack.model import Rules
from openjack.session.settings import ACCESS_OPTIONS, MAIN_RULES, TooManyTables
from openjack.session.settings_manager import SettingsManager
from openjack.session.solver import Worker
from openjack.text import tables as words
from openjack.text.catalogue import tr
from openjack.text.table import table_name
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class Options(ValuesScreen):
    """A row for each setting that can be changed. A kiosk's has no pages to open."""

    most_columns = 3

    def __init__(
        self,
        stage: Stage,
        settings: SettingsManager,
        worker: Worker,
        open_tables: Callable[[], object] | None,
        open_kiosk_page: Callable[[], object] | None,
    ) -> None:
        super().__init__(stage, tr("Options"), worker)
        self._settings = settings
        self._table_row = None
        # A named table, and the copy that a change here made of it.
        self._original = self._copy = settings.current.chosen_table
        if open_tables:
            purpose = tr("Choose another table, or make one with any rules and limits.")
            self._table_row = self.add_explained(tr("Table"), purpose)
            self._table_row.clicked.connect(open_tables)
        for heading, options in (
            (tr("House rules"), MAIN_RULES),
            (tr("Look and sound"), ("theme", "pace", "volume")),
            (tr("Coaching"), ("coach", "advice", "count", "casino")),
            (tr("Language and sight"), ACCESS_OPTIONS),
        ):
            if offered := [each for each in options if len(settings.choices(each)) > 1]:
                self.add_group(heading)
            for option in offered:
                self.add_option(option)
        if open_kiosk_page:
            self.add_group(tr("For venues"))
            purpose = tr("Set up an unattended table, with a venue’s name on it.")
            self.add_explained(tr("Kiosk"), purpose).clicked.connect(open_kiosk_page)
        self.refresh()

    def take_place_of(self, old: "Options") -> None:
        """Selects the row that it had selected, as far down the window as it was."""
        if isinstance(was := old.focusWidget(), Row):
            row = self.rows[old.rows.index(was)]
            row.setFocus()
            self.explain()
            bar, corner = self.scroll_area.bar, QPoint()
            bar.setValue(bar.value() + row.mapTo(self, corner).y() - was.mapTo(old, corner).y())

    @property
    def rules(self) -> Rules:
        return self._settings.current.rules

    def value(self, option: str) -> Any:
        return self._settings.current.value(option)

    def choices(self, option: str) -> list[Any]:
        return super().choices(option) if option in MAIN_RULES else self._settings.choices(option)

    def change(self, option: str, value: Any) -> None:
        table = self._settings.current.chosen_table
        try:
            self._settings.change(option, value)
        except TooManyTables:
            self.show_note(words.too_many())
        if (chosen := self._settings.current.chosen_table).id != table.id:
            self._original, self._copy = table, chosen
            self.show_note(words.copied(table, chosen))
        elif chosen != self._original and chosen == self._copy._replace(rules=self._original.rules):
            without = self._settings.current.without_copy(chosen.id)
            self._settings.apply(without.changed("table", self._original.id))

    def refresh(self) -> None:
        if self._table_row:
            self._table_row.set_words(tr("Table"), table_name(self._settings.current.chosen_table))
        super().refresh()
