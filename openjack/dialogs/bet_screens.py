"""Opens the screens for typing a bet and for side bets, and places what they choose."""

from functools import partial

from openjack.dialogs.screen import Screen
from openjack.dialogs.stack import ScreenStack
from openjack.session.betting import is_possible
from openjack.session.commands import BetCommand, BetScreen, TypeBet
from openjack.session.switcher import SessionSwitcher
from openjack.widgets.stage import Stage


class BetScreens:
    """The controller of both screens, each imported when it is opened."""

    def __init__(self, stage: Stage, screens: ScreenStack, sessions: SessionSwitcher) -> None:
        self._stage, self._screens, self._sessions = stage, screens, sessions

    def open(self, wanted: BetScreen) -> None:
        from openjack.dialogs.side_bets import SideBetsScreen
        from openjack.dialogs.typed_bet import TypedBetScreen

        stage, state = self._stage, self._sessions.game.state
        screen: TypedBetScreen | SideBetsScreen
        if isinstance(wanted, TypeBet):
            screen = TypedBetScreen(stage, state, wanted.figures)
        else:
            spot = state.chosen_spot if wanted.spot is None else wanted.spot
            screen = SideBetsScreen(stage, state, spot, wanted.name)
        screen.chosen.connect(partial(self._place, screen))
        self._screens.push(screen)

    def _place(self, screen: Screen, command: BetCommand) -> None:
        screen.accept()
        # What is there already needs no word of refusal.
        if is_possible(command, self._sessions.game.state):
            self._sessions.game.handle(command)
