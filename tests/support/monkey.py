"""Random input through the real window, in normal and kiosk modes, at every pace and table."""

import random
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QEvent, QObject, qInstallMessageHandler

from openjack.app.app import App
from openjack.coach.counting import SYSTEMS
from openjack.model.events import RoundEnded
from openjack.session.session import RESULT_MS
from openjack.session.settings import ACCESS_OPTIONS, GENERAL_OPTIONS, Basis, Coaching, Pace
from openjack.session.tables import COPY_IDS, Table
from openjack.session.venue import Venue, hashed_pin
from tests.support.monkey_audit import faults
from tests.support.monkey_inputs import RandomInput
from tests.support.random_rules import any_rules
from tests.support.running import (
    breathe,
    fire_timer,
    press,
    running_app,
    wait_for_coach,
    wait_for_tasks,
    walk_away,
)

_STEPS_MS = (0, 16, 16, 100, 400, 2000)
_SHARE_AT_REST = 0.3
_INPUTS_A_VISITOR = 400
_INPUTS_A_RECORDING = 25
# What the offscreen platform says of every window that has a minimum size, and of a press on a
# moving list where the window reaches beyond its screen of 800x800.
_OFFSCREEN_NOISE = "This plugin does not support", "could not find the target for gesture"


class _KeepOpen(QObject):
    """Outside a kiosk the monkey may choose Exit, and the run must go on."""

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if closing := event.type() == QEvent.Type.Close:
            event.ignore()
        return closing


@contextmanager
def _complaints() -> Iterator[list[str]]:
    """Every exception in a slot, and every message from Qt."""
    heard: list[str] = []

    def note_message(kind: object, context: object, text: str) -> None:
        if not any(noise in text for noise in _OFFSCREEN_NOISE):
            heard.append(f"Qt: {text}")

    def note_error(kind: object, error: BaseException, trace: object) -> None:
        heard.append("".join(traceback.format_exception(error)))

    usual = qInstallMessageHandler(note_message)
    try:
        # Show in folder would start a file manager, and Choose a file would wait for an answer.
        with (
            patch("sys.excepthook", note_error),
            patch("PySide6.QtGui.QDesktopServices.openUrl"),
            patch("PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: (__file__, "")),
        ):
            yield heard
    finally:
        qInstallMessageHandler(usual)


def run(inputs: int, seed: int, *, kiosk: bool, pace: Pace) -> tuple[list[str], Counter[str]]:
    """What went wrong, if anything, and how often each thing was done or seen."""
    chance, tally = random.Random(seed), Counter[str]()
    flags = ["--seed", str(seed), *["--kiosk", "--kiosk-idle", "86400"] * kiosk]
    options = {"pace": pace, "coach": chance.choice(list(Coaching)), "count": True}
    options |= {"casino": chance.random() < 0.4, "system": chance.choice(list(SYSTEMS))}
    options |= {"advice": chance.choice(list(Basis))}
    table = Table("", "", any_rules(chance)).copied(COPY_IDS[0], "Any rules")
    options |= {"copies": (table,), "table": table.id}
    options |= {"company": ((table.id, chance.choice((0, 1, 4, 4))),)}
    options |= {
        name: chance.choice(list(GENERAL_OPTIONS[name].values())) for name in ACCESS_OPTIONS
    }
    theme = chance.choice(list(GENERAL_OPTIONS["theme"]))
    venue = Venue("The Bell", "Play", theme, challenge=True, pin=hashed_pin("90210471"))
    with (
        _complaints() as wrong,
        running_app(*flags, size=(800, 600), venue=venue, **options) as app,
    ):
        director, random_input = app.stage.director, RandomInput(app, chance)
        director.stepped = True
        director.landed.connect(lambda e, _: tally.update(rounds=isinstance(e, RoundEnded)))
        if not kiosk:
            app.window.installEventFilter(_KeepOpen(app.window))
        for number in range(inputs):
            act = random_input.pick()
            act()
            director.advance(chance.choice(_STEPS_MS))
            _let_time_pass(app, chance)
            breathe()
            tally[type(app.screens.top or app.sessions.current).__name__] += 1
            if chance.random() < _SHARE_AT_REST or number == inputs - 1:
                wait_for_tasks(app)
                wait_for_coach(app)
                director.finish()
                _let_any_ending_come(app)
                wrong += faults(app)
                tally["audits"] += 1
            if wrong:
                wrong.append(f"at input {number}, {act.__name__}, with seed {seed}")
                break
    return wrong, tally


def _let_any_ending_come(app: App) -> None:
    if app.sessions.game.active and not app.stage.bar.shown:
        wait_for_coach(app)
        app.stage.director.advance(RESULT_MS)
        breathe()


def _let_time_pass(app: App, chance: random.Random) -> None:
    if app.recorder.recording and chance.randrange(_INPUTS_A_RECORDING) == 0:
        press(app, "F9")
    if app.lockdown and chance.randrange(_INPUTS_A_VISITOR // 2) == 0:
        fire_timer(app)
        if chance.random() < 0.5:
            walk_away(app)
