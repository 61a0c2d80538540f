"""The plays in which a table's chart differs from the Standard table's."""

from typing import NamedTuple

from openjack.coach.chart import chart, chart_action
from openjack.coach.strategy import EVEN_MONEY, UPCARDS, Situation
from openjack.model import Action, Rules
from openjack.training.questions import situations_of


class ChartChange(NamedTuple):
    """One hand's new play against some upcards, in place of the `usual` one."""

    situations: tuple[Situation, ...]
    action: Action
    usual: Action


def chart_changes(rules: Rules) -> list[ChartChange]:
    """Those of the first two cards, in the order of the chart's rows."""
    found: dict[tuple[object, ...], ChartChange] = {}
    hands = [each for each in situations_of(rules=rules) if not each.cards]
    rows = list(dict.fromkeys(each[:2] for each in hands))
    hands.sort(key=lambda each: (rows.index(each[:2]), UPCARDS.index(each.upcard)))
    for situation in [*(each for each in hands if not each.early_surrender), EVEN_MONEY]:
        is_asked_early = situation._replace(early_surrender=True) in hands
        action, usual = _play(rules, situation, is_asked_early), _play(Rules(), situation, False)
        if action is not usual:
            key = *situation[:2], action, usual
            earlier = found[key].situations if key in found else ()
            found[key] = ChartChange((*earlier, situation), action, usual)
    return list(found.values())


def _play(rules: Rules, situation: Situation, is_asked_early: bool) -> Action:
    if situation == EVEN_MONEY:
        return chart_action(rules, situation, (Action.INSURE, Action.DECLINE))
    early = situation._replace(early_surrender=True)
    if is_asked_early and chart(rules).ranking(*early)[0] is Action.SURRENDER:
        return Action.SURRENDER
    return chart(rules).ranking(*situation)[0]
