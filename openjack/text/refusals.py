"""Why a button is dimmed."""

from openjack.model.actions import Action, Refusal
from openjack.model.rules import legal_bet
from openjack.model.table_state import Phase, TableState
from openjack.session.betting import is_possible, meaning_of
from openjack.session.commands import Betting, Command, OpenSideBets, PressSpot, StepBet, UiCommand
from openjack.text.catalogue import tr
from openjack.text.phrases import chips


def reason_against(command: Command, state: TableState) -> str:
    """Why the command would do nothing. Empty if it would do something."""
    if is_possible(command, state):
        return ""
    if isinstance(command, Action):
        return why_not(command, state)
    if command is UiCommand.SAVE_VIDEO:
        return tr("Finish a round, and then it can be saved as a video")
    if command is UiCommand.HINT:
        return tr("Deal first")
    if state.phase is not Phase.BETTING:
        return tr("The bet can be changed after this round")
    meaning = meaning_of(command, state) if isinstance(command, PressSpot) else None
    return _why_stakes_stay(meaning or command, state)


def why_not(action: Action, state: TableState) -> str:
    """Why the action is not legal. Empty if it is."""
    match state.refusal(action), action:
        case None, _:
            return ""
        case Refusal.NO_ROUND, _:
            return tr("Deal first")
        case Refusal.NO_BET, _:
            return tr("Place a bet first")
        case Refusal.INSURANCE_FIRST, _:
            return tr("Answer the dealer’s offer first")
        case Refusal.SURRENDER_FIRST, _:
            return tr("Surrender or decline first")
        case Refusal.NO_INSURANCE, _:
            return tr("Insurance is not on offer")
        case Refusal.NOT_ENOUGH_CHIPS, Action.SPLIT:
            return tr("Not enough chips to split")
        case Refusal.NOT_ENOUGH_CHIPS, Action.DOUBLE:
            return tr("Not enough chips to double")
        case Refusal.NOT_ENOUGH_CHIPS, _:
            return tr("Not enough chips for insurance")
        case Refusal.NOT_TWO_CARDS, Action.DOUBLE:
            return tr("You can only double on two cards")
        case Refusal.NOT_TWO_CARDS, Action.SURRENDER:
            return tr("You can only surrender your first two cards")
        case Refusal.NOT_TWO_CARDS | Refusal.NOT_A_PAIR, _:
            return tr("You can only split two cards of equal value")
        case Refusal.TOO_MANY_HANDS, _:
            return tr("This table allows {0} hands at most").format(state.rules.max_hands)
        case Refusal.SPLIT_ACE, Action.HIT:
            return tr("A split Ace gets only one card")
        case Refusal.SPLIT_ACE, Action.DOUBLE:
            return tr("You cannot double a split Ace")
        case Refusal.SPLIT_ACE, _:
            return tr("This table does not let Aces be split again")
        case Refusal.TOTAL, _ if state.rules.double_on == "9-11":
            return tr("This table allows a double only on hard 9, 10 or 11")
        case Refusal.TOTAL, _:
            return tr("This table allows a double only on hard 10 or 11")
        case Refusal.AGAINST_ACE, _:
            return tr("This table does not allow surrender against an Ace")
        case Refusal.SURRENDER_DECLINED, _:
            return tr("You could surrender only before the dealer peeked")
        case Refusal.AFTER_SPLIT, Action.DOUBLE:
            return tr("This table allows no double after a split")
        case Refusal.AFTER_SPLIT, _:
            return tr("You cannot surrender after a split")
        case Refusal.NO_SURRENDER, _:
            return tr("This table does not allow surrender")
    return tr("Finish this round first")


def _why_stakes_stay(command: Command, state: TableState) -> str:
    rules, bets = state.rules, state.stakes.bets
    if command is Betting.UNDO:
        return tr("There is no change of the bet to undo")
    if isinstance(command, OpenSideBets) and not rules.side_bets:
        return tr("This table has no side bets. Others do: see Tables, in the menu")
    if not bets:
        return tr("Place a bet first")
    if command is Betting.ADD_SPOT:
        return _why_no_spot(state)
    if command in (Betting.NEXT_SPOT, Betting.PREVIOUS_SPOT):
        return tr("You have only one spot")
    if command is Betting.MINIMUM or (isinstance(command, StepBet) and command.steps < 0):
        return tr("The minimum bet is {0}").format(chips(rules.min_bet))
    raised = bets if command is Betting.DOUBLE else (state.bet,)
    if all(bet == legal_bet(rules, bet + rules.bet_step) for bet in raised):
        return tr("The maximum bet is {0}").format(chips(state.bet))
    return tr("Not enough chips to raise the bet")


def _why_no_spot(state: TableState) -> str:
    most = state.rules.max_spots
    if len(state.stakes.bets) < state.open_spots:
        return tr("Not enough chips for another spot")
    if state.open_spots < most:
        return tr("The computer players have the other seats")
    if most == 1:
        return tr("This table has one spot. Others have more: see Tables, in the menu")
    return tr("This table allows {0} spots at most").format(most)
