"""The first lesson's hands, for the Standard table. `text/lesson.py` has its words."""

from typing import NamedTuple

from openjack.model.actions import Action


class LessonHand(NamedTuple):
    """A round's cards in draw order, and the chart's moves for them."""

    cards: str
    moves: tuple[Action, ...]


LESSON = (
    LessonHand("KS 7D 9H QC", (Action.STAND,)),
    LessonHand("AH 9C 4S TD 8D 7C", (Action.HIT, Action.HIT, Action.STAND)),
    LessonHand("QH 6S 3C TC 9D", (Action.STAND,)),
    LessonHand("TS AD 5H 8C KH", (Action.DECLINE, Action.HIT)),
    LessonHand("7H 5C 4D JS KD 3S", (Action.DOUBLE,)),
    LessonHand("8S 7S 8H JD JC AC", (Action.SPLIT, Action.STAND, Action.STAND)),
    LessonHand("AS 9S JH 2H", ()),
)
