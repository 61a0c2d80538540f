"""Makes the manual's pictures from the real window. Run it with the local environment's Python."""

import os
import tempfile
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path

from picturing import past
from picturing.studio import opened, play, save, settle

from openjack.app.application import Application
from openjack.app.folders import data_folder
from openjack.app.process import use_no_display
from openjack.model import Action
from openjack.model.side_bets import PERFECT_PAIRS
from openjack.session.commands import Betting, SetBet, SetSideBet
from openjack.session.settings import Preference, Settings
from openjack.session.tables import TableName

TABLE = TableName.STRIP


def full_table(folder: Path) -> None:
    cards = "TS 4H AS 9H 5C QD 2C 6D 7S 3H KS 9D 6C 5D JD JC 8S TH 4D KH 2D 8C"
    with opened(folder, "--cards", cards, table=TABLE, company=((TABLE, 4),)) as app:
        play(app, SetBet(Fraction(100)), Betting.ADD_SPOT, Betting.ADD_SPOT)
        play(app, SetSideBet(PERFECT_PAIRS, Fraction(10), 1))
        play(app, Action.DEAL, Action.STAND, Action.DOUBLE)
        save(app, "table")


def screens(folder: Path) -> None:
    table = TableName.DOWNTOWN
    past.play_an_evening(data_folder(folder).open_store(), Settings(table=table).rules)
    with opened(folder, table=table) as app:
        past.make_progress(app.sessions.learner)
        app.sessions.grader.catch_up()
        settle(app)
        last_round = app.sessions.play.store.last_sequence
        ways_in: dict[str, Callable[[], object]] = {
            "menu": app.menu.open_menu,
            "options": app.menu.go_to_options,
            "tables": app.tables.open_tables,
            "learn": app.training.open_learn,
            "strategy": app.training.open_strategy,
            "statistics": app.training.open_statistics,
            "history": app.history.open_history,
            "plan": app.plan.open,
            "tour": app.short_games.open_tour,
            "video": partial(app.history.save_video, last_round),
        }
        for name, open_screen in ways_in.items():
            open_screen()
            save(app, name)
            app.screens.clear()


def kiosk(folder: Path) -> None:
    past.set_up_venue(folder)
    with opened(folder, "--kiosk", "--seed", "1") as app:
        director = app.stage.director
        director.stepped = True
        while director.busy or not director.state.deciding:
            director.advance(100)
            settle(app)
        save(app, "kiosk")


def low_vision(folder: Path) -> None:
    with opened(
        folder,
        *("--cards", "5D QS 4C 9S 7H"),
        language="de",
        text_size=200,
        high_contrast=Preference.ON,
        large_indices=True,
        four_colours=True,
    ) as app:
        play(app, Action.DEAL, Action.HIT)
        save(app, "sight")


if __name__ == "__main__":
    os.environ["LC_ALL"] = "C.UTF-8"  # For dates in ISO's form.
    use_no_display()
    qt = Application()
    for take in (full_table, screens, kiosk, low_vision):
        with tempfile.TemporaryDirectory() as temporary:
            take(Path(temporary))
