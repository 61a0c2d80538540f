"""What is said of the next stakes, and of the circles that hold them."""

from fractions import Fraction

from openjack.model.events import BankrollReset
from openjack.model.rules import legal_bet
from openjack.model.table_state import TableState
from openjack.session.betting import greatest_bet, greatest_side_bet, meaning_of
from openjack.session.commands import Betting, PressSpot
from openjack.text.catalogue import plural, tr
from openjack.text.phrases import chips
from openjack.text.side_bets import side_bet_name


def notice(state: TableState) -> str:
    """What the table did to the bankroll or the stakes unasked, if anything."""
    if isinstance(state.notice, BankrollReset):
        if state.notice.old_bankroll > state.notice.bankroll:
            text = tr("You have broken the bank: a bankroll can hold no more than {0}")
        else:
            text = tr("Too few chips to bet: the bankroll is reset to {0}")
        return text.format(chips(state.bankroll))
    if not state.notice:
        return ""
    if len(state.stakes.bets) < state.spots_dealt or state.side_bets:
        spots = len(state.stakes.bets)
        text = plural(
            "Too few chips for the same bets: {1} is left on one spot",
            "Too few chips for the same bets: {1} is left on {0} spots",
            spots,
        )
        return text.format(spots, chips(state.stakes.total))
    return tr("The bet has moved to {0}").format(chips(state.stakes.total))


def all_in(state: TableState) -> str:
    if not state.is_all_in:
        return ""
    if kept := state.spare_chips:
        return tr("All in: only {0} is kept back, too little to bet").format(chips(kept))
    return tr("All in: this stakes every chip you have")


def invitation(state: TableState) -> str:
    if not state.stakes.bets:
        return tr("Choose a chip to place your bet")
    if len(state.stakes.bets) > 1:
        return tr("Chips go to spot {0}. Choose another circle, or deal").format(
            state.chosen_spot + 1
        )
    return tr("Place your bet, then deal")


def each_stake(state: TableState) -> list[str]:
    """A sentence for each spot, where the total alone does not tell all."""
    bets, side_bets = state.stakes
    if len(bets) < 2 and not side_bets:
        return []
    sentences = []
    for spot, bet in enumerate(bets):
        is_chosen = spot == state.chosen_spot and len(bets) > 1
        name = tr("Spot {0}, chosen: {1}") if is_chosen else tr("Spot {0}: {1}")
        parts = [name.format(spot + 1, chips(bet)), *_side_stakes(spot, state)]
        sentences.append(", ".join(parts) + ".")
    return sentences


def circle_words(spot: int, state: TableState) -> tuple[str, str]:
    """A circle's name for a screen reader, and what a press does."""
    meaning, bets = meaning_of(PressSpot(spot), state), state.stakes.bets
    if meaning is Betting.ADD_SPOT and not bets:
        return tr("Empty circle"), tr("Bets the minimum.")
    if meaning is Betting.ADD_SPOT:
        return tr("Add a spot before") if spot < 0 else tr("Add a spot"), tr("Key: {0}.").format(
            "A"
        )
    does = tr("Takes back its top chip.") if meaning else tr("Chooses it, for your chips to go to.")
    return tr("Spot {0}: {1}").format(spot + 1, chips(bets[spot])), does


def side_bets_words(spot: int, state: TableState) -> str:
    placed = ", ".join(_side_stakes(spot, state)) or tr("none", "side bets")
    return tr("Side bets of spot {0}: {1}").format(spot + 1, placed)


def bet_range(state: TableState) -> str:
    amounts = chips(state.rules.min_bet), chips(greatest_bet(state)), chips(state.rules.bet_step)
    return tr("From {0} to {1}, in steps of {2}.").format(*amounts)


def why_not_bet(amount: int | None, state: TableState) -> str:
    """Why a typed bet is refused. Empty if it is not."""
    rules, most = state.rules, greatest_bet(state)
    if amount is None:
        return tr("Type a whole number of chips, such as {0}.").format(chips(rules.min_bet))
    if amount < rules.min_bet:
        return tr("The minimum bet is {0}.").format(chips(rules.min_bet))
    if rules.max_bet is not None and amount > rules.max_bet:
        return tr("The maximum bet is {0}.").format(chips(rules.max_bet))
    if amount > state.bet + state.spare_chips:
        return tr("You have chips for {0} at most.").format(chips(most))
    if amount == (below := legal_bet(rules, Fraction(amount))):
        return ""
    nearest = tr("{0} or {1}").format(chips(below), chips(below + rules.bet_step))
    text = tr("Bets go up in steps of {0}: try {1}.")
    return text.format(chips(rules.bet_step), nearest if below < most else chips(below))


def why_not_side_bet(amount: int | None, name: str, spot: int, state: TableState) -> str:
    """Why a typed side bet is refused. Empty if it is not."""
    if amount is None:
        return tr("Type a whole number of chips, such as {0}.").format(5)
    if amount > (bet := state.stakes.bets[spot]):
        return tr("A side bet can be at most the spot’s bet, {0}.").format(chips(bet))
    most = greatest_side_bet(name, spot, state)
    return tr("You have chips for {0} at most.").format(chips(most)) if amount > most else ""


def _side_stakes(spot: int, state: TableState) -> list[str]:
    its_own = (each for each in state.stakes.side_bets if each.spot == spot)
    return [f"{side_bet_name(each.name)} {chips(each.stake)}" for each in its_own]
