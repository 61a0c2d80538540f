"""The exact value of each action, for one hand and one shoe."""

from collections.abc import Iterable

import numpy as np

from openjack.coach.best_play import best_play
from openjack.coach.checks import read_decision
from openjack.coach.dealer import dealer_finishes, no_blackjack
from openjack.coach.draws import ONE_CARD, may_run_out
from openjack.coach.splits import split_value
from openjack.model.actions import Action
from openjack.model.cards import full_counts
from openjack.model.hands import total_of_points
from openjack.model.rules import Rules


def action_values(
    rules: Rules,
    hand: str,
    upcard: str,
    shoe: Iterable[int] | None = None,
    legal: Iterable[Action] | None = None,
) -> dict[Action, float]:
    """Each action's expected gain in initial bets, given that the dealer has no blackjack.

    `shoe` is ten counts (A, 2 to 9, T) before the hand and upcard are removed, hole card included.
    None is a full shoe, and so is one whose cards might not finish the hand, since the discards
    would come back. `legal` limits the answer; None is what the rules allow an unsplit hand.
    """
    cards, shown, unseen, actions = read_decision(rules, hand, upcard, shoe, legal)
    held, left = np.bincount(cards, minlength=11)[1:], np.array(unseen)
    if not left.any():
        raise ValueError(
            f"the shoe has no hole card left after hand {hand!r} and upcard {upcard!r}"
        )
    if not no_blackjack(shown, left):
        raise ValueError(f"every hole card in the shoe makes a blackjack with upcard {upcard!r}")
    if len(cards) == 2 and total_of_points(cards).points == 21:
        return {Action.STAND: float(rules.blackjack_pays)}
    splitting = Action.SPLIT in actions
    if may_run_out(cards[0] if splitting else sum(cards), shown, left):
        left = full_counts(rules.decks) - held - ONE_CARD[shown - 1]

    dealer, values = dealer_finishes(shown, rules.hit_soft_17), {}
    if splitting:
        one = ONE_CARD[cards[0] - 1]
        single = best_play(dealer, one, left + one)
        values[Action.SPLIT] = split_value(single, rules.double_after_split)
        play = single.after(cards[0])
    else:
        play = best_play(dealer, held, left)
    values |= {action: value.item() for action, value in play.values(slice(1)).items()}
    peeked = float(no_blackjack(shown, left))
    return {action: values[action] / peeked for action in actions}
