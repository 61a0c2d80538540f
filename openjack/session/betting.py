"""What each betting command does to the stakes, and whether a command would do anything."""

from fractions import Fraction

from openjack.model import Action
from openjack.model.events import BetChanged
from openjack.model.recorded_game import RecordedGame
from openjack.model.rules import legal_bet
from openjack.model.stakes import Stakes, fault_in, lone_bet
from openjack.model.table_state import Phase, TableState
from openjack.session.chips import chips_for
from openjack.session.commands import (
    AddChip,
    BetCommand,
    Betting,
    Command,
    OpenSideBets,
    PressSpot,
    SetBet,
    SetSideBet,
    StepBet,
    TypeBet,
    UiCommand,
)


def is_possible(command: Command, state: TableState) -> bool:
    """Whether the command would do anything at this table."""
    match command:
        case Action():
            return state.refusal(command) is None
        case UiCommand.HINT:
            return state.deciding
        case UiCommand.SAVE_VIDEO:
            return state.has_played and state.phase is Phase.BETTING
        case UiCommand():
            return True
        case _ if state.phase is not Phase.BETTING:
            return False
        case TypeBet():
            return True
        case OpenSideBets():
            return bool(state.rules.side_bets and state.stakes.bets)
    return change_for(command, state) is not None


def change_for(command: BetCommand, state: TableState) -> BetChanged | None:
    """The command's result, as near to its aim as table and bankroll allow. None is no change."""
    if command is Betting.UNDO:
        undone = (
            BetChanged(was, spot=spot, undone=True) for was, spot in state.earlier_stakes[-1:]
        )
        return next(undone, None)
    stakes, spot = _wanted(command, state)
    spot = max(0, min(spot, len(stakes.bets) - 1))
    is_refused = stakes.bets and fault_in(stakes, state.rules, state.bankroll, state.open_spots)
    is_same = (stakes, spot) == (state.stakes, state.chosen_spot)
    return None if is_refused or is_same else BetChanged(stakes, spot=spot)


def place_bet(command: BetCommand, state: TableState, game: RecordedGame) -> BetChanged:
    """Gives the game the stakes of a command that `is_possible`."""
    change = change_for(command, state)
    assert change
    # A game always has a bet, so circles that were left empty resume at the minimum.
    game.set_stakes(change.stakes if change.stakes.bets else lone_bet(game.rules.min_bet))
    return change


def meaning_of(press: PressSpot, state: TableState) -> Betting | None:
    """What a press on a circle does. None if it only chooses that spot."""
    if press.spot not in range(len(state.stakes.bets)):
        return Betting.ADD_SPOT
    return Betting.TAKE_CHIP if press.spot == state.chosen_spot else None


def greatest_bet(state: TableState) -> Fraction:
    """On the chosen spot, with the other stakes as they are."""
    return legal_bet(state.rules, state.bet + state.spare_chips)


def greatest_side_bet(name: str, spot: int, state: TableState) -> int:
    covered = state.stakes.side_bet(name, spot) + state.spare_chips
    return int(min(state.stakes.bets[spot], covered))


def _wanted(command: BetCommand, state: TableState) -> tuple[Stakes, int]:
    """The stakes that the command asks for, and the spot that it chooses."""
    stakes, spot = state.stakes, state.chosen_spot
    match command:
        case PressSpot(pressed) if meaning_of(command, state) is Betting.ADD_SPOT:
            return _with_new_spot(state, 0 if pressed < 0 else len(stakes.bets))
        case PressSpot(pressed) if pressed != spot:
            return stakes, pressed
        case PressSpot() | Betting.TAKE_CHIP if stakes.bets:
            left = state.bet - chips_for(state.bet)[-1]
            is_enough = left >= state.rules.min_bet
            return stakes.with_bet(spot, legal_bet(state.rules, left) * is_enough), spot
        case Betting.ADD_SPOT:
            return _with_new_spot(state, len(stakes.bets))
        case Betting.NEXT_SPOT | Betting.PREVIOUS_SPOT if stakes.bets:
            return stakes, (spot + (1 if command is Betting.NEXT_SPOT else -1)) % len(stakes.bets)
        case Betting.CLEAR:
            stakes = Stakes()
        case Betting.DOUBLE if len(stakes.bets) > 1 or stakes.side_bets:
            stakes = _all_doubled(state)
        case Betting.DOUBLE if stakes.bets:
            stakes = _with_bet_near(2 * state.bet, state)
        case Betting.MINIMUM:
            stakes = _with_bet_near(Fraction(0), state)
        case StepBet(steps) if stakes.bets or steps > 0:
            stakes = _with_bet_near(state.bet + steps * state.rules.bet_step, state)
        case AddChip(chip):
            stakes = _with_bet_near(state.bet + chip, state)
        case SetBet(amount):
            stakes = stakes.with_bet(spot, amount)
        case SetSideBet(name, stake, its_spot) if its_spot < len(stakes.bets):
            stakes = stakes.with_side_bet(name, stake, its_spot)
    return stakes, spot


def _with_bet_near(wanted: Fraction, state: TableState) -> Stakes:
    bet = min(legal_bet(state.rules, wanted), greatest_bet(state))
    return state.stakes.with_bet(state.chosen_spot, bet)


def _with_new_spot(state: TableState, spot: int) -> tuple[Stakes, int]:
    """It matches the chosen spot's bet, or has the minimum if that would take the last chips."""
    least = Fraction(state.rules.min_bet)
    can_match = state.bet and state.spare_chips - state.bet >= least
    return state.stakes.with_new_spot(spot, state.bet if can_match else least), spot


def _all_doubled(state: TableState) -> Stakes:
    bets, side_bets = state.stakes
    doubled = Stakes(bets, tuple(each._replace(stake=2 * each.stake) for each in side_bets))
    return doubled.with_bets(legal_bet(state.rules, 2 * bet) for bet in bets)
