"""The controller of what only a kiosk has: the introduction, finishing, and the staff's way out."""

from collections.abc import Callable

from openjack.dialogs.challenge_screens import ChallengeScreens
from openjack.dialogs.confirm import Confirm
from openjack.dialogs.ending_screens import EndingScreens
from openjack.dialogs.languages import LanguageList
from openjack.dialogs.menu import Entry
from openjack.dialogs.pin import StaffScreen
from openjack.dialogs.screen import Screen
from openjack.dialogs.sheet import SheetScreen
from openjack.dialogs.stack import ScreenStack
from openjack.model import Action
from openjack.session.host import GameEnded
from openjack.session.switcher import SessionSwitcher
from openjack.session.venue import PinGuard
from openjack.session.venue_file import VenueFile
from openjack.storage.searches import last_free_round
from openjack.text import kiosk as words
from openjack.text.catalogue import tr
from openjack.widgets.button import Button, Icon
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.containers import Column, Grid
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage


class Introduction(SheetScreen):
    """How to play, in three pictures."""

    body_width = 840

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, tr("Welcome"))
        self.language = Button(self, tr("Language"), icon=Icon.GLOBE)
        self.header.add(self.language, left=False)
        steps = (
            Column(CardsPicture(picture, 150, is_practice=False), Label(text, 16.5))
            for picture, text in words.introduction()
        )
        self.sheet.add(Grid(*steps, narrowest=185, columns=(3,), gap=12))
        self.sheet.add(Label(words.free_to_play(), 14, "muted"))


class VisitorScreens:
    """`end_visit` brings back the attract screen, and `end_kiosk` closes the program."""

    def __init__(
        self,
        stage: Stage,
        screens: ScreenStack,
        sessions: SessionSwitcher,
        file: VenueFile,
        challenge: ChallengeScreens,
        endings: EndingScreens,
        end_visit: Callable[[], object],
        end_kiosk: Callable[[], object],
    ) -> None:
        self._stage, self._screens, self._sessions, self._file = stage, screens, sessions, file
        self._challenge, self._endings = challenge, endings
        self._end_visit, self._end_kiosk, self._guard = end_visit, end_kiosk, PinGuard()
        self._farewell: Screen | None = None

    def menu_entries(self) -> list[Entry]:
        challenge = Entry(tr("Challenge"), self._challenge.open)
        return [*[challenge] * self._file.venue.challenge, Entry(tr("I’m finished"), self.finish)]

    def staff_entries(self) -> list[Entry]:
        return [Entry(tr("Staff"), self._ask_for_pin)] * bool(self._file.venue.pin)

    def welcome(self) -> None:
        screen = Introduction(self._stage)
        if self._file.venue.challenge:
            screen.add_way_on(tr("Take the challenge"), self._challenge.open)
        screen.add_way_on(tr("Deal me in"), lambda: self._sessions.game.handle(Action.DEAL))
        screen.language.clicked.connect(lambda: self._ask_for_language())
        self._screens.push(screen)

    def open_challenge(self) -> None:
        self.go_to_table()
        self._challenge.open()

    def finish(self) -> None:
        """A visitor who has played is first shown how it went, and so can change their mind."""
        store = self._sessions.play.store
        if not store.last_sequence or (self._farewell and self._farewell.is_open):
            self._end_visit()
            return
        self.go_to_table()
        if not last_free_round(store):
            question = tr("This ends your visit, and clears the table for the next player.")
            self._farewell = confirm = Confirm(self._stage, tr("Finish?"), question, tr("Finish"))
            self._screens.push(confirm)
            confirm.finished.connect(lambda accepted: self._end_visit() if accepted else None)
            return
        ended = GameEnded(store.game_number, is_broke=False)
        self._farewell = screen = self._endings.summary(tr("Thanks for playing"), ended)
        screen.add_button(tr("Keep playing"), screen.accept)
        screen.add_button(tr("Finish"), self._end_visit)
        self._screens.push(screen)

    def go_to_table(self) -> None:
        self._sessions.show_game()
        self._screens.clear()
        # A round is stored before its last cards have landed.
        self._stage.director.finish()

    def _ask_for_language(self) -> None:
        self._screens.push(languages := LanguageList(self._stage))
        languages.chosen.connect(lambda code: self._welcome_in(code))

    def _welcome_in(self, language: str) -> None:
        self._sessions.settings.change("language", language)
        self._screens.clear()
        self.welcome()

    def _ask_for_pin(self) -> None:
        pin = self._file.venue.pin
        self._screens.push(StaffScreen(self._stage, self._guard, pin, self._end_kiosk))
