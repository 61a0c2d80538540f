"""The real program, with a hand that plays at random and a witness of all that it shows.

Each thing seen is one line of JSON, written at once, so that a kill loses none.
"""

import json
import os
import random
import sys
from fractions import Fraction

from PySide6.QtCore import QObject

from openjack import cli
from openjack.app.app import App
from openjack.dialogs.menu import Menu
from openjack.model import Action
from openjack.model.events import Event
from openjack.model.table_state import Phase, TableState
from openjack.recording.files import VideoFile
from openjack.session.commands import SetSideBet
from openjack.widgets.timers import repeating_timer
from tests.support.kill_audit import described
from tests.support.running import press

_KEYS = {
    Action.DEAL: "Return",
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
    Action.INSURE: "I",
    Action.DECLINE: "N",
}


def tell(what: str, detail: object = None) -> None:
    os.write(1, json.dumps([what, detail]).encode() + b"\n")


class Player(QObject):
    def __init__(self, app: App, chance: random.Random) -> None:
        super().__init__(app)
        self._app, self._chance = app, chance
        self._is_ready = False
        self._director = app.stage.director
        self._director.landed.connect(self._witness)
        app.stage.notice.posted.connect(lambda text: tell("notice", text))
        self._timer = repeating_timer(self, self._play, 1)
        self._timer.start()

    def _witness(self, event: Event, state: TableState) -> None:
        tell(type(event).__name__, described(state))

    def _play(self) -> None:
        state, menu = self._director.state, self._app.screens.top
        if isinstance(menu, Menu):
            first = menu.selected_row
            tell("menu", first.label)
            first.click()
            tell("table", described(self._director.state))
        elif menu:
            # The summary of going broke. A random key could start its replay.
            menu.reject()
        elif not (self._director.busy or self._awaits_chart):
            tell("key")
            keys = [key for action, key in _KEYS.items() if not state.refusal(action)]
            if state.phase is Phase.BETTING:
                keys += ["Return", "Up", "Down", "A", "PageDown", "Backspace", "U"]
                self._bet_on_the_side(state)
            press(self._app, self._chance.choice(keys))

    @property
    def _awaits_chart(self) -> bool:
        """Keys that are pressed before the computer players have it would use up the run."""
        self._is_ready = self._is_ready or not self._app.engine.worker.busy
        return not self._is_ready

    def _bet_on_the_side(self, state: TableState) -> None:
        if state.rules.side_bets and self._chance.random() < 0.2:
            name, stake = self._chance.choice(state.rules.side_bets), self._chance.randrange(6)
            self._app.engine.handle(SetSideBet(name, Fraction(stake), state.chosen_spot))
            tell("key")


def main() -> int:
    show = App.show

    def show_and_play(app: App, video: VideoFile | None = None) -> None:
        Player(app, random.Random(sys.argv[1]))
        show(app, video)

    App.show = show_and_play  # type: ignore[method-assign, assignment]
    return cli.main(sys.argv[2:])


if __name__ == "__main__":
    sys.exit(main())
