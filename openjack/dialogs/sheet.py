"""The base of the screens that explain or report something, over a line of buttons."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel, QWidget

from openjack.dialogs.screen import Direction, Screen
from openjack.scene.typeface import LEFT
from openjack.text.spoken import joined, sentence
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.button import Button
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.containers import Column, Grid, Scroll, scroll_by_dragging
from openjack.widgets.labels import Ink, Label, Tile
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class SheetScreen(Screen):
    """A `sheet` that scrolls if it must. The last button that is added is the one selected."""

    body_width = 560
    picture_shares: tuple[float, ...] = (1, 0.8, 0.62)

    def __init__(self, stage: Stage, heading: str) -> None:
        super().__init__(stage, heading)
        self.describe("")  # The sheet is said in one piece, since parts of it may come late.
        self.sheet, self._buttons = Column(gap=9), Grid(narrowest=50, gap=8)
        self.scroll_area = Scroll(self.sheet)
        scroll_by_dragging(self.scroll_area)
        self.body.add(self.scroll_area, self._buttons)

    def add_text(self, text: str, ink: Ink = "ivory", size: float = 16) -> Label:
        self.sheet.add(label := Label(text, size, ink, align=LEFT))
        return label

    def add_heading(self, text: str) -> None:
        self.sheet.add(Label(text, 17, "gold", bold=True, align=LEFT))

    def add_figures(self, figures: dict[str, str], *gold: str) -> None:
        """Adds a tile for each, by its name. Those that are named in `gold` stand out."""
        tiles = {name: Tile(gold=name in gold) for name in figures}
        for name, tile in tiles.items():
            tile.show_figure(name, figures[name])
        self.sheet.add(Grid(*tiles.values(), narrowest=62))

    def add_button(self, label: str, pressed: Callable[[], object]) -> Row:
        self._buttons.add(row := Row(label))
        row.usual_height = 46
        row.clicked.connect(lambda: pressed())
        return row

    def add_way_on(self, label: str, go: Callable[[], object]) -> None:
        """Adds a button that closes this screen, and then goes on."""
        self.add_button(label, self.accept).clicked.connect(lambda: go())

    @property
    def words(self) -> str:
        """All that the sheet says."""
        return joined(*(sentence(label.text()) for label in _labels(self.sheet) if label.text()))

    def focus_first(self) -> None:
        self._buttons.parts[-1].setFocus()
        self.say(self.words)

    def refresh(self) -> None:
        for row in self.findChildren(ChoiceRow):
            row.refresh()

    def arrange(self, look: Appearance, room: QSize) -> None:
        """Makes its pictures smaller before it scrolls."""
        for share in self.picture_shares:
            for picture in self.findChildren(CardsPicture):
                picture.share = share
            if self.fit_body(look, room, look.text_pixels(self.body_width)):
                return

    def go(self, direction: Direction) -> None:
        """Up and Down scroll as far as they can, and then move the selection."""
        bar, row = self.scroll_area.bar, self.focusWidget()
        step, before = 1 if direction in (Direction.DOWN, Direction.RIGHT) else -1, bar.value()
        if direction in (Direction.UP, Direction.DOWN):
            bar.setValue(before + step * appearance_of(self).scaled(64))
        elif isinstance(row, ChoiceRow):
            row.stepped.emit(step)
            return
        if bar.value() == before:
            super().go(direction)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """In reading order, whatever the order in which the parts were made."""
        rows = [row for part in (self.sheet, self._buttons) for row in part.findChildren(Row)]
        stops: list[QWidget] = [*self.header.findChildren(Button), *filter(Row.isVisible, rows)]
        place = stops.index(focused) if (focused := self.focusWidget()) in stops else 0
        stop = stops[(place + (1 if forwards else -1)) % len(stops)]
        stop.setFocus()
        if self.sheet.isAncestorOf(stop):
            self.scroll_area.ensureWidgetVisible(stop, 0, 0)
        return True


def _labels(grid: Grid) -> list[QLabel]:
    shown = [part for part in grid.parts if not part.isHidden()]
    nested = (_labels(part) if isinstance(part, Grid) else [part] for part in shown)
    return [part for parts in nested for part in parts if isinstance(part, QLabel)]
