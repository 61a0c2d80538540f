"""The exact value of each action, for one hand and one shoe."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from openjack.coach.best_play import best_play
from openjack.coach.checks import Decision, read_decision
from openjack.coach.dealer import no_blackjack
from openjack.coach.draws import ONE_CARD, Ints, may_run_out
from openjack.coach.splits import split_value
from openjack.model.actions import Action
from openjack.model.cards import full_counts
from openjack.model.hands import total_of_points
from openjack.model.rules import Rules


class Solution(NamedTuple):
    """A decision's values, as `best_play` defines them, and the ways to read them."""

    values: dict[Action, float]
    no_blackjack: float

    def given_no_blackjack(self) -> dict[Action, float]:
        return {action: value / self.no_blackjack for action, value in self.values.items()}

    def including_blackjack(self) -> dict[Action, float]:
        return {action: value - (1 - self.no_blackjack) for action, value in self.values.items()}


def action_values(
    rules: Rules,
    hand: str,
    upcard: str,
    shoe: Iterable[int] | None = None,
    legal: Iterable[Action] | None = None,
) -> dict[Action, float]:
    """Each action's expected gain in initial bets.

    With `hole_card="none"` that includes a dealer's blackjack. Otherwise it assumes none.

    `shoe` is ten counts (A, 2 to 9, T) before the hand and upcard are removed, hole card included.
    None is a full shoe, and so is one whose cards might not finish the hand, since the discards
    would come back. `legal` limits the answer; None is what the rules allow an unsplit hand,
    after any peek.
    """
    decision = read_decision(rules, hand, upcard, shoe, legal)
    left, includes_blackjack = np.array(decision.unseen), rules.hole_card == "none"
    if not left.any():
        if rules.hole_card == "peek":
            raise ValueError(
                f"the shoe has no hole card left after hand {hand!r} and upcard {upcard!r}"
            )
        left = _full_shoe_less(rules, decision)
    chance = float(no_blackjack(decision.upcard, left))
    if not (chance or includes_blackjack):
        raise ValueError(f"every hole card in the shoe makes a blackjack with upcard {upcard!r}")
    if len(decision.hand) == 2 and total_of_points(decision.hand).points == 21:
        return {Action.STAND: float(rules.blackjack_pays) * (chance if includes_blackjack else 1)}
    solution = solve(rules, decision)
    if includes_blackjack:
        return solution.including_blackjack()
    values = solution.given_no_blackjack()
    # What an early surrender saves from a blackjack has no place among values that assume none.
    return values | {Action.SURRENDER: -0.5} if Action.SURRENDER in values else values


def solve(rules: Rules, decision: Decision) -> Solution:
    """Values the moves of a hand that is not a blackjack."""
    cards, upcard, unseen, actions = decision
    left, splitting, values = np.array(unseen), Action.SPLIT in actions, {}
    if may_run_out(cards[0] if splitting else sum(cards), upcard, left):
        left = _full_shoe_less(rules, decision)
    if splitting:
        one = ONE_CARD[cards[0] - 1]
        single = best_play(rules, upcard, one, left + one)
        values[Action.SPLIT] = split_value(single)
        play = single.after(cards[0])
    else:
        play = best_play(rules, upcard, _counts(cards), left)
    values |= {action: value.item() for action, value in play.values(slice(1)).items()}
    asked = {action: values[action] for action in actions}
    return Solution(asked, float(no_blackjack(upcard, left)))


def _full_shoe_less(rules: Rules, decision: Decision) -> Ints:
    return full_counts(rules.decks) - _counts((*decision.hand, decision.upcard))


def _counts(cards: tuple[int, ...]) -> Ints:
    return np.bincount(cards, minlength=11)[1:]
