"""The controller of a free game's ending."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from openjack.dialogs.history_controller import HistoryController
from openjack.dialogs.stack import ScreenStack
from openjack.session.host import GameEnded
from openjack.session.switcher import SessionSwitcher
from openjack.text.catalogue import tr
from openjack.text.phrases import chips
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.dialogs.ending import EndingScreen


class EndingScreens(QObject):
    """Shows the summary of a game that has ended or gone broke."""

    def __init__(
        self,
        stage: Stage,
        screens: ScreenStack,
        sessions: SessionSwitcher,
        history: HistoryController,
    ) -> None:
        super().__init__(stage)
        self._stage, self._screens = stage, screens
        self._sessions, self._history = sessions, history

    def show(self, ended: GameEnded) -> None:
        """Going broke waits for any open screen, and the table has a button that asks again."""
        play = self._sessions.play
        if not play.active or (ended.is_broke and (self._screens.top or not play.is_broke)):
            return
        if ended.is_broke:
            screen = self.summary(tr("Out of chips"), ended)
            label = tr("Play on with {0}").format(chips(play.game.bankroll))
        else:
            screen, label = self.summary(tr("Your last game"), ended), tr("Play")
        screen.add_button(label, screen.accept)
        self._screens.push(screen)
        screen.finished.connect(lambda: play.refill())

    def summary(self, heading: str, ended: GameEnded) -> "EndingScreen":
        from openjack.dialogs.ending import EndingScreen

        return EndingScreen(self._stage, heading, ended, self._sessions.grader, self._history)
