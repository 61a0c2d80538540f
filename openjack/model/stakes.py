"""What a deal will stake: a bet on each spot, and the side bets beside them."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from openjack.model.amounts import plain
from openjack.model.rules import Rules, legal_bet
from openjack.model.side_bets import SIDE_BETS


class SideBet(NamedTuple):
    """A side bet on a spot, which is counted from 0."""

    spot: int
    name: str
    stake: Fraction


class Stakes(NamedTuple):
    """The spots' bets in order of play, and their side bets in the order of settling."""

    bets: tuple[Fraction, ...] = ()
    side_bets: tuple[SideBet, ...] = ()

    @property
    def total(self) -> Fraction:
        return sum((each.stake for each in self.side_bets), sum(self.bets, Fraction(0)))

    def side_bet(self, name: str, spot: int) -> Fraction:
        return sum((each.stake for each in self.side_bets if each[:2] == (spot, name)), Fraction(0))

    def with_bets(self, bets: Iterable[Fraction]) -> "Stakes":
        """These bets, with the side bets lowered to them, or removed with their spots."""
        bets = tuple(bets)
        kept = (each for each in self.side_bets if each.spot < len(bets))
        return Stakes(bets, tuple(e._replace(stake=min(e.stake, bets[e.spot])) for e in kept))

    def with_bet(self, spot: int, bet: Fraction) -> "Stakes":
        """One spot's bet changed. A bet of 0 removes the spot, and the later ones move up."""
        if bet:
            return self.with_bets((*self.bets[:spot], bet, *self.bets[spot + 1 :]))
        kept = (each for each in self.side_bets if each.spot != spot)
        moved = tuple(each._replace(spot=each.spot - (each.spot > spot)) for each in kept)
        return Stakes(self.bets[:spot] + self.bets[spot + 1 :], moved)

    def with_new_spot(self, spot: int, bet: Fraction) -> "Stakes":
        moved = (each._replace(spot=each.spot + (each.spot >= spot)) for each in self.side_bets)
        return Stakes((*self.bets[:spot], bet, *self.bets[spot:]), tuple(moved))

    def with_side_bet(self, name: str, stake: Fraction, spot: int) -> "Stakes":
        """One side bet changed. A stake of 0 removes it."""
        every = [each for each in self.side_bets if each[:2] != (spot, name)]
        every += [SideBet(spot, name, stake)] * bool(stake)
        every.sort(key=lambda each: (each.spot, SIDE_BETS.index(each.name)))
        return Stakes(self.bets, tuple(every))


def lone_bet(bet: Fraction | int) -> Stakes:
    return Stakes((Fraction(bet),))


def fault_in(stakes: Stakes, rules: Rules, bankroll: Fraction, spots: int) -> str:
    """Why a table with this many spots to spare would refuse the stakes. Empty if it would not."""
    if not 1 <= len(stakes.bets) <= spots:
        return f"the table takes bets on {'one spot' if spots == 1 else f'1 to {spots} spots'}"
    for bet in stakes.bets:
        if bet < rules.min_bet:
            return f"the minimum is {rules.min_bet}"
        if rules.max_bet is not None and bet > rules.max_bet:
            return f"the maximum is {rules.max_bet}"
    if stakes.total > bankroll:
        return f"the bankroll is only {plain(bankroll)}"
    if any(bet != legal_bet(rules, bet) for bet in stakes.bets):
        return f"bets go up from {rules.min_bet} in steps of {rules.bet_step}"
    for spot, name, stake in stakes.side_bets:
        if name not in rules.side_bets:
            return f"the table does not offer {name}"
        if stake.denominator != 1 or not 1 <= stake <= stakes.bets[spot]:
            return f"a side bet is whole chips, from 1 up to its spot's bet of {stakes.bets[spot]}"
    return ""


def fitted(wanted: Stakes, rules: Rules, bankroll: Fraction, spots: int) -> Stakes:
    """What is left of the stakes under these rules, with a bankroll of at least the minimum."""
    bets, side_bets = wanted.with_bets(legal_bet(rules, bet) for bet in wanted.bets[:spots])
    stakes = Stakes(bets, tuple(each for each in side_bets if each.name in rules.side_bets))
    if stakes.total <= bankroll:
        return stakes
    while len(bets) > 1 and sum(bets) > bankroll:
        bets = bets[:-1]
    return Stakes(bets if sum(bets) <= bankroll else (legal_bet(rules, bankroll),))
