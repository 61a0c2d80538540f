"""The Kiosk page of Options, where a venue sets up its kiosk."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog

from openjack.dialogs.board_editor import BoardEditor
from openjack.dialogs.confirm import Confirm
from openjack.dialogs.dashboard import DashboardScreen
from openjack.dialogs.kiosk_preview import KioskPreview
from openjack.dialogs.message import MessageScreen
from openjack.dialogs.name import NameScreen
from openjack.dialogs.pin import NewPinScreen
from openjack.dialogs.short_game_screens import today
from openjack.session.settings import GENERAL_OPTIONS, Settings
from openjack.session.tables import BUILT_IN
from openjack.session.venue import IDLE_CHOICES, LONGEST_TEXT
from openjack.session.venue_file import VenueFile
from openjack.storage.boards import BoardsFile
from openjack.storage.profiles import NameFault, clean_name
from openjack.text import formats
from openjack.text import kiosk as words
from openjack.text.catalogue import tr
from openjack.text.causes import cause
from openjack.text.options import value_name
from openjack.text.phrases import breakable, shortened
from openjack.widgets import logo
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.containers import Column
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class KioskPage(DashboardScreen):
    """A row for each of the venue's settings, beside a preview. Each change is saved at once."""

    body_width = 1120

    def __init__(self, stage: Stage, folder: Path, settings: Settings) -> None:
        super().__init__(stage, tr("Kiosk"))
        self._file, self._boards, self._settings = VenueFile(folder), BoardsFile(folder), settings
        self.preview, self.note = KioskPreview(), Label("", 14, "muted")
        self.note.least_height = 40
        self._rows, self._purposes = Column(gap=4), dict[QObject, str]()
        self._add_rows()
        start = tr(
            "Start the kiosk with “openjack --kiosk”. It takes these settings for each visitor."
        )
        self.sheet.columns, self.sheet.narrowest = (2,), 290
        self.sheet.add(Column(self.preview, Label(start, 14, "muted")), self._rows)
        self.blocks = [[*filter(None, [self.back])], self._rows.parts]
        self.body.add(self.scroll_area, self.note)
        self.describe(start)

    def focus_first(self) -> None:
        self.stop_at(self._name)
        if trouble := words.file_trouble(self._file):
            self._refuse(trouble)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_venue()

    def eventFilter(self, row: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.note.set_ink("muted")
            self.note.setText(self._purposes[row])
        return False

    def choose_logo(self, path: Path) -> None:
        try:
            logo.keep_logo(logo.read_logo(path), self._file.logo)
        except logo.BadLogo as refusal:
            # Not in the note, which the pointer changes on its way back from the system's dialog.
            self.screen_requested.emit(MessageScreen(self.stage, tr("Logo refused"), str(refusal)))
        except OSError as error:
            self._refuse_to_save(error)
        self._show_venue()

    def _add_rows(self) -> None:
        picture = tr("A PNG or JPEG file of up to {0} MB and {1} pixels a side. A copy is kept.")
        picture = picture.format(logo.MOST_MEGABYTES, formats.number(logo.LONGEST_SIDE))
        self._name = self._add_text("name", tr("Name"), tr("Your venue’s name."))
        self._headline = self._add_text("headline", tr("Headline"), tr("A line under the name."))
        self._logo = self._add(Row(tr("Logo")), picture, self._ask_about_logo)
        themes, tables = list(GENERAL_OPTIONS["theme"]), ["", *(str(each.id) for each in BUILT_IN)]
        purpose = tr("The felt, the rail and the backs of the cards.")
        self._add_choice("theme", tr("Theme"), purpose, themes, partial(value_name, "theme"))
        purpose = tr("Its rules and limits. For a table of your own, choose that in Options.")
        self._add_choice("table", tr("Table"), purpose, tables, words.table_choice)
        purpose = tr("How long with no touch before the attract screen comes back.")
        self._add_choice("idle", tr("Idle time"), purpose, IDLE_CHOICES, words.idle_time)
        purpose = tr("Ten rounds for a place on the boards, which the attract screen shows.")
        switch = partial(value_name, "challenge")
        self._add_choice("challenge", tr("Challenge"), purpose, [False, True], switch)
        self._add(Row(tr("Boards")), tr("Remove an entry, or clear them."), self._edit_boards)
        purpose = tr("Lets staff end a kiosk that has no keyboard.")
        self._pin = self._add(Row(tr("Staff PIN")), purpose, self._ask_for_pin)

    def _add(self, row: Row, purpose: str, press: Callable[[], object] | None = None) -> Row:
        row.usual_height, row.is_quiet, self._purposes[row] = 46, True, purpose
        row.describe(purpose)
        row.installEventFilter(self)
        if press:
            row.clicked.connect(lambda: press())
        self._rows.add(row)
        return row

    def _add_text(self, field: str, label: str, purpose: str) -> Row:
        return self._add(Row(label), purpose, partial(self._ask_for_text, field, label))

    def _add_choice(
        self,
        field: str,
        label: str,
        purpose: str,
        values: Sequence[Any],
        name: Callable[[Any], str],
    ) -> None:
        def get() -> Any:
            return getattr(self._file.venue, field)

        change = partial(self._change, field)
        self._add(ChoiceRow(label, values, name, get, change, wraps=field != "idle"), purpose)

    def _change(self, field: str, value: Any) -> None:
        if self._file.is_newer:
            self._refuse(words.file_trouble(self._file))
            return
        try:
            self._file.save(self._file.venue._replace(**{field: value}))
        except OSError as error:
            self._refuse_to_save(error)
        self._show_venue()

    def _show_venue(self) -> None:
        venue, picture, none = self._file.venue, logo.logo_if_any(self._file.logo), tr("None")
        for row, value in (
            (self._name, shortened(venue.name, 28) or none),
            (self._headline, shortened(venue.headline, 28) or none),
            (self._logo, none if picture is None else tr("Chosen")),
            (self._pin, tr("Set", "a PIN is") if venue.pin else none),
        ):
            row.set_words(row.label, value)
        table = self._settings.table_with(venue.table or self._settings.table)
        self.preview.show_venue(venue, picture, self._boards.boards(today()), table)
        self.update()

    def _refuse(self, reason: str) -> None:
        self.show_refusal(self.note, breakable(reason), lambda: None)

    def _refuse_to_save(self, error: OSError) -> None:
        self._refuse(tr("That could not be saved: {0}").format(cause(error)))

    def _ask_for_text(self, field: str, label: str) -> None:
        def fault_in(text: str) -> NameFault | None:
            return NameFault.TOO_LONG if len(clean_name(text)) > LONGEST_TEXT[field] else None

        offered, longest = getattr(self._file.venue, field), LONGEST_TEXT[field]
        screen = NameScreen(self.stage, label, tr("Save"), "", offered, fault_in, longest)
        screen.field.setAccessibleName(label)
        screen.named.connect(lambda: screen.accept())
        screen.named.connect(lambda text: self._change(field, clean_name(text)))
        self.screen_requested.emit(screen)

    def _ask_for_pin(self) -> None:
        self.screen_requested.emit(NewPinScreen(self.stage, partial(self._change, "pin")))

    def _edit_boards(self) -> None:
        self.screen_requested.emit(BoardEditor(self.stage, self._boards))

    def _ask_about_logo(self) -> None:
        if logo.logo_if_any(self._file.logo) is None:
            self._ask_for_logo()
            return
        question, answers = tr("The kiosk has a logo."), (tr("Remove"), tr("Choose another"))
        self.screen_requested.emit(confirm := Confirm(self.stage, tr("Logo"), question, *answers))
        ways = (lambda: None), self._remove_logo, self._ask_for_logo
        confirm.finished.connect(lambda answer: ways[answer]())

    def _ask_for_logo(self) -> None:
        kinds = f"{tr('Pictures')} (*.png *.jpg *.jpeg);;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self.window(), tr("Logo"), str(Path.home()), kinds)
        # The game may have been closed while the system's dialog was open.
        if name and self.is_open:
            self.choose_logo(Path(name))

    def _remove_logo(self) -> None:
        try:
            self._file.logo.unlink(missing_ok=True)
        except OSError as error:
            self._refuse_to_save(error)
        self._show_venue()
