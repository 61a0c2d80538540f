"""Makes the README's picture from the real window. Run it with the local environment's Python."""

import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from openjack.app.app import App
from openjack.app.application import Application
from openjack.app.folders import data_folder
from openjack.app.process import use_no_display
from openjack.cli.flags import parse_flags
from openjack.model import Action
from openjack.session.commands import StepBet

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "table.png"
CARDS = "8S 6D 8H JC 8D 3C KH AS QD 8C"
MOVES = (Action.DEAL, Action.SPLIT, Action.SPLIT, Action.DOUBLE, Action.STAND, Action.STAND)


def take(folder: Path) -> None:
    flags = parse_flags(["--data-dir", str(folder), "--cards", CARDS])
    app = App(flags, data_folder(folder))
    app.show()
    app.window.resize(1280, 720)
    app.screens.clear()
    QApplication.processEvents()
    for command in (StepBet(1), *MOVES):
        app.engine.handle(command)
        app.stage.director.finish()
    app.stage.grab().save(str(PICTURE), quality=0)
    app.close()


if __name__ == "__main__":
    use_no_display()
    qt = Application()
    with tempfile.TemporaryDirectory() as temporary:
        take(Path(temporary))
