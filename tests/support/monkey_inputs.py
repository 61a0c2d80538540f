"""The random things that a monkey does, each through the QWindow as the platform would send it."""

import random
from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from openjack.app.app import App
from openjack.session.commands import AddChip, Betting
from openjack.widgets.button import Button
from tests.support.running import breathe, choose, press, touch, wait_for_coach

_Modifier = Qt.KeyboardModifier
_PLAYING_KEYS = ("Return", "Return", "Space", "H", "S", "S", "D", "P", "R", "Y", "N", "Question")
_OTHER_KEYS = (
    *("Up", "Down", "Left", "Right", "Plus", "Minus", "Tab", "Backtab", "Escape", "Escape"),
    *("Home", "End", "PageUp", "PageDown", "T", "V", "Q", "A", "5", "Backspace", "F1"),
    *("A", "A", "B", "B", "C", "U", "X"),
)
_CHORDS = (
    *(("Return", _Modifier.AltModifier), ("F11", _Modifier.NoModifier)),
    *(("F9", _Modifier.NoModifier), ("F4", _Modifier.AltModifier)),
    *(("Q", _Modifier.ControlModifier), ("H", _Modifier.ControlModifier)),
)
_SIZES = ((640, 360), (360, 480), (1280, 720), (390, 844))


class RandomInput:
    def __init__(self, app: App, chance: random.Random) -> None:
        self._app, self._chance, self._window = app, chance, app.window
        self._handle = app.window.windowHandle()
        self._weights: dict[Callable[[], None], float] = {
            self.playing_key: 42,
            self.other_key: 14,
            self.chord: 0.4,
            self.click: 14,
            self.double_click: 2,
            self.drag: 2,
            self.wheel: 2,
            self.tap: 14,
            self.swipe: 3,
            self.two_fingers: 0.7,
            self.resize: 0.5,
            self.menu_trip: 1,
            self.learning_trip: 0.6,
            self.back_to_table: 4,
            self.sit_elsewhere: 0.3,
            self.short_game_trip: 0.7,
            self.play_to_the_end: 0.5,
            self.kiosk_page_trip: 0.2,
            self.go_all_in: 0.3,
        }

    def pick(self) -> Callable[[], None]:
        return self._chance.choices(list(self._weights), list(self._weights.values()))[0]

    def playing_key(self) -> None:
        press(self._app, self._chance.choice(_PLAYING_KEYS))

    def other_key(self) -> None:
        press(self._app, self._chance.choice(_OTHER_KEYS))

    def chord(self) -> None:
        key, modifier = self._chance.choice(_CHORDS)
        QTest.keyClick(self._handle, getattr(Qt.Key, f"Key_{key}"), modifier)

    def click(self) -> None:
        button = Qt.MouseButton.RightButton if self._chance.random() < 0.1 else None
        QTest.mouseClick(self._handle, button or Qt.MouseButton.LeftButton, pos=self._place())

    def double_click(self) -> None:
        QTest.mouseDClick(self._handle, Qt.MouseButton.LeftButton, pos=self._place())

    def drag(self) -> None:
        """With a key in the middle of it, which may take away what was pressed."""
        start = self._place()
        QTest.mousePress(self._handle, Qt.MouseButton.LeftButton, pos=start)
        self._chance.choice((self.playing_key, self.other_key))()
        breathe()
        end = self._chance.choice((self._inside(start), self._place()))
        QTest.mouseMove(self._handle, end)
        QTest.mouseRelease(self._handle, Qt.MouseButton.LeftButton, pos=end)

    def wheel(self) -> None:
        turn = QPoint(0, self._chance.choice((-1, 1)) * self._chance.randint(1, 360))
        QTest.wheelEvent(self._handle, QPointF(self._place()), turn)

    def tap(self) -> None:
        place = self._place()
        self._touch([place], [place])

    def swipe(self) -> None:
        self._touch([self._place()], [self._anywhere()])

    def two_fingers(self) -> None:
        places = [self._place(), self._place()]
        self._touch(places, places)

    def resize(self) -> None:
        odd = self._chance.randint(640, 1100), self._chance.randint(480, 1000)
        self._window.setMinimumSize(0, 0)
        self._window.resize(*self._chance.choice((*_SIZES, odd, odd)))

    def menu_trip(self) -> None:
        self.back_to_table()
        for key in ("Escape", *["Down"] * self._chance.randrange(18), "Return"):
            press(self._app, key)
            breathe()

    def learning_trip(self) -> None:
        down = ["Down"] * self._chance.randrange(15)
        self._from_menu("Learn")
        for key in (*down, "Return", "Return"):
            press(self._app, key)
            breathe()

    def sit_elsewhere(self) -> None:
        self.back_to_table()
        along = ["Right"] * self._chance.randrange(12)
        for key in ("Escape", "Down", "Down", "Return", *along, "Return", "Return"):
            press(self._app, key)
            breathe()

    def short_game_trip(self) -> None:
        ways = [["Tour", "Standard"], ["Today’s shoe"], ["Free play"]]
        ways += [["Challenge", "Start"]] * 3 * bool(self._app.lockdown)
        self._from_menu(
            *self._chance.choice(ways), *("Play", "Continue") * self._chance.randrange(2)
        )

    def play_to_the_end(self) -> None:
        """Of any short game, which random keys alone would seldom reach."""
        self.back_to_table()
        session = self._app.sessions.short
        while session and session.active and not session.play.is_over:
            self._app.stage.director.finish()
            legal = session.state.legal
            session.handle(self._chance.choice(legal) if legal else Betting.MINIMUM)
        self._app.stage.director.finish()
        wait_for_coach(self._app)

    def kiosk_page_trip(self) -> None:
        self._from_menu("Staff", "Options", "Kiosk")

    def go_all_in(self) -> None:
        self._app.engine.handle(AddChip(Fraction(10**6)))

    def _from_menu(self, *labels: str) -> None:
        self.back_to_table()
        press(self._app, "Escape")
        breathe()
        choose(self._app, *labels)

    def back_to_table(self) -> None:
        for _ in range(6):
            if self._window.screens.top:
                press(self._app, "Escape")
                breathe()

    def _touch(self, starts: list[QPoint], ends: list[QPoint]) -> None:
        for phase, places in (("press", starts), ("move", ends), ("release", ends)):
            touch(self._app, phase, places)

    def _anywhere(self) -> QPoint:
        size = self._handle.size()
        # QTest takes (0, 0) to mean the centre.
        return QPoint(*(self._chance.randrange(1, side) for side in (size.width(), size.height())))

    def _place(self) -> QPoint:
        """Mostly on a button, or there would be little play."""
        within = self._window.screens.top or self._window
        shown = [b for b in within.findChildren(Button) if not b.visibleRegion().isEmpty()]
        if not shown or self._chance.random() < 0.25:
            return self._anywhere()
        button = self._chance.choice(shown)
        middle = button.visibleRegion().boundingRect().center()
        return self._inside(button.mapTo(self._window, middle))

    def _inside(self, place: QPoint) -> QPoint:
        """The window may have shrunk before its widgets have heard of it."""
        inside = place.x() < self._handle.width() and place.y() < self._handle.height()
        return place if inside else self._anywhere()
