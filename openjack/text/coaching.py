"""What the coach says."""

from fractions import Fraction
from typing import TYPE_CHECKING

from openjack.coach.counting import System
from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Situation
from openjack.model import Action
from openjack.model.table_state import TableState
from openjack.text import formats
from openjack.text.catalogue import tr
from openjack.text.phrases import action_name, chips, signed, signed_count

if TYPE_CHECKING:
    from openjack.coach.advice import Advice


def percent(share: float, *, sign: bool = False) -> str:
    return tr("{0}%").format(formats.number(100 * share, "+.2f" if sign else ".2f"))


def per_hundred(value: float) -> str:
    """A value in bets, as chips on a bet of 100."""
    return signed(Fraction(100 * value))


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


def chart_play(situation: Situation, action: Action) -> str:
    return tr("{0}: {1}").format(situation_name(situation), move_name(action, situation))


def recommendation(advice: "Advice", by_shoe: bool) -> str:
    exact = advice.best_by(advice.values(by_shoe))
    if advice.index_play and exact is advice.chart:
        sentence = tr("By the count: {0}")
    elif advice.index_play:
        sentence = tr("The count says {0}; this shoe favours {1}")
    elif exact is advice.chart:
        sentence = tr("Best play: {0}")
    elif by_shoe and exact is not advice.best_by(advice.full_shoe):
        sentence = tr("This shoe favours {1}; the chart says {0}")
    elif by_shoe:
        sentence = tr("These cards favour {1}; the chart says {0}")
    else:
        sentence = tr("The chart says {0}; these cards favour {1}")
    return sentence.format(*(move_name(each, advice.situation) for each in (advice.chart, exact)))


def spoken_values(advice: "Advice", by_shoe: bool) -> str:
    """The values that are shown on the buttons."""
    worth = advice.in_chips(by_shoe).items()
    each = (f"{move_name(action, advice.situation)} {signed(value)}" for action, value in worth)
    return tr("Chips won or lost on average: {0}.").format(", ".join(each))


def verdict_on(chosen: Action, advice: "Advice", by_shoe: bool) -> str:
    """What is said of a choice that the coach would not have advised. Its price is Statistics'."""
    advised = advice.best(by_shoe)
    names = [move_name(action, advice.situation) for action in (chosen, advised, advice.chart)]
    if mistake := advice.mistake(chosen):
        sentence = tr("{2} was better: {0} costs {3} on average")
        return sentence.format(*names, chips(max(Fraction(mistake.cost), Fraction(1, 100))))
    if chosen is advice.chart:
        return tr("No mistake, though this shoe favoured {1}").format(*names)
    if advice.index_play:
        return tr("The count says {2}, but this shoe favoured {0}").format(*names)
    if advice.best_by(advice.this_shoe) is chosen is not advice.best_by(advice.full_shoe):
        return tr("The chart says {2}, but this shoe favoured {0}").format(*names)
    return tr("The chart says {2}, but these cards favoured {0}").format(*names)


def counts(state: TableState, system: System) -> tuple[str, ...]:
    """The running count, and the true count if the system has one."""
    running = system.running_count(state.unseen)
    # Rounded down, as the count is that plays and bets go by.
    true = system.converted(10 * running, sum(state.unseen)) / 10
    spelled = formats.number(true or 0, "+.1f" if true else ".1f")
    lines = (
        tr("Count {0}").format(signed_count(running)),
        tr("True {0}", "true count").format(spelled),
    )
    return lines[: 1 + system.is_balanced]
