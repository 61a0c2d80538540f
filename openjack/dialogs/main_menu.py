"""The menu's rows, and the screens that they lead to."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject

from openjack.dialogs.menu import Entry, Menu
from openjack.dialogs.stack import ScreenStack
from openjack.model.table_state import Phase
from openjack.recording.recorder import Recorder
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.sound.player import SoundPlayer
from openjack.text.catalogue import tr
from openjack.text.options import value_name
from openjack.text.phrases import chips, shortened
from openjack.text.table import short_game_round, table_name
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.dialogs.options import Options


class FurtherEntries(NamedTuple):
    """The rows of the other controllers' screens, for each group. A kiosk has no Tables."""

    open_tables: Callable[[], object] | None
    start_lesson: Callable[[], object]
    games: Callable[[], Sequence[Entry]]  # Other ways to play.
    hints: Sequence[Entry]  # Shut during a short game.
    learn: Sequence[Entry]
    review: Sequence[Entry]
    settings: Sequence[Entry]
    more: Callable[[], Sequence[Entry]]
    open_kiosk_page: Callable[[], object] | None


class MainMenu(QObject):
    """Opens the menu, and does what its rows say. A kiosk's has no `recorder` and no Exit.

    Screens are imported when they are opened, so that the menu is up the sooner.
    """

    def __init__(
        self,
        stage: Stage,
        screens: ScreenStack,
        sessions: SessionSwitcher,
        worker: Worker,
        sound: SoundPlayer,
        recorder: Recorder | None,
        further: Callable[[], FurtherEntries],
    ) -> None:
        super().__init__(stage)
        self._stage, self._screens, self._sessions = stage, screens, sessions
        self._play, self._settings, self._sound = sessions.play, sessions.settings, sound
        self._recorder, self._worker, self._further = recorder, worker, further

    def open_menu(self) -> None:
        """Opens the menu, or ends a drill or a replay and goes back to the screen that began it."""
        self._sessions.show_game()
        self._screens.bring_back()
        if not self._screens.top:
            self._screens.push(self._menu())

    def reopen(self) -> None:
        """Goes to a fresh menu from whatever is open, since the table has another game."""
        self._screens.replace_all(self._menu())

    def renew_options(self) -> None:
        """Makes Options and the menu under it afresh, if the language has been changed there."""
        from openjack.dialogs.options import Options

        if isinstance(old := self._screens.top, Options):
            self._screens.replace_all(menu := self._menu())
            menu.select(tr("Options"))
            self._open_options().take_place_of(old)

    def go_to_options(self) -> None:
        if self._go_to_menu():
            self._open_options()

    def go_to_about(self) -> None:
        if self._go_to_menu():
            self._open_about()

    def _menu(self) -> Menu:
        play, recorder, further = self._play, self._recorder, self._further()
        first = [
            Entry(tr("Resume"), self._resume, str, self._game_state, lambda: play.can_resume),
            Entry(tr("New Game"), self._ask_for_new_game, str, self._new_game_state),
        ]
        if not (play.can_resume or self._sessions.learner.progress.has_had_lesson):
            # With nothing to resume there is room to offer it, and New Game stays selected.
            first[0] = Entry(
                tr("First lesson"),
                further.start_lesson,
                str,
                lambda: tr("New to blackjack?"),
                is_offer=True,
            )
        review, settings = list(further.review), [Entry(tr("Options"), self._open_options)]
        more = [Entry(tr("About"), self._open_about), *further.more()]
        if further.open_tables:
            first.append(Entry(tr("Tables"), further.open_tables, str, self._table_name))
        if len(self._settings.choices("sound")) > 1:
            settings.append(Entry(tr("Sound"), self._toggle_sound, self._sound_state))
        if recorder:
            review.append(Entry(tr("Record"), recorder.toggle, self._record_state))
            more.append(Entry(tr("Exit"), self._stage.window().close))
        second, hints = list(further.games()), further.hints
        if self._sessions.short:
            detail = self._free_game_state if recorder else lambda: tr("Ends the challenge")
            second.append(Entry(tr("Free play"), self._play_freely, detail=detail))
            hints = [Entry(each.label, self._refuse_hint, is_possible=bool) for each in hints]
        groups = {
            tr("The game"): [*hints, *further.learn],
            tr("Your play"): review,
            tr("Settings"): [*settings, *further.settings],
            tr("More"): more,
        }
        menu = Menu(self._stage, first, second, groups)
        menu.finished.connect(lambda: self._sessions.resume_game())
        return menu

    def _resume(self) -> None:
        if self._play.can_resume:
            self._screens.clear()
        else:
            self._stage.notice.post(tr("There is no game to resume yet. Choose New Game."))

    def _play_freely(self) -> None:
        self._sessions.leave_short_game()
        self._screens.clear()

    def _refuse_hint(self) -> None:
        self._stage.notice.post(tr("There are no hints in this game. Free play has them all."))

    def _game_state(self) -> str:
        short = self._sessions.short
        return short_game_round(short.short) if short else self._free_game_state()

    def _free_game_state(self) -> str:
        if not self._play.can_resume:
            return tr("No game yet")
        return tr("{0} chips").format(chips(self._bankroll))

    @property
    def _bankroll(self) -> Fraction:
        """The free game's, as far as it has landed, so that the menu gives no result away."""
        return (self._stage.director if self._play.active else self._play).state.bankroll

    def _new_game_state(self) -> str:
        return tr("with {0} chips").format(chips(self._settings.current.chosen_table.bankroll))

    def _table_name(self) -> str:
        return shortened(table_name(self._settings.current.chosen_table), 20)

    def _go_to_menu(self) -> bool:
        """Closes whatever else is open, unless that would cancel some work."""
        self._screens.bring_back()
        while (top := self._screens.top) and not isinstance(top, Menu):
            if top.is_working:
                return False
            top.reject()
        self.open_menu()
        return True

    def _ask_for_new_game(self) -> None:
        if not self._play.has_been_played:
            self._start_new_game()
            return
        from openjack.dialogs.confirm import Confirm

        if self._play.state.phase is Phase.BETTING:
            question = tr("This ends your free game, with its bankroll of {0}.")
        else:
            question = tr(
                "This ends your free game. The round in play is settled first: "
                "any offer is declined, and you stand on every open hand. Those moves are graded."
            )
        question = question.format(chips(self._bankroll))
        confirm = Confirm(self._stage, tr("Start again?"), question, tr("New Game"))
        self._screens.push(confirm)
        confirm.finished.connect(lambda accepted: self._start_new_game() if accepted else None)

    def _start_new_game(self) -> None:
        self._sessions.leave_short_game()
        self._play.new_game()
        self._screens.clear()

    def _open_options(self) -> "Options":
        from openjack.dialogs.options import Options

        further = self._further()
        pages = further.open_tables, further.open_kiosk_page
        self._screens.push(options := Options(self._stage, self._settings, self._worker, *pages))
        return options

    def _open_about(self) -> None:
        from openjack.dialogs.text_screen import TextScreen
        from openjack.text.about import about

        self._screens.push(TextScreen(self._stage, tr("About"), about(kiosk=not self._recorder)))

    def _sound_state(self) -> str:
        if self._sound.missing:
            return tr("Off: {0} is missing").format(self._sound.missing)
        return value_name("sound", self._settings.current.sound)

    def _record_state(self) -> str:
        return value_name("record", bool(self._recorder and self._recorder.recording))

    def _toggle_sound(self) -> None:
        if self._sound.missing:
            text = tr("There is no sound because {0} could not be loaded.")
            self._stage.notice.post(text.format(self._sound.missing))
        else:
            self._settings.change("sound", not self._settings.current.sound)
