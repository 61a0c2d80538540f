"""Walks through every screen of the real program, in whatever language it has."""

import re

from openjack.dialogs.message import MessageScreen
from openjack.dialogs.summaries import ShoeReport
from openjack.model import Action
from openjack.session.commands import OpenSideBets, TypeBet
from openjack.session.tables import TableName
from openjack.session.venue import Venue, hashed_pin
from openjack.session.venue_file import VenueFile
from openjack.storage.notices import Losses
from openjack.text.catalogue import tr
from openjack.text.storage import losses_sentence
from openjack.widgets.button import Button
from openjack.widgets.chart_lines import RowLine
from tests.support.histories import fill
from tests.support.short_games import badly, by_chart, play_in_window

# The rows that lead to each screen from the menu, by their English.
SCREENS = [
    *("New Game", "Options", "History", "Statistics", "Strategy", "Learn", "How to play", "About"),
    *("History/Export", "Profile", "Profile/Player {0}", "Profile/Add a profile", "Backup"),
    "Backup/Restore a backup",
    *(f"Learn/{row}" for row in ("Drill", "Your chart", "Casino conditions", "Index plays")),
    "Learn/Casino conditions/Edit the ramp",
    *(f"Learn/{row}/Start" for row in ("Card values", "Read the tray", "True count")),
    *("Learn/Index plays/Start", "Learn/Count in pairs", "Learn/Count in pairs/Start"),
    *("Learn/Read the tray", "Learn/Bet by the count"),
    *("Tour", "Tour/Standard", "Today’s shoe", "Options/Kiosk"),
    *("Options/Kiosk/Staff PIN", "Options/Kiosk/Boards"),
    *("Plan", "Plan/Suggest", "Plan/Bankroll"),
    *("Tables", "Tables/Macau", "Tables/Mine", "Tables/Mine/Delete"),
    *("Tables/Mine/Edit", "Tables/Mine/Edit/Name", "Tables/Mine/Edit/Bets {0} to {1}"),
]


def start_playing(start, folder, *flags, **options):
    """Starts a game that has a history and a table of the player's, and leaves it on the table."""
    fill(folder, 8)
    rig = start(*flags, folder=folder, card_speed=0, **options)
    settings = rig.settings.current
    rig.settings.apply(settings.with_copy(settings.table_with("reno").copied("table1", "Mine")))
    rig.grader.catch_up()
    rig.think()
    rig.press("Return")
    return rig


def choose(rig, english):
    """Presses the button that has this label in English."""
    names = "|".join(map(re.escape, (english, tr(english), tr(english, "table"))))
    label = re.compile(re.sub(r"\\\{\d\\\}", ".+", names))
    buttons = shown(rig.screen, Button)
    [each for each in buttons if label.fullmatch(getattr(each, "label", each.text()))][-1].click()
    rig.simulate()


def shown(screen, kind):
    return [part for part in screen.findChildren(kind) if part.isVisible()]


def each_screen(rig, **appearance):
    """Opens the menu with this appearance, and then each screen that it leads to."""
    rig.stage.appearance = rig.stage.appearance._replace(**appearance)
    rig.press("Escape")
    yield rig.screen
    opened = []
    for names in (path.split("/") for path in SCREENS):
        while opened != names[: min(len(opened), len(names) - 1)]:
            rig.press("Escape")
            opened.pop()
        for name in names[len(opened) :]:
            choose(rig, name)
        opened = names
        yield rig.screen
    rig.press(*["Escape"] * (len(opened) + 1))


def each_screen_of_play(rig):
    """The screens that only playing leads to."""
    app = rig.app
    for reach in (_bets, _history, _study, _casino, _short_games):
        for _ in reach(rig):
            rig.think()
            yield rig.screen
        app.screens.clear()
        rig.rest()
    app.screens.push(MessageScreen(rig.stage, tr("Damage found"), losses_sentence(Losses(3))))
    yield rig.screen
    app.screens.clear()


def start_kiosk(start, folder, *flags, **options):
    folder.mkdir(exist_ok=True)
    VenueFile(folder).save(Venue(challenge=True, pin=hashed_pin("1234")))
    rig = start("--kiosk", "--seed", "1", *flags, folder=folder, **options)
    # Or it would go back to filling the screen, whatever size it is given.
    rig.app.lockdown.lift()
    rig.window.showNormal()
    rig.resize(*options.get("size", (1280, 720)))
    return rig


def each_kiosk_screen(rig):
    rig.engine.wake()
    for name in ("", "Language"):
        if name:
            choose(rig, name)
        rig.breathe()
        yield rig.screen
    rig.press("Escape")
    choose(rig, "Take the challenge")
    yield rig.screen
    choose(rig, "Start")
    yield from _to_the_end(rig, by_chart)
    choose(rig, "Enter initials")
    yield rig.screen
    rig.screen.field.setText("ABC")
    choose(rig, "Join the board")
    yield rig.screen
    rig.press("Escape", "Escape")
    yield rig.screen
    choose(rig, "Staff")
    yield rig.screen


def _bets(rig):
    rig.settings.change("table", TableName.STRIP)
    rig.rest()
    for command in (TypeBet(), OpenSideBets(0)):
        rig.engine.handle(command)
        yield
        rig.press("Escape")


def _history(rig):
    rig.app.history.save_video(1)
    yield
    rig.app.screens.clear()
    rig.app.data.open_backup()
    choose(rig, "Back up now")
    rig.work()
    yield
    rig.app.screens.clear()
    rig.play.new_game()
    rig.rest()
    yield


def _study(rig):
    strategy = rig.app.training.open_strategy()
    rig.think()
    strategy.cell_chosen.emit(strategy.findChildren(RowLine)[6].cells[2])
    yield
    rig.app.screens.clear()
    rig.app.training.open_learn()
    for name in ("Count in pairs", "Start"):
        choose(rig, name)
    exercise = rig.screen
    while not any(each.text() == tr("Answer") for each in shown(exercise, Button)):
        choose(rig, "Next")
    choose(rig, "Don’t know")
    yield
    choose(rig, "Card by card")
    yield
    rig.press("Escape")
    exercise.exercise.replies[:] = [None] * len(exercise.exercise.questions)
    choose(rig, "Continue")
    yield


def _casino(rig):
    rig.settings.change("table", TableName.RENO)
    rig.settings.change("casino", True)
    while not isinstance(rig.screen, ShoeReport):
        if rig.screen:
            yield from [None] * (rig.screen.heading == tr("Count at the shuffle"))
            choose(rig, "Don’t know")
            choose(rig, "Continue")
        else:
            state = rig.director.state
            rig.engine.handle(by_chart(state) if state.deciding else Action.DEAL)
            rig.rest()
    yield
    rig.settings.change("casino", False)


def _short_games(rig):
    rig.app.short_games.open_daily()
    choose(rig, "Play")
    yield from _to_the_end(rig, badly)
    rig.app.screens.clear()
    rig.app.short_games.open_tour()
    for name in ("Standard", "Play"):
        choose(rig, name)
    yield from _to_the_end(rig, by_chart)


def _to_the_end(rig, moves):
    play_in_window(rig.app, moves)
    rig.think()
    rig.director.advance(10_000)
    rig.think()
    yield rig.screen
