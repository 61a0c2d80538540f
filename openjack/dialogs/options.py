"""Options: the table, its house rules and their edge, pace, volume and the coach."""

from functools import partial

from PySide6.QtCore import QEvent, QObject

from openjack.dialogs.confirm import Confirm
from openjack.dialogs.rows import RowsScreen
from openjack.model import Rules
from openjack.model.rules import fresh_bankroll
from openjack.model.table_state import Phase
from openjack.scene.typeface import RIGHT
from openjack.session.settings import RULE_OPTIONS, Settings
from openjack.session.settings_manager import SettingsManager
from openjack.session.solver import Worker, edge_for
from openjack.text.catalogue import tr
from openjack.text.coaching import edge_sentence, percent
from openjack.text.options import described, value_name
from openjack.text.phrases import chips
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage

_SHOWN = ("table", *RULE_OPTIONS, "pace", "volume", "coach", "advice", "count")


class Options(RowsScreen):
    """A row for each setting, and the house edge of the rules that are chosen."""

    body_width = 460
    narrowest_column = 290
    note_lines = 2

    def __init__(self, stage: Stage, settings: SettingsManager, solver: Worker) -> None:
        super().__init__(stage, tr("Options"))
        self.describe("")  # The rows tell all that the labels show.
        self._settings, self._solver = settings, solver
        self.edge = Label("", 13, "gold_light", bold=True, align=RIGHT)
        self.edge.setWordWrap(False)
        self.header.add(self.edge, left=False)
        self._rules: Rules | None = None
        self._last_edge: float | None = None
        self._options: dict[Row, str] = {}
        for option in (each for each in _SHOWN if len(settings.choices(each)) > 1):
            row = self.add_row(described(option).name, arrows=True)
            self._options[row] = option
            row.describe(described(option).purpose)
            row.clicked.connect(partial(self._cycle, row))
            row.stepped.connect(partial(self._step, row))
            row.installEventFilter(self)
        self.refresh()

    def eventFilter(self, row: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._explain()
        return False

    def focus_first(self) -> None:
        super().focus_first()
        self._explain()

    def _cycle(self, row: Row) -> None:
        self._step(row, -1 if row.pressed_left_arrow else 1, around=not row.pressed_left_arrow)

    def _step(self, row: Row, step: int, around: bool = False) -> None:
        option, settings = self._options[row], self._settings.current
        values = self._settings.choices(option)
        place = values.index(settings.value(option)) + step
        # An arrow held on the volume must not leap from silent to loudest.
        if option == "volume" and not around:
            place = min(max(place, 0), len(values) - 1)
        wanted = settings.changed(option, values[place % len(values)])
        if warning := self._warning(wanted):
            question = Confirm(self.stage, tr("Change table?"), warning, tr("Change table"))
            question.accepted.connect(partial(self._settings.apply, wanted))
            self.screen_requested.emit(question)
        else:
            self._settings.apply(wanted)

    def _warning(self, wanted: Settings) -> str:
        state, rules = self.stage.director.state, wanted.rules
        if wanted.table is self._settings.current.table or state.bankroll >= rules.min_bet:
            return ""
        if state.phase is Phase.BETTING:
            warning = tr("That table’s minimum bet is {0}. Your bankroll will be reset to {1}.")
        else:
            warning = tr(
                "That table’s minimum bet is {0}. If this round leaves you less, your bankroll "
                "will be reset to {1}."
            )
        return warning.format(chips(rules.min_bet), chips(fresh_bankroll(rules)))

    def _pending(self) -> str:
        row = self.selected_row
        is_rule = row is not None and self._options[row] in ("table", *RULE_OPTIONS)
        if is_rule and self.stage.director.state.phase is not Phase.BETTING:
            return tr("A round is in play: changes apply from the next one.")
        return ""

    def refresh(self) -> None:
        for row, option in self._options.items():
            row.set_words(row.label, value_name(option, self._settings.current.value(option)))
        self._explain()
        if self._rules != (rules := self._settings.current.rules):
            self._rules = rules
            self.edge.setText(tr("House edge") + "\n…")
            self._solver.ask(self._edge_if_wanted, rules, partial(self._show_edge, rules), self)

    def _edge_if_wanted(self, rules: Rules) -> float | None:
        """The edge, on the solver's thread, or None if a held key has already moved on."""
        return edge_for(rules) if rules == self._rules else None

    def _show_edge(self, rules: Rules, edge: float | None) -> None:
        if edge is None or rules != self._rules:
            return
        last, self._last_edge = self._last_edge, edge
        change = "" if last is None else f" ({percent(edge - last, sign=True)})"
        self.edge.setText(f"{tr('House edge')}\n{percent(edge)}{change}")
        # The row's new value is in its name, which a screen reader says by itself.
        self.say(f"{edge_sentence(edge)}. {self._pending()}".strip())

    def _explain(self) -> None:
        if row := self.selected_row:
            self.note.set_ink("gold_light" if self._pending() else "muted")
            self.note.setText(self._pending() or described(self._options[row]).purpose)
