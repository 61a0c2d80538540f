"""What the application needs of a game beyond the public interface."""

from openjack.model.events import Event
from openjack.model.game import Game
from openjack.model.rules import Rules


class HostedGame(Game):
    """A subclass, so that none of this becomes public by being on `Game`."""

    def change_rules(self, rules: Rules) -> tuple[Event, ...]:
        """Like `set_rules`, but tells what came of it."""
        return self._change_rules(rules)
