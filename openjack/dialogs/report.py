"""The base of the screens that report on some rounds."""

from collections.abc import Sequence

from openjack.coach.strategy import Mistake
from openjack.dialogs.sheet import SheetScreen
from openjack.text import statistics as words
from openjack.text.catalogue import tr
from openjack.training.grades import Tally
from openjack.widgets.labels import Label, WideTile


class ReportScreen(SheetScreen):
    """A sheet with the parts that reports have in common."""

    def add_verdict(self, text: str) -> None:
        self.sheet.add(Label(text, 20, "gold_light", bold=True))

    def add_split(self, tally: Tally) -> None:
        """Adds how much of the result was the house edge, mistakes and luck."""
        figures = dict(words.split(tally))
        if not tally.parts.side_bets:
            del figures[list(figures)[1]]
        self.add_figures(figures, list(figures)[-1])
        self.sheet.add(Label(words.luck(tally), 15))

    def add_mistakes(self, mistakes: Sequence[Mistake]) -> None:
        if mistakes:
            self.add_heading(tr("Mistakes in play, and what they cost on average"))
        for mistake in mistakes:
            self.sheet.add(tile := WideTile())
            tile.show_words(*words.mistake(mistake))
