"""What a clip's caption can be about. `text/clip.py` puts each into words."""

from typing import TYPE_CHECKING, NamedTuple

from openjack.model import Action
from openjack.model.events import Event

if TYPE_CHECKING:
    from openjack.coach.advice import Advice


class Callout(NamedTuple):
    """A decision as it was made. With `advice`, the chart's verdict on it is shown."""

    action: Action
    is_even_money: bool
    advice: "Advice | None"


class Question(NamedTuple):
    """A second of a quiz."""

    seconds_left: int


class Answer(NamedTuple):
    """The end of a quiz: what each choice is worth."""

    advice: "Advice"


class DealersTurn(NamedTuple):
    """The players have finished, and the dealer's hand is played."""


class NextCard(NamedTuple):
    """A hand of the player's is about to get its second card."""

    hand: int


# What a clip's caption is about. An event speaks for itself.
Topic = Callout | Question | Answer | DealersTurn | NextCard | Event | None
