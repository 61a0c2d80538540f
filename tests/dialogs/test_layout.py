"""Every screen at every size: with large text, in a longer language and in another theme."""

import importlib
import pkgutil

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from openjack import dialogs
from openjack.dialogs.kiosk_preview import KioskPreview
from openjack.dialogs.screen import Screen
from openjack.scene.theme import Palette
from openjack.widgets.button import Button
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.labels import Label
from openjack.widgets.stop_card import StopCard
from openjack.widgets.table_card import TableCard
from tests.support import screens
from tests.support.drawn_text import english_words, text_of
from tests.support.pseudo_language import install_pseudo_language
from tests.support.screens import each_screen, shown

PICTURES = CardsPicture, StopCard, TableCard, KioskPreview
SIZES = [(1280, 720), (640, 360), (360, 480)]
# The same in every language, and what the player typed.
NAMES = {"openjack", "Nunito", "PySide", "FFmpeg", "PyAV", "NumPy", "XlsxWriter", "Python"}
NAMES |= {"Mine", "Deutsch", "English", "Brasil"}


@pytest.fixture
def playing(start, tmp_path):
    return lambda **options: screens.start_playing(start, tmp_path, **options)


def places(screen):
    parts = shown(screen, Button) + shown(screen, QLabel)
    return {part: part.rect().translated(part.mapTo(screen, QPoint())) for part in parts}


class Watcher(QObject):
    def __init__(self):
        super().__init__()
        self.seen = []

    def eventFilter(self, watched, event):
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.seen.append(watched)
        return False


def assert_it_fits(rig, screen):
    """No part is clipped or too small to touch, and no word is cut off."""
    panel = screen.body.geometry()
    assert rig.stage.rect().contains(panel)
    for part, place in places(screen).items():
        assert part.parentWidget().rect().contains(part.geometry()), part.text()
        assert panel.left() < place.left() < place.right() < panel.right()
    assert all(min(button.size().toTuple()) >= 44 for button in shown(screen, Button))
    drawn = text_of(screen)
    assert drawn and [each for each in drawn if not each.is_whole] == [], screen.heading
    return drawn


def assert_it_is_still(rig):
    watcher = Watcher()
    # Qt takes a turn of the event loop for each level of widgets, however long those take.
    for is_watched in (False, True):
        if is_watched:
            QApplication.instance().installEventFilter(watcher)
        for _ in range(8):
            rig.breathe()
    QApplication.instance().removeEventFilter(watcher)
    assert watcher.seen == [], rig.screen.heading


def said_of(screen):
    """What a screen reader is given."""
    for part in (screen, *shown(screen, QWidget)):
        yield from (part.accessibleName(), part.accessibleDescription(), part.toolTip())
    yield from (part.text() for part in places(screen))


def test_every_screen_fits_every_size_and_is_as_it_was_after_them(playing):
    rig = playing()
    for screen in each_screen(rig):
        before = screen.body.geometry(), [place.size() for place in places(screen).values()]
        for size in reversed(SIZES):
            rig.resize(*size)
            assert_it_fits(rig, screen)
            assert_it_is_still(rig)
        assert (
            screen.body.geometry(),
            [place.size() for place in places(screen).values()],
        ) == before


def test_every_screen_is_translated_and_fits_a_longer_language_in_large_text(
    start, tmp_path, monkeypatch
):
    install_pseudo_language(monkeypatch)
    options, kinds = {"size": SIZES[1], "text_size": 200}, set()

    def check(rig, walk):
        for screen in walk(rig):
            kinds.add(type(screen))
            for size in (SIZES[0], SIZES[1]):
                rig.resize(*size)
                drawn = assert_it_fits(rig, screen)
                assert min(drawn, key=lambda each: each.pixels).pixels >= 10, screen.heading
            assert_it_is_still(rig)
            words = " ".join([*(each.text for each in drawn), *said_of(screen), *rig.heard])
            assert english_words(words) <= NAMES, screen.heading
            rig.heard.clear()

    rig = screens.start_playing(start, tmp_path, **options)
    check(rig, each_screen)
    check(rig, screens.each_screen_of_play)
    rig.close()
    check(screens.start_kiosk(start, tmp_path / "kiosk", **options), screens.each_kiosk_screen)
    # The one that is left out has only the parts of a TaskScreen, and would start a video.
    assert {kind.__name__ for kind in last_subclasses(Screen) - kinds} == {"Exporting"}


def last_subclasses(kind):
    for module in pkgutil.iter_modules(dialogs.__path__, "openjack.dialogs."):
        importlib.import_module(module.name)
    ours = [each for each in kind.__subclasses__() if each.__module__.startswith("openjack")]
    return set().union(*map(last_subclasses, ours)) or {kind}


def test_every_screen_takes_its_colours_and_its_size_of_text_from_the_stage(playing):
    def greyed(colour):
        return tuple(map(greyed, colour)) if isinstance(colour, tuple) else "#" + colour[-4:-2] * 3

    def sizes(screen, scale):
        rig.stage.appearance = rig.stage.appearance._replace(text_scale=scale)
        screen.lay_out()
        parts = [part for part in places(screen) if not isinstance(part, (Label, *PICTURES))]
        fonts = [label.font().pixelSize() for label in shown(screen, Label)]
        return fonts, [part.height() for part in parts]

    rig = playing()
    grey = Palette(*map(greyed, Palette()))
    for screen in each_screen(rig, theme=rig.stage.appearance.theme._replace(palette=grey)):
        inside = screen.body.geometry().adjusted(12, 12, -12, -12)
        # The logo's emblem is drawn as on the table.
        if screen.heading == "Menu":
            inside.setTop(inside.top() + 100)
        picture = rig.stage.grab(inside).toImage().convertToFormat(QImage.Format.Format_RGB32)
        # So are cards, and pictures of other tables.
        with QPainter(picture) as painter:
            for part in (part for kind in PICTURES for part in shown(screen, kind)):
                painter.fillRect(places(screen)[part].translated(-inside.topLeft()), "black")
        assert picture.allGray(), screen.heading

        (large_fonts, large_heights), (fonts, heights) = sizes(screen, 2), sizes(screen, 1)
        assert large_fonts == pytest.approx([2 * size for size in fonts], abs=1), screen.heading
        assert all(large > 1.3 * usual for usual, large in zip(heights, large_heights, strict=True))


@pytest.mark.parametrize(
    ("size", "row", "columns", "scrolls"),
    [
        ((1280, 720), None, 4, False),
        ((640, 360), None, 4, False),
        ((390, 844), None, 2, False),
        ((360, 480), None, 3, False),
        ((1280, 720), "Options", 3, False),
        ((640, 360), "Options", 2, True),
        ((390, 844), "Options", 1, True),
        ((360, 480), "Options", 1, True),
    ],
)
def test_groups_take_more_columns_before_they_scroll(start, size, row, columns, scrolls):
    rig = start(size=size)
    if row:
        rig.click(row)
    assert len({rig.centre(each).x() for each in rig.screen.rows if each.is_quiet}) == columns
    assert rig.screen.scroll_area.verticalScrollBar().isVisible() == scrolls


def test_the_chart_opens_with_the_hand_in_play_in_view(table):
    rig = table("8S 9D 8H 7C", size=(360, 480))
    rig.press("Return", "Escape")
    rig.click("Strategy")
    rig.think()
    (line,) = (part for part in shown(rig.screen, QLabel) if part.text().startswith("Your hand."))
    assert line.visibleRegion().boundingRect() == line.rect()


def test_a_long_history_shows_its_scroll_bar(playing):
    rig = playing(size=(640, 360))
    rig.press("Escape")
    rig.click("History")
    assert rig.screen.list.verticalScrollBar().isVisible()
