"""The first lesson: guided hands at the Standard table, outside the bankroll and the history."""

from collections.abc import Callable

from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.session.commands import Command, UiCommand
from openjack.session.host import Request, Send
from openjack.session.messages import Guidance
from openjack.session.session import Session
from openjack.session.settings import Settings
from openjack.session.view import AdviceMarks, Mode, TableControls, ViewState
from openjack.training.lesson import LESSON

_CONTROLS = TableControls((UiCommand.LEAVE,), (Action.DEAL,))
_AT_THE_END = TableControls(instead_of_betting=(UiCommand.FINISH,))


class LessonSession(Session):
    """Says what to do and why, and takes no other move. It calls `finished` after the last hand."""

    def __init__(self, send: Send, finished: Callable[[], object]) -> None:
        self._game, self._finished = RecordedGame(Rules()), finished
        self._game.set_next_shoe(None, " ".join(hand.cards for hand in LESSON))
        self._moves = [move for hand in LESSON for move in (Action.DEAL, *hand.moves)]
        self._made = 0
        super().__init__(send, self._game.table(), ViewState(Mode.LESSON, _CONTROLS, lesson_hand=1))

    def enter(self) -> None:
        super().enter()
        self.rest()
        self._send(Guidance(self._made))

    def follow(self, settings: Settings) -> None:
        self._show(
            self.view._replace(pace=settings.pace, tables=settings.tables, theme=settings.theme)
        )

    def handle(self, command: Command) -> None:
        if command is UiCommand.LEAVE:
            self._send(Request.OPEN_MENU)
        elif self.busy:
            return
        elif self._move is None and command in (Action.DEAL, UiCommand.FINISH):
            self._send(Request.SHOW_SUMMARY)
        elif command is self._move and isinstance(command, Action):
            self._made += 1
            hand = self._moves[: self._made].count(Action.DEAL)
            self._show(self.view._replace(remark=None, lesson_hand=hand))
            self._play(self._game.act(command))
        else:
            self._alert(Guidance(self._made, is_reminder=True))

    def rest(self) -> None:
        super().rest()
        guidance, move = Guidance(self._made), self._move
        if move is None:
            self._finished()
            self._show(self.view._replace(remark=guidance, controls=_AT_THE_END))
        elif move is Action.DEAL:
            self._show(self.view._replace(remark=guidance))
        else:
            self._show(self.view._replace(advice=AdviceMarks(move, {}, guidance)))

    @property
    def _move(self) -> Action | None:
        return next(iter(self._moves[self._made :]), None)
