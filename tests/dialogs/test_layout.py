"""Every screen at every size, with large text and in another theme."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QLabel

from openjack.dialogs.kiosk_preview import KioskPreview
from openjack.scene.theme import Palette
from openjack.widgets.button import Button
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.labels import Label
from openjack.widgets.stop_card import StopCard
from openjack.widgets.table_card import TableCard
from tests.support.histories import fill

# The rows that lead to each screen from the menu.
SCREENS = [
    *("New Game", "Options", "History", "Statistics", "Strategy", "Learn", "How to", "About"),
    *("History/Export", "Profile", "Profile/Player 1", "Profile/Add", "Backup", "Backup/Restore"),
    *(f"Learn/{row}" for row in ("Drill", "Your chart", "Casino", "Casino/Edit", "Index plays")),
    *(f"Learn/{row}/Start" for row in ("Card values", "Read the", "True count", "Index plays")),
    *("Learn/Count in", "Learn/Count in/Start", "Learn/Read the", "Learn/Bet by"),
    *("Tour", "Tour/Standard", "Today", "Options/Kiosk"),
    *("Plan", "Plan/Suggest", "Plan/Bankroll"),
    *("Tables", "Tables/Macau", "Tables/Mine", "Tables/Mine/Delete"),
    *("Tables/Mine/Edit", "Tables/Mine/Edit/Name", "Tables/Mine/Edit/Bets"),
]
PICTURES = CardsPicture, StopCard, TableCard, KioskPreview
SIZES = [(1280, 720), (640, 360), (360, 480)]


@pytest.fixture
def playing(start, tmp_path):
    """Starts a game that has a history, and leaves it on the table."""

    def playing(**options):
        fill(tmp_path, 8)
        rig = start(card_speed=0, **options)
        settings = rig.settings.current
        rig.settings.apply(settings.with_copy(settings.table_with("reno").copied("table1", "Mine")))
        rig.grader.catch_up()
        rig.think()
        rig.press("Return")
        return rig

    return playing


def each_screen(rig, **appearance):
    """Opens the menu with this appearance, and then each screen that it leads to."""
    rig.stage.appearance = rig.stage.appearance._replace(**appearance)
    rig.press("Escape")
    yield rig.screen
    for names in (path.split("/") for path in SCREENS):
        for name in names:
            rig.button(name).click()
            rig.simulate()
        yield rig.screen
        rig.press(*["Escape"] * len(names))
    rig.press("Escape")


def shown(screen, kind):
    return [part for part in screen.findChildren(kind) if part.isVisible()]


def places(screen):
    parts = shown(screen, Button) + shown(screen, QLabel)
    return {part: part.rect().translated(part.mapTo(screen, QPoint())) for part in parts}


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("size", SIZES)
def test_no_part_of_a_screen_is_clipped_or_too_small_to_touch(playing, size, scale):
    rig = playing(size=size)
    for screen in each_screen(rig, text_scale=scale):
        assert rig.stage.rect().contains(screen.body.geometry())
        for part, place in places(screen).items():
            assert part.parentWidget().rect().contains(part.geometry()), part.text()
            panel = screen.body.geometry()
            assert panel.left() < place.left() < place.right() < panel.right()
        for label in shown(screen, Label):
            assert label.height() >= label.heightForWidth(label.width()), label.text()
        assert all(min(button.size().toTuple()) >= 44 for button in shown(screen, Button))


def test_large_text_enlarges_every_label_and_button(playing):
    rig = playing()

    def sizes(scale):
        fonts, heights = [], []
        for screen in each_screen(rig, text_scale=scale):
            fonts += (label.font().pixelSize() for label in shown(screen, Label))
            heights += (
                part.height() for part in places(screen) if not isinstance(part, (Label, *PICTURES))
            )
        return fonts, heights

    (fonts, heights), (large_fonts, large_heights) = sizes(1), sizes(2)
    assert sorted(large_fonts) == pytest.approx([2 * size for size in sorted(fonts)], abs=1)
    assert all(large > 1.3 * usual for usual, large in zip(heights, large_heights, strict=True))


def test_every_colour_of_a_screen_comes_from_the_theme(playing):
    def greyed(colour):
        return tuple(map(greyed, colour)) if isinstance(colour, tuple) else "#" + colour[-4:-2] * 3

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


def test_a_screen_is_as_it_was_after_a_resize_and_back(playing):
    rig = playing()
    for screen in each_screen(rig):
        before = screen.body.geometry(), [place.size() for place in places(screen).values()]
        for size in (*reversed(SIZES[1:]), (1920, 1080), SIZES[0]):
            rig.resize(*size)
            assert rig.stage.rect().contains(screen.body.geometry())
        assert (
            screen.body.geometry(),
            [place.size() for place in places(screen).values()],
        ) == before


@pytest.mark.parametrize(
    ("size", "row", "columns", "scrolls"),
    [
        ((1280, 720), None, 4, False),
        ((640, 360), None, 4, False),
        ((390, 844), None, 2, False),
        ((360, 480), None, 3, False),
        ((1280, 720), "Options", 2, False),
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


class Watcher(QObject):
    def __init__(self):
        super().__init__()
        self.seen = []

    def eventFilter(self, watched, event):
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.seen.append(watched)
        return False


@pytest.mark.parametrize("scale", [1, 2])
def test_nothing_is_laid_out_while_a_screen_is_still(playing, qtbot, scale):
    rig, watcher = playing(size=(640, 360)), Watcher()
    for _ in each_screen(rig, text_scale=scale):
        # Qt takes a turn of the event loop for each level of widgets, however long those take.
        for _ in range(8):
            rig.breathe()
        QApplication.instance().installEventFilter(watcher)
        qtbot.wait(30)
        QApplication.instance().removeEventFilter(watcher)
    assert watcher.seen == []
