"""Index plays, derived for the rules and the counting system in force."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from openjack.coach.chart import chart, read_situation
from openjack.coach.checks import read_count, read_system
from openjack.coach.counting import System
from openjack.coach.draws import ACE
from openjack.coach.index_plays import Choice, IndexPlay, KnownPlays, by_question, count_choice
from openjack.coach.index_search import IndexSearch
from openjack.coach.strategy import UPCARDS, Situation, situation_of
from openjack.model.actions import Action
from openjack.model.rules import Rules, has_shuffling_machine, shoe_size
from openjack.model.shoe import cards_behind_cut
from openjack.model.table_state import TableState


def index_column(rules: Rules, system: System, upcard: int) -> tuple[IndexPlay, ...]:
    """The plays against one upcard, the most valuable first. Insurance goes with the Ace, 1."""
    if upcard not in UPCARDS:
        raise ValueError(f"upcard must be from 1 to 10, not {upcard!r}")
    shared = chart(rules).rules
    if upcard == ACE:  # The payout decides even money, and nothing else.
        shared = replace(shared, blackjack_pays=rules.blackjack_pays)
    return _column(shared, system, upcard, _behind_cut(rules))


@lru_cache(256)
def index_plays(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    """All the plays, the most valuable first under the system's starting ramp."""
    return _ranked(play for upcard in UPCARDS for play in index_column(rules, system, upcard))


def best_plays(rules: Rules, system: System, known: int) -> tuple[IndexPlay, ...]:
    """The `known` most valuable plays. For none, nothing is derived."""
    return index_plays(rules, system)[:known] if known > 0 else ()


def count_action(
    rules: Rules,
    hand: str = "T6",
    upcard: str = "T",
    true_count: float = 1,
    system: str = "hi-lo",
    legal: Iterable[Action] | None = None,
) -> Action:
    """The chart's choice among `legal`, as every index play of the system changes it.

    `true_count` is rounded down. For KO it is the running count. `legal` is as for `basic_action`.
    """
    situation, actions = read_situation(rules, hand, upcard, legal)
    count = read_count(true_count)
    plays = by_question(index_column(rules, read_system(system), situation.upcard))
    return _choice(plays, rules, situation, actions, count).action


@dataclass(frozen=True)
class CountStrategy:
    """The strategy of playing by the chart, but for the `known` most valuable index plays.

    A choice is a lookup once `index_plays` has run.
    """

    system: System
    known: int

    def choose(self, state: TableState) -> Action:
        return self._choice(state).action

    def deciding_play(self, state: TableState) -> IndexPlay | None:
        """The known play that makes the choice differ from the chart's, if it does."""
        return self._choice(state).play

    def _choice(self, state: TableState) -> Choice:
        plays = _known_plays(state.rules, self.system, self.known)
        count = self.system.true_count(state.unseen)
        return _choice(plays, state.rules, situation_of(state), state.legal, count)


def _choice(
    plays: KnownPlays, rules: Rules, situation: Situation, legal: Iterable[Action], count: int
) -> Choice:
    return count_choice(plays, rules, situation, legal, count, chart(rules).ranking)


@lru_cache(64)
def _known_plays(rules: Rules, system: System, known: int) -> KnownPlays:
    return by_question(best_plays(rules, system, known))


@lru_cache(2560)
def _column(rules: Rules, system: System, upcard: int, behind_cut: int) -> tuple[IndexPlay, ...]:
    return _ranked(IndexSearch(rules, system, upcard, behind_cut).plays())


def _behind_cut(rules: Rules) -> int:
    """How many cards an average shoe leaves undealt, for the purpose of finding plays.

    A machine's shoe, or a very shallow one, would reach no count and so have no play to learn.
    """
    dealt_by_hand = replace(rules, penetration=None) if has_shuffling_machine(rules) else rules
    return min(cards_behind_cut(dealt_by_hand, cut_depth=0.5), shoe_size(rules) // 2)


def _ranked(plays: Iterable[IndexPlay]) -> tuple[IndexPlay, ...]:
    return tuple(sorted(plays, key=lambda play: -play.worth))
