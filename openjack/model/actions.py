"""What a player can ask for, and the reasons for refusing it."""

from enum import Enum, StrEnum, auto


class Action(StrEnum):
    """A move that the player can make. `INSURE` also takes even money."""

    DEAL = "deal"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class Offer(Enum):
    """A question that comes before the hands are played. `DECLINE` turns down either."""

    EARLY_SURRENDER = auto()
    INSURANCE = auto()


class Refusal(Enum):
    """Why an action is not legal, in a programmer's words. A player's are in `text/`."""

    NO_ROUND = "no round is in play"
    NO_BET = "nothing is bet"
    ROUND_IN_PLAY = "a round is in play"
    INSURANCE_FIRST = "insurance must be taken or declined first"
    SURRENDER_FIRST = "early surrender must be taken or declined first"
    NO_INSURANCE = "insurance is not on offer"
    NOT_ENOUGH_CHIPS = "not enough chips"
    NOT_TWO_CARDS = "the hand has more than two cards"
    NOT_A_PAIR = "the cards are not of equal value"
    TOO_MANY_HANDS = "there are as many hands as the table allows"
    AFTER_SPLIT = "the table does not allow it after a split"
    NO_SURRENDER = "the table does not allow surrender"
    AGAINST_ACE = "the table does not allow it against an Ace"
    SURRENDER_DECLINED = "early surrender was declined, and the table has no late surrender"
    SPLIT_ACE = "the table does not allow it on a split Ace"
    TOTAL = "the table does not allow it on this total"


class IllegalAction(ValueError):
    """The action is not legal now. Nothing has changed."""
