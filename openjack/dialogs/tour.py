"""The tour's screens: its tables, the briefing before a visit, and a visit's result."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize

from openjack.dialogs.cards import CardsScreen
from openjack.dialogs.report import ReportScreen
from openjack.dialogs.sheet import SheetScreen
from openjack.dialogs.table_details import RuleLine
from openjack.model import Rules
from openjack.session.host import ShortGameEnded
from openjack.session.solver import Worker, changes_for
from openjack.session.tour import Stop, stars_for
from openjack.text import statistics
from openjack.text import tour as words
from openjack.text.catalogue import tr
from openjack.text.phrases import signed
from openjack.text.table import table_name
from openjack.training.short_games import GameMode, ShortGames, stake_at
from openjack.widgets.appearance import Appearance
from openjack.widgets.containers import Grid
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage
from openjack.widgets.stars import Stars
from openjack.widgets.stop_card import StopCard

if TYPE_CHECKING:
    from openjack.training.chart_changes import ChartChange

_NARROWEST, _WIDEST = 115, 196


class TourScreen(CardsScreen):
    """A card for each table. It opens at the one that is being visited, or else is next."""

    note_lines = 2

    def __init__(
        self, stage: Stage, stops: list[Stop], games: ShortGames, visit: Callable[[Stop], object]
    ) -> None:
        super().__init__(stage, tr("Tour"))
        self.describe(words.purpose())
        self.note.setText(words.purpose())
        self.header.add(total := Label(words.stars_so_far(stops), 14, "gold_light"), left=False)
        total.setWordWrap(False)
        cards = {stop.table.id: StopCard(number) for number, stop in enumerate(stops, 1)}
        for before, stop, card in zip([stops[0], *stops], stops, cards.values(), strict=False):
            card.show_stop(stop, words.standing(stop, games.find(GameMode.TOUR, stop.table.id)))
            explain = partial(self.show_note, words.why_closed(stop, before))
            card.clicked.connect(partial(visit, stop) if stop.is_open else explain)
            self.rows.append(card)
            self.place_row(card)
        begun = (cards[each.name] for each in games.unfinished[::-1] if each.name in cards)
        self._first = next(begun, [card for card in cards.values() if not card.dimmed][-1])

    def focus_first(self) -> None:
        self._select(self._first)

    def arrange(self, look: Appearance, room: QSize) -> None:
        # A card's words are as large as it is wide.
        most = room.width() // (look.text_pixels(_WIDEST) - look.scaled(_WIDEST - _NARROWEST))
        across = 5 if most >= 5 else 2 if most >= 2 else 1
        # In a low window, a card that is as wide as that would be too tall to see.
        across = max(across, min(5, round(1.6 * room.width() / room.height())))
        self._grid.columns = (across,)
        self.fit_body(look, room, across * look.text_pixels(_WIDEST))


class Briefing(SheetScreen):
    """What differs at a table, and the plays that change, which fill in when they are known."""

    def __init__(self, stage: Stage, worker: Worker, stop: Stop) -> None:
        super().__init__(stage, table_name(stop.table))
        rules = stop.table.rules
        is_standard = rules == Rules()
        self.add_heading(tr("The rules here") if is_standard else tr("What differs from Standard"))
        lines = (RuleLine(phrase, effect="") for phrase in words.differences(stop.table))
        self.sheet.add(Grid(*lines, narrowest=240, columns=(2,), gap=0))
        self.add_heading(tr("Most of the chart") if is_standard else tr("The plays that change"))
        if is_standard:
            for rule in words.rules_of_thumb():
                self.add_text(rule, size=15)
        else:
            self.plays = self.add_text(tr("Working out the chart…"), size=15)
            worker.ask(changes_for, rules, self._show_changes, self)
        self.add_text(words.terms(stake_at(rules)), "muted", 14)

    def _show_changes(self, changes: "list[ChartChange]") -> None:
        self.plays.setText("\n".join(f"{words.change(each)}." for each in changes))
        self.lay_out()
        self.say(self.plays.text())


class VisitReport(ReportScreen):
    """A visit's stars, beside the chips won or lost, and its mistakes."""

    def __init__(
        self, stage: Stage, stop: Stop, following: Stop | None, ended: ShortGameEnded
    ) -> None:
        super().__init__(stage, table_name(stop.table))
        result, tally = ended.score.result, ended.score.tally
        self.sheet.add(Stars(stars_for(result)))
        self.add_verdict(words.verdict(result, ended.earlier, following))
        figures = {tr("Accuracy"): statistics.accuracy(result), **statistics.right_moves(result)}
        self.add_figures(figures | {tr("Chips"): signed(tally.net)}, tr("Accuracy"))
        self.sheet.add(Label(statistics.luck(tally), 15, "muted"))
        self.add_mistakes(ended.score.mistakes)
