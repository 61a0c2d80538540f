"""What the coach says."""

from fractions import Fraction
from typing import TYPE_CHECKING

from openjack.coach.counting import HI_LO
from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Situation
from openjack.model import Action
from openjack.model.table_state import TableState
from openjack.text.catalogue import tr
from openjack.text.phrases import action_name, chips, signed

if TYPE_CHECKING:
    from openjack.coach.advice import Advice


def percent(share: float, *, sign: bool = False) -> str:
    return tr("{0}%").format(f"{100 * share:{'+' if sign else ''}.2f}".replace("-", "−"))


def edge_sentence(edge: float) -> str:
    sentence = tr("House edge {0}") if edge >= 0 else tr("House edge {0}, in your favour")
    return sentence.format(percent(edge))


def rank_name(points: int) -> str:
    return tr("Ace") if points == 1 else str(points)


def hand_name(kind: str, number: int, cards: int = 0) -> str:
    if cards:
        name = tr("{0}-card hard {1}") if kind == "hard" else tr("{0}-card soft {1}")
        return name.format(cards, number)
    if kind == "pair":
        return tr("Pair of Aces") if number == 1 else tr("Pair of {0}s").format(number)
    return (tr("Hard {0}") if kind == "hard" else tr("Soft {0}")).format(number)


def situation_name(situation: Situation) -> str:
    if situation in (INSURANCE, EVEN_MONEY):
        return tr("Insurance") if situation == INSURANCE else tr("Blackjack against an Ace")
    kind, number, upcard, cards, early_surrender = situation
    name = tr("{0} against {1}, before the peek") if early_surrender else tr("{0} against {1}")
    return name.format(hand_name(kind, number, cards), rank_name(upcard))


def move_name(action: Action, situation: Situation) -> str:
    return action_name(action, situation == EVEN_MONEY)


def recommendation(advice: "Advice", by_shoe: bool) -> str:
    exact = advice.best_by(advice.this_shoe if by_shoe else advice.full_shoe)
    if exact is advice.chart:
        sentence = tr("Best play: {0}")
    elif by_shoe and exact is not advice.best_by(advice.full_shoe):
        sentence = tr("This shoe favours {1}; the chart says {0}")
    elif by_shoe:
        sentence = tr("These cards favour {1}; the chart says {0}")
    else:
        sentence = tr("The chart says {0}; these cards favour {1}")
    return sentence.format(*(move_name(each, advice.situation) for each in (advice.chart, exact)))


def spoken_advice(advice: "Advice", by_shoe: bool) -> str:
    """The recommendation, and then the values that are shown on the buttons."""
    worth = advice.in_chips(by_shoe).items()
    each = (f"{move_name(action, advice.situation)} {signed(value)}" for action, value in worth)
    values = tr("Expected chips: {0}.").format(", ".join(each))
    return f"{recommendation(advice, by_shoe)}. {values}"


def verdict_on(chosen: Action, advice: "Advice", by_shoe: bool) -> str:
    """What is said of a choice that the coach would not have advised."""
    advised = advice.best(by_shoe)
    names = [move_name(action, advice.situation) for action in (chosen, advised, advice.chart)]
    if mistake := advice.mistake(chosen):
        cost = Fraction(mistake.cost)
        if by_shoe:
            cost = Fraction(advice.this_shoe[advised] - advice.this_shoe[chosen]) * advice.bet
        return tr("{1} was better: {0} costs {3} on average").format(*names, chips(cost))
    if chosen is advice.chart:
        return tr("No mistake, though this shoe favoured {1}").format(*names)
    if advice.best_by(advice.this_shoe) is chosen is not advice.best_by(advice.full_shoe):
        return tr("The chart says {2}, but this shoe favoured {0}").format(*names)
    return tr("The chart says {2}, but these cards favoured {0}").format(*names)


def counts(state: TableState) -> tuple[str, str]:
    """The running count and the true count."""
    running = HI_LO.running_count(state.unseen)
    true = round(running * 52 / max(1, sum(state.unseen)), 1)
    spelled = f"{true:+.1f}".replace("-", "−") if true else "0.0"
    return tr("Count {0}").format(signed(int(running))), tr("True {0}", "true count").format(
        spelled
    )
