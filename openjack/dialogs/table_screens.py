"""Opens the screens of the tables, and does what they ask: sitting down, copying and deleting."""

from collections.abc import Callable
from functools import partial

from openjack.dialogs.stack import ScreenStack
from openjack.model.table_state import Phase
from openjack.session.settings import Settings, TooManyTables
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.text.catalogue import tr
from openjack.widgets.stage import Stage


class TableScreens:
    """The controller of Tables, a table's details and the editor, each imported when opened."""

    def __init__(
        self, stage: Stage, screens: ScreenStack, sessions: SessionSwitcher, worker: Worker
    ) -> None:
        self.stage, self.settings, self.worker = stage, sessions.settings, worker
        self._screens, self._sessions, self._play = screens, sessions, sessions.play

    def open_tables(self) -> None:
        from openjack.dialogs.tables import TableList

        self._screens.push(TableList(self))

    def open_details(self, id: str) -> None:
        from openjack.dialogs.table_details import TableDetails

        self._screens.push(TableDetails(self, self.settings.current.table_with(id)))

    def open_editor(self, id: str) -> None:
        """Opens the editor in place of any table's details, and this one's when it closes."""
        from openjack.dialogs.table_editor import TableEditor

        self._close_details()
        self._screens.push(editor := TableEditor(self, id))
        # After the stack has heard that it is closed.
        editor.finished.connect(lambda: self.open_details(id))

    def choose(self, id: str) -> None:
        """Changes to the table, and leaves the screens as they are."""
        self._sessions.leave_short_game()
        self.apply(self.settings.current.changed("table", id))

    def sit_down(self, id: str) -> None:
        self.apply(self.settings.current.changed("table", id), self._go_to_table)

    def copy(self, id: str) -> None:
        from openjack.text.tables import too_many

        settings = self.settings.current
        try:
            copy = settings.new_copy(settings.table_with(id))
        except TooManyTables:
            self.stage.notice.post(too_many())
            return
        self.settings.apply(settings.with_copy(copy))
        self.open_editor(copy.id)

    def delete(self, id: str) -> None:
        from openjack.dialogs.confirm import Confirm

        settings = self.settings.current
        question = tr("This deletes {0}. The rounds that you played there stay in History.")
        question = question.format(settings.table_with(id).name)
        if settings.table == id:
            question += " " + tr("You will move to the Standard table.")
        confirm = Confirm(self.stage, tr("Delete table?"), question, tr("Delete"))
        self._screens.push(confirm)
        delete = partial(self.apply, settings.without_copy(id), self._close_details)
        confirm.finished.connect(lambda accepted: delete() if accepted else None)

    def apply(self, wanted: Settings, then: Callable[[], object] = lambda: None) -> None:
        """Applies the settings, but first asks if they raise the minimum bet beyond the chips."""
        from openjack.dialogs.confirm import Confirm
        from openjack.text.tables import short_of_chips

        def go_on() -> None:
            self.settings.apply(wanted)
            then()

        def start_again() -> None:
            self._play.new_game(partial(self.settings.apply, wanted))
            then()

        table, bankroll = wanted.chosen_table, self._play.game.bankroll
        is_raised = table.rules.min_bet > self.settings.current.rules.min_bet
        if not (self._play.can_resume and is_raised and table.needs_more_than(bankroll)):
            go_on()
            return
        # A round is settled before its last cards have landed.
        self.stage.director.finish()
        question = short_of_chips(table, bankroll, in_round=self._in_round)
        heading, answers = tr("Start a new game?"), (tr("New Game"), tr("Keep game"))
        self._screens.push(confirm := Confirm(self.stage, heading, question, *answers))
        confirm.finished.connect(lambda answer: (start_again, go_on)[answer - 1]() if answer else 0)

    @property
    def _in_round(self) -> bool:
        return self._play.state.phase is not Phase.BETTING

    def _go_to_table(self) -> None:
        from openjack.text.tables import company_to_come, moving_to

        self._sessions.leave_short_game()
        self._screens.clear()
        state, table = self._play.state, self.settings.current.chosen_table
        if self._in_round and state.rules != table.rules:
            self.stage.notice.post(moving_to(table))
        elif self._in_round and state.company != table.company:
            self.stage.notice.post(company_to_come(table))

    def _close_details(self) -> None:
        from openjack.dialogs.table_details import TableDetails

        if isinstance(self._screens.top, TableDetails):
            self._screens.top.reject()
