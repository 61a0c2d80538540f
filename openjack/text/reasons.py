"""The coach's reasons, each as one sentence."""

from openjack.coach.reasons import Reason, Why
from openjack.coach.strategy import EVEN_MONEY
from openjack.model import Action
from openjack.text import formats
from openjack.text.catalogue import tr
from openjack.text.phrases import signed

_MOST_DECIMALS = 3


def reason_words(reason: Reason | None) -> str:
    if reason is None:
        return ""
    if reason.why is Why.INDEX:
        return _by_count(reason)
    figures = _per_hundred(reason.figures)
    if reason.why is Why.AVERAGES:
        moves = _doing(reason.action, reason), _doing(reason.other, reason)
        return _averages(*reason.figures).format(*figures, *moves)
    return _sentence(reason).format(*figures, card=a_card(reason.situation.upcard))


def a_card(points: int) -> str:
    return {1: tr("an Ace"), 8: tr("an 8")}.get(points, tr("a {0}", "card").format(points))


def _per_hundred(figures: tuple[float, ...]) -> list[str]:
    """The figures, with as many decimals as it takes to tell them apart."""
    for decimals in range(_MOST_DECIMALS + 1):
        if len({round(100 * figure, decimals) for figure in figures}) == len(figures):
            break
    return [formats.number(100 * abs(figure), f".{decimals}f") for figure in figures]


def _sentence(reason: Reason) -> str:
    if reason.why is Why.INSURANCE and reason.action is Action.INSURE:
        return tr("The dealer has blackjack {0}% of the time, and insurance needs only {1}%")
    return {
        Why.BY_TOTALS: tr(
            "The chart goes by totals, and this play is best for the total as a whole"
        ),
        Why.INSURANCE: tr(
            "The dealer has blackjack only {0}% of the time, and insurance needs {1}% to break even"
        ),
        Why.DEALER_BUSTS: tr(
            "The dealer busts {0}% of the time with {card}; you would bust {1}% of the time"
        ),
        Why.DEALER_BUSTS_MORE: tr(
            "The dealer busts {0}% of the time with {card}; only {1}% of cards take you to 17–21"
        ),
        Why.WOULD_BUST: tr(
            "A card would bust you {0}% of the time; standing wins or ties {1}% of the time"
        ),
        Why.GOOD_ENOUGH: tr(
            "Standing wins or ties {0}% of the time; only {1}% of cards would raise your total"
        ),
        Why.CANNOT_BUST: tr("No card can bust you, and standing wins only {0}% of the time"),
        Why.IMPROVES: tr(
            "Standing wins only if the dealer busts, {0}% of the time, but {1}% of cards take you "
            "to 17–21"
        ),
        Why.CHARLIE: tr(
            "A card makes a Charlie {0}% of the time; standing wins only {1}% of the time"
        ),
        Why.FAVOURITE: tr(
            "With one more card you win {0}% of the time and lose {1}%, so a second bet pays"
        ),
        Why.UNDERDOG: tr(
            "Doubling would lose {0}% of the time and win only {1}%, so a second bet does not pay"
        ),
    }[reason.why]


def _averages(better: float, worse: float) -> str:
    if worse >= 0:
        return tr("On average {2} wins {0} for every 100 bet, and {3} wins only {1}")
    if better >= 0:
        return tr("On average {2} wins {0} for every 100 bet, and {3} loses {1}")
    return tr("On average {2} loses {0} for every 100 bet, but {3} loses {1}")


def _by_count(reason: Reason) -> str:
    count, index = map(int, reason.figures)
    if count >= index:
        sentence = tr("The count is {0}, and from {1} up {2} does better than {3}")
    else:
        sentence = tr("The count is {0}, and below {1}, {2} does better than {3}")
    moves = _doing(reason.action, reason), _doing(reason.other, reason)
    return sentence.format(signed(count), signed(index), *moves)


def _doing(action: Action, reason: Reason) -> str:
    """An action as the subject of a sentence."""
    if reason.situation == EVEN_MONEY:
        return tr("even money") if action is Action.INSURE else tr("keeping the blackjack")
    return {
        Action.HIT: tr("hitting"),
        Action.STAND: tr("standing"),
        Action.DOUBLE: tr("doubling"),
        Action.SPLIT: tr("starting two hands with {0}").format(a_card(reason.situation.number)),
        Action.SURRENDER: tr("surrendering"),
        Action.INSURE: tr("insuring"),
        Action.DECLINE: tr("playing on"),
    }[action]
