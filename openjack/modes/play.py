"""The player's own game."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from openjack.engine import Engine
from openjack.model.hosted import HostedGame
from openjack.model.seen import Seen
from openjack.modes.sitting import Seat, Sitting
from openjack.preferences import Preferences
from openjack.scene.stage import Stage
from openjack.settings import Settings


class Dealing(NamedTuple):
    """What the flags say about the shoe."""

    seed: int | None = None
    cards: str | None = None


class Play(QObject):
    def __init__(
        self, stage: Stage, seat: Seat, preferences: Preferences, dealing: Dealing
    ) -> None:
        super().__init__(stage)
        self._stage, self._seat, self._preferences = stage, seat, preferences
        self._dealing = dealing
        self.begun = False
        self.sitting = self._new_sitting()
        preferences.changed.connect(self._follow)

    @property
    def seen(self) -> Seen:
        return self.sitting.engine.seen

    @property
    def has_been_played(self) -> bool:
        return self.sitting.engine.game.round is not None

    def new_game(self) -> None:
        # A game with no round yet is as good as new, and still has the shoe that the flags set.
        if self.has_been_played:
            self._dealing = self._dealing._replace(cards=None)
            self.sitting = self._new_sitting()
        self.resume()

    def resume(self) -> None:
        self.begun = True
        if self._seat.sitting is not self.sitting:
            self._seat.give_to(self.sitting)

    def _new_sitting(self) -> Sitting:
        seed, cards = self._dealing
        game = HostedGame(self._preferences.settings.rules, seed=seed, cards=cards)
        return Sitting(self._stage, Engine(game))

    def _follow(self, settings: Settings) -> None:
        self.sitting.engine.set_rules(settings.rules)
