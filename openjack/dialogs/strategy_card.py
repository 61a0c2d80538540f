"""The chart as a one-page PDF, to print."""

import math
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QPicture

from openjack.dialogs.progress import ProgressScreen
from openjack.dialogs.stack import ScreenStack
from openjack.model import Rules
from openjack.recording.files import free_dated_path
from openjack.scene.art.drawing import placed
from openjack.scene.pictures import smooth_painter
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, font, write
from openjack.session.switcher import SessionSwitcher
from openjack.storage.drafts import draft_of
from openjack.text.catalogue import tr
from openjack.text.causes import cause
from openjack.text.chart_cells import ChartCells, ranked
from openjack.text.course import about_index_plays
from openjack.text.phrases import decks
from openjack.text.results import BETWEEN
from openjack.text.rules import rule_phrases
from openjack.text.table import name_by_rules
from openjack.widgets.chart_lines import HeadLine, Legend, RowLine
from openjack.widgets.labels import Drawing
from openjack.widgets.stage import Stage

_INK = Palette().ink
_ON_PAPER = Palette(gold=_INK, gold_light=_INK, muted=_INK)
# In the coordinates of the chart's lines. The page is scaled to hold whatever they come to.
_COLUMN, _GAP, _MARGIN, _PLAY = 400, 28, 50, 19
_WIDTH = 2 * _COLUMN + _GAP


def save_card(
    stage: Stage, screens: ScreenStack, sessions: SessionSwitcher, cells: ChartCells, folder: Path
) -> None:
    """Writes a dated file in the folder, and says how that went."""
    settings, rules = sessions.settings.current, sessions.play.state.rules
    name = name_by_rules(rules, settings.tables_chosen_first) or decks(rules)
    about_plays = about_index_plays(settings.system, cells.plays)
    screens.push(screen := ProgressScreen(stage, tr("Strategy card"), ""))
    try:
        path = free_dated_path(folder, " strategy.pdf")
        with draft_of(path) as draft:
            draft.write_bytes(_card(cells, rules, name, about_plays))
            draft.rename(path)
    except OSError as error:
        screen.report(tr("Nothing was saved: {0}").format(cause(error)))
    else:
        screen.report(tr("The card is saved as {0}").format(path), path)


def _card(cells: ChartCells, rules: Rules, table: str, about_plays: str) -> bytes:
    """The PDF. `about_plays` explains the index plays, if the cells have any."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf, sizes = QPdfWriter(buffer), QPageSize.PageSizeId
    is_american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    pdf.setPageSize(QPageSize(sizes.Letter if is_american else sizes.A4))
    pdf.setTitle(title := tr("Blackjack strategy: {0}").format(table))
    pdf.setCreator("openjack")
    # Once unseen, to find how tall it is.
    unseen = QPicture()
    with smooth_painter(unseen) as painter:
        height = _paint(painter, cells, rules, title, about_plays)
    scale = min(pdf.width() / (_WIDTH + 2 * _MARGIN), pdf.height() / (height + 2 * _MARGIN))
    left = (pdf.width() - scale * _WIDTH) / 2
    with smooth_painter(pdf) as painter, placed(painter, left, scale * _MARGIN, scale):
        _paint(painter, cells, rules, title, about_plays)
    return bytes(buffer.data().data())


def _paint(painter: QPainter, cells: ChartCells, rules: Rules, title: str, about: str) -> float:
    """Paints the card from the origin down, and returns its height."""
    write(painter, QRectF(0, 0, _WIDTH, 40), title, 30, _INK, bold=True, align=LEFT)
    top = _paragraph(painter, 46, BETWEEN.join(rule_phrases(rules)))
    columns = cells.columns()
    hard, soft, pairs = (
        [
            line
            for name, rows in tables.items()
            for line in (HeadLine(name), *(RowLine(*row) for row in rows))
        ]
        for tables in columns
    )
    legends = [Legend(*legend) for legend in cells.legends(columns)]
    left = _stack(painter, 0, _stack(painter, 0, top, hard), legends, gap=4)
    right = _stack(painter, _COLUMN + _GAP, _stack(painter, _COLUMN + _GAP, top, soft), pairs)
    top = _paragraph(painter, max(left, right), cells.footnote(rules))
    plays = ranked(cells.plays)
    top, down = _paragraph(painter, top, about) if plays else top, math.ceil(len(plays) / 2)
    for place, play in enumerate(plays):
        column, row = divmod(place, down)
        line = QRectF(column * (_COLUMN + _GAP), top + row * _PLAY, _COLUMN, _PLAY)
        write(painter, line, play, 14, _INK, align=LEFT)
    return top + down * _PLAY


def _stack(
    painter: QPainter, left: float, top: float, lines: Sequence[Drawing], gap: float = 0
) -> float:
    for line in lines:
        with placed(painter, left, top):
            line.draw(painter, _COLUMN, _ON_PAPER)
        top += line.drawn_height + gap
    return top + _GAP / 2


def _paragraph(painter: QPainter, top: float, text: str) -> float:
    painter.setFont(font(15))
    painter.setPen(QColor(_INK))
    flags = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
    painter.drawText(place := QRectF(0, top, _WIDTH, 0), flags, text)
    return painter.boundingRect(place, flags, text).bottom() + _GAP / 2
