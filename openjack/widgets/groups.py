"""Rows in groups under headings, and the columns that the groups are shared among."""

from itertools import combinations, pairwise

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from openjack.scene.art.drawing import faded
from openjack.scene.pictures import smooth_painter
from openjack.scene.typeface import LEFT, write
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.containers import Column, fit_parts

_MOST_COLUMNS = 4


class Heading(QWidget):
    """A group's name, and a rule after it. It is no label: the group's first row says it."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(look.around_text(19, 13))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = appearance_of(self)
        room = QRectF(self.rect()).adjusted(4 * look.unit, 0, -4 * look.unit, 0)
        gold, pixels = look.palette.gold, look.text_pixels(13.5)
        with smooth_painter(self) as painter:
            taken = write(painter, room, self._text, pixels, gold, bold=True, align=LEFT)
            rule = QRectF(room.left(), room.center().y(), room.width(), look.unit)
            rule.setLeft(min(rule.right(), room.left() + taken + 8 * look.unit))
            painter.fillRect(rule, faded(gold, 0.28))


class Group(Column):
    """A heading, and the parts that are added under it."""

    def __init__(self, heading: str) -> None:
        super().__init__(Heading(heading))
        self.heading = heading


class GroupColumns(QWidget):
    """Groups in their order, down each of `count` columns, with the tallest as short as can be."""

    def __init__(self) -> None:
        super().__init__()
        self.groups: list[Group] = []
        self.count, self.gap = 1, 6
        self._across = QHBoxLayout(self)
        self._across.setContentsMargins(0, 0, 0, 0)
        # Layouts and not widgets, since a row that changed its parent would lose the focus.
        self._columns = [QVBoxLayout() for _ in range(_MOST_COLUMNS)]
        for column in self._columns:
            column.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._across.addLayout(column)

    def add(self, group: Group) -> None:
        self.groups.append(group)
        group.setMinimumWidth(1)
        group.setParent(self)
        group.show()

    def fit(self, look: Appearance, width: int) -> None:
        shares, gap = self._shares(), look.scaled(2 * self.gap)
        self._across.setSpacing(gap)
        for place, column in enumerate(self._columns):
            self._across.setStretch(place, place < len(shares))
            column.setSpacing(gap)
            for group in self.groups:
                column.removeWidget(group)
        for column, groups in zip(self._columns, shares, strict=False):
            for group in groups:
                group.gap = self.gap
                column.addWidget(group)
        fit_parts(self.groups, look, (width + gap) // len(shares) - gap)

    def _shares(self) -> list[list[Group]]:
        groups = self.groups
        cuts = combinations(range(1, len(groups)), min(self.count, len(groups), _MOST_COLUMNS) - 1)
        ways = ([groups[a:b] for a, b in pairwise((0, *cut, len(groups)))] for cut in cuts)
        return min(ways, key=lambda way: max(sum(len(g.parts) for g in share) for share in way))
