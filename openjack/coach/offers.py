"""What insurance and even money are worth. No NumPy."""

from openjack.model.actions import Action
from openjack.model.cards import RankCounts, full_counts
from openjack.model.rules import Rules


def insurance_values(rules: Rules, unseen: RankCounts, *, even_money: bool) -> dict[Action, float]:
    """In initial bets: even money against keeping the blackjack, insurance as a bet of its own."""
    blackjack = unseen[-1] / sum(unseen)
    if even_money:
        return {Action.INSURE: 1.0, Action.DECLINE: float(rules.blackjack_pays) * (1 - blackjack)}
    return {Action.INSURE: blackjack - (1 - blackjack) / 2, Action.DECLINE: 0.0}


def takes_even_money(rules: Rules) -> bool:
    """Whether the chart does. It never insures, as no full shoe is a third tens."""
    return even_money_gain(rules) > 0


def even_money_gain(rules: Rules) -> float:
    """What the chart's even money adds to a round off a full shoe, as a share of the bet."""
    aces, *others, tens = shoe = full_counts(rules.decks)
    cards = sum(shoe)
    offered = aces / cards * 2 * (aces - 1) / (cards - 1) * tens / (cards - 2)
    values = insurance_values(rules, (aces - 2, *others, tens - 1), even_money=True)
    return offered * max(0.0, values[Action.INSURE] - values[Action.DECLINE])
