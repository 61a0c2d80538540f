"""What each hand's actions are worth as a count rises and falls.

A shoe's *tilt* is how far its tags fall short of a full shoe's, for each deck left. For a balanced
system that is the true count before it is rounded. The average shoe at a tilt has each rank's
share changed in proportion to its tag. Such shares are no whole numbers of cards at a real table,
so they are solved in a huge shoe. That gives only the change in a value: where it starts from is
the exact value off the table's own full shoe, which holds the effect of the cards in the hand.
"""

from collections.abc import Callable

import numpy as np

from openjack.coach.best_play import best_play
from openjack.coach.counting import HI_LO, System
from openjack.coach.dealer import no_blackjack
from openjack.coach.draws import Floats, Ints, card_count
from openjack.coach.openings import Openings
from openjack.model.actions import Action
from openjack.model.cards import DECK, full_counts
from openjack.model.moves import move_refusal

# The tilts that are solved, as Hi-Lo counts. A value is nearly straight between them.
_SOLVED = np.array([-22, -13, -7, -3, 0, 3, 7, 13, 22])
_HUGE_DECKS = 10_000
_ONE_DECK = np.array(full_counts(1))


def tilt_of(system: System, shoes: Ints) -> Floats:
    """The tilt of each row of counts."""
    tilt: Floats = system.pivot - len(DECK) * (shoes @ np.array(system.tags)) / card_count(shoes)
    return tilt


def tag_variance(system: System) -> float:
    """The variance of the tag of one card from a full shoe."""
    return float(np.average(_centred_tags(system) ** 2, weights=_ONE_DECK))


def tilted_shares(system: System, tilts: Floats) -> Floats:
    """A row for each tilt: each rank's share of the average shoe."""
    change = tilts[:, None] * _centred_tags(system) / (len(DECK) * tag_variance(system))
    shares: Floats = _ONE_DECK / len(DECK) * (1 - change)
    return shares


def _centred_tags(system: System) -> Floats:
    return np.array([tag - system.pivot / len(DECK) for tag in system.tags])


class TiltedValues:
    """The values against one upcard, as `best_play` defines them, at any tilt.

    A hand is its row of `dealt.play.draws`. Each method averages some `hands` by their `shares`,
    and has an item for each of `tilts`. Beyond the tilts that were solved, the ends hold.
    """

    def __init__(self, dealt: Openings, system: System) -> None:
        play, every = dealt.play, slice(None)
        self._dealt, self._system = dealt, system
        self._rules, self._upcard = play.rules, play.dealer.upcard
        self._solved: Floats = _SOLVED * np.sqrt(tag_variance(system) / tag_variance(HI_LO))
        shares = tilted_shares(system, self._solved)
        shoes = np.rint(shares * _HUGE_DECKS * len(DECK)).astype(np.intp)
        solved = [
            best_play(self._rules, self._upcard, play.hand, shoe).values(every) for shoe in shoes
        ]
        self._exact = play.values(every)
        self._huge = {
            action: np.stack([values[action] for values in solved], axis=1)
            for action in self._exact
        }
        self._no_blackjack = no_blackjack(self._upcard, shoes)
        self._left = play.shoe - play.draws.counts
        self._own_tilts = tilt_of(system, self._left)

    def of(self, action: Action, hands: Ints, shares: Floats, tilts: Floats) -> Floats:
        """The action's value. For a split, `hands` is the one pair."""
        if action is not Action.SPLIT:
            exact, huge = shares @ self._exact[action][hands], shares @ self._huge[action][hands]
            return self._moved(exact, self._line(huge), hands, shares, tilts)
        card = int(self._dealt.play.draws.counts[hands[0]].argmax()) + 1
        exact = self._dealt.values[action][self._dealt.hands[:, card - 1] == 2][0]
        return self._moved(exact, lambda at: self._huge_split(card, at), hands, shares, tilts)

    def no_blackjack(self, hands: Ints, shares: Floats, tilts: Floats) -> Floats:
        """The chance that the dealer has no blackjack."""
        exact = shares @ no_blackjack(self._upcard, self._left[hands])
        return self._moved(exact, self._line(self._no_blackjack), hands, shares, tilts)

    def _moved(
        self,
        exact: float | Floats,
        huge: Callable[[Floats], Floats],
        hands: Ints,
        shares: Floats,
        tilts: Floats,
    ) -> Floats:
        """A full shoe's value, moved from the tilt that dealing these hands gave that shoe."""
        values = huge(np.append(tilts, shares @ self._own_tilts[hands]))
        moved: Floats = exact + values[:-1] - values[-1]
        return moved

    def _line(self, values: Floats) -> Callable[[Floats], Floats]:
        return lambda tilts: np.interp(tilts, self._solved, values)

    def _huge_split(self, card: int, tilts: Floats) -> Floats:
        """A split's value in the huge shoe, where no hand changes the odds of another.

        It is put together at each tilt, since it bends just where resplitting starts to pay.
        """
        rules, upcard, play = self._rules, self._upcard, self._dealt.play
        odds = tilted_shares(self._system, tilts.clip(self._solved[0], self._solved[-1])).T
        added_bet = play.added_bet_lost(self._line(self._no_blackjack)(tilts))
        hands = np.empty_like(odds)
        for second, row in enumerate(play.draws.children[play.draws.children[0, card - 1]], 1):
            allowed = [
                self._line(self._huge[move][row])(tilts)
                for move in (Action.STAND, Action.HIT, Action.DOUBLE)
                if not move_refusal(move, rules, (card, second), upcard, 2)
            ]
            hands[second - 1] = np.max(allowed, axis=0) - added_bet
        any_card: Floats = (odds * hands).sum(axis=0)

        def value(waiting: int, on_spot: int) -> Floats:
            """Of the hands that still wait for a second card."""
            if not waiting or move_refusal(Action.SPLIT, rules, (card, card), upcard, on_spot):
                return waiting * any_card
            rest = value(waiting - 1, on_spot)
            gain = value(waiting + 1, on_spot + 1) - hands[card - 1] - rest
            total: Floats = any_card + rest + odds[card - 1] * np.maximum(gain, 0)
            return total

        # Every bet was counted as an added one, but a value leaves out the loss of the first.
        return value(2, 2) + added_bet
