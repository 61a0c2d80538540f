import gc
import sys

import pytest
from PySide6.QtWidgets import QWidget

from openjack.widgets.appearance import Appearance
from openjack.widgets.containers import Grid, Scroll, scroll_by_dragging
from openjack.widgets.labels import Tile
from openjack.widgets.row import Row
from tests.support.running import breathe


def cells(qtbot, parts, width, look, hidden=(), **options):
    """The column and row of each part that shows."""
    grid = Grid(*parts, **options)
    qtbot.addWidget(grid)
    for part in hidden:
        part.hide()
    grid.fit(look, width)
    grid.resize(width, 600)
    grid.show()
    shown = [part for part in parts if part.isVisible()]
    lefts, tops = sorted({part.x() for part in shown}), sorted({part.y() for part in shown})
    return [(lefts.index(part.x()), tops.index(part.y())) for part in shown]


@pytest.mark.parametrize(
    ("width", "look", "across"),
    [
        (400, Appearance(), 4),
        (399, Appearance(), 2),
        (199, Appearance(), 1),
        (400, Appearance(text_scale=2), 2),
        (400, Appearance(unit=2), 2),
    ],
)
def test_a_grid_takes_as_many_columns_as_fit(qtbot, width, look, across):
    placed = cells(qtbot, [Tile() for _ in range(4)], width, look, narrowest=100, columns=(4, 2))
    assert placed == [(place % across, place // across) for place in range(4)]


def test_a_grid_can_fill_downwards_and_gives_a_hidden_part_no_cell(qtbot):
    parts = [Tile() for _ in range(4)]
    placed = cells(qtbot, parts, 400, Appearance(), parts[:1], columns=(2,), downwards=True)
    assert placed == [(0, 0), (0, 1), (1, 0)]


def test_a_row_too_long_for_one_line_takes_two(qtbot):
    short, long = Row("Decks", arrows=True), Row("Verdoppeln nach dem Teilen", arrows=True)
    for row in (short, long):
        qtbot.addWidget(row)
        row.fit(Appearance(), 320)
    assert long.height() > short.height() == 50


def test_nothing_is_kept_of_an_area_that_scrolled_by_dragging(qapp):
    def blocks_after(areas):
        for _ in range(areas):
            scroll_by_dragging(area := Scroll(QWidget()))
            area.deleteLater()
            breathe()
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(100)
    assert blocks_after(200) - before < 3 * 200
