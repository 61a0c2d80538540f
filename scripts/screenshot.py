"""Makes the README's picture from the real window. Run it with the local environment's Python."""

import tempfile
from fractions import Fraction
from pathlib import Path

from PySide6.QtWidgets import QApplication

from openjack.app.app import App
from openjack.app.application import Application
from openjack.app.folders import data_folder
from openjack.app.process import use_no_display
from openjack.cli.flags import parse_flags
from openjack.model import Action
from openjack.model.side_bets import PERFECT_PAIRS
from openjack.session.commands import Betting, SetBet, SetSideBet
from openjack.session.tables import TableName

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "table.png"
CARDS = "TS 4H AS 9H 5C QD 2C 6D 7S 3H KS 9D 6C 5D JD JC 8S TH 4D KH 2D 8C"
TABLE = TableName.STRIP
BETS = (
    SetBet(Fraction(100)),
    Betting.ADD_SPOT,
    Betting.ADD_SPOT,
    SetSideBet(PERFECT_PAIRS, Fraction(10), 1),
)
MOVES = (Action.DEAL, Action.STAND, Action.DOUBLE)


def take(folder: Path) -> None:
    flags = parse_flags(["--data-dir", str(folder), "--cards", CARDS])
    app = App(flags, data_folder(folder))
    app.settings.apply(app.settings.current.changed("table", TABLE).with_company(TABLE, 4))
    app.show()
    app.window.resize(1280, 720)
    app.screens.clear()
    QApplication.processEvents()
    for command in (*BETS, *MOVES):
        app.engine.handle(command)
        while app.engine.worker.busy:
            QApplication.processEvents()
        app.stage.director.finish()
    app.stage.grab().save(str(PICTURE), quality=0)
    app.close()


if __name__ == "__main__":
    use_no_display()
    qt = Application()
    with tempfile.TemporaryDirectory() as temporary:
        take(Path(temporary))
