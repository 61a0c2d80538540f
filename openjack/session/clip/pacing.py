"""Which of a round's events a clip dwells on, and for how long."""

from openjack.model import Action, events
from openjack.model.hands import Outcome, total
from openjack.model.table_state import HandState, Step, TableState

# These need nothing from the dealer, so the player's own card decides them.
_OWN_DOING = {Outcome.BLACKJACK, Outcome.BUST, Outcome.CHARLIE}
_GIVEN_UP = {Outcome.SURRENDER, Outcome.EVEN_MONEY}
_RESULT_MS, _MS_A_BET = 1500, 450
_MOST_BETS = 4


def bets_won(state: TableState) -> float:
    """A round's result in its opening bets, up to the most that a clip makes more of."""
    bets = float((state.net or 0) / sum(state.stakes.bets))
    return max(-_MOST_BETS, min(bets, _MOST_BETS))


def deciding_step(steps: list[Step]) -> Step | None:
    """The last card that the player's result hangs on. One who gives up has none."""
    ending = steps[-1].state
    outcomes = {hand.outcome for hand in ending.hands} - _GIVEN_UP
    may_tie = ending.rules.hole_card != "peek" and ending.dealer[0].points in (1, 10)
    is_own_doing = outcomes <= _OWN_DOING and not (may_tie and Outcome.BLACKJACK in outcomes)
    deciders = _is_own_card if is_own_doing else is_dealers_draw
    return next(filter(deciders, reversed(steps)), None) if outcomes else None


def could_decide(step: Step, before: TableState) -> bool:
    """Whether it is a card that could bust the player's last hand, or that makes it a blackjack.

    It is slow whatever comes of it. Otherwise its slowness would give the result away.
    """
    live = [hand for hand in before.hands if not hand.outcome]
    if not isinstance(step.event, events.CardDealt) or [h.id for h in live] != [step.event.hand]:
        return False
    points, is_soft = total(live[0].cards)
    return (points > 11 and not is_soft) or step.state.hand(live[0].id).is_blackjack


def hand_to_introduce(step: Step, before: TableState, is_slow: bool) -> HandState | None:
    """One that a split left waiting, or that is about to be decided by its second card."""
    event = step.event
    if not isinstance(event, events.CardDealt) or event.hand is None or not _is_own(step):
        return None
    hand = before.hand(event.hand)
    has_waited = hand.is_split and hand.id != before.hand_in_play.id
    return hand if len(hand.cards) == 1 and (has_waited or is_slow) else None


def _is_own_card(step: Step) -> bool:
    event = step.event
    return isinstance(event, events.CardDealt) and event.hand is not None and _is_own(step)


def _is_own(step: Step) -> bool:
    """Whether it is anything but a computer player's."""
    hand = getattr(step.event, "hand", None)
    return hand is None or step.state.is_own(hand)


def is_dealers_draw(step: Step) -> bool:
    """Whether it shows a card of the dealer's, after the upcard."""
    match step.event:
        case events.HoleTurned():
            return True
        case events.CardDealt(None, card):
            return card is not None and len(step.state.dealer) > 1
    return False


def awaits_dealer(state: TableState) -> bool:
    return any(not (hand.outcome or hand.is_blackjack) for hand in state.hands)


def is_news(step: Step) -> bool:
    """Whether the event gets a caption of its own."""
    match step.event:
        case events.CardDealt(int(hand)):
            return _is_own(step) and total(step.state.hand(hand).cards).points > 21
        case events.SideBetSettled(_, line):
            return line is not None
        case events.HandSettled(_, outcome):
            return outcome in _OWN_DOING and _is_own(step)
        case events.ComputersTurn():
            return awaits_dealer(step.state)
    told = events.DecisionDue, events.DealerPeeked, events.InsuranceSettled, events.RoundEnded
    return isinstance(step.event, told)


def times(step: Step, before: TableState, action: Action) -> tuple[float, float]:
    """How long an event moves, and how long it is then held."""
    event, state = step
    if not _is_own(step):
        is_moving = isinstance(event, events.CardDealt | events.HandSplit)
        return (170, 30) if is_moving else (0, 120 * isinstance(event, events.ComputersTurn))
    match event:
        case events.CardDealt() | events.HoleTurned() if is_dealers_draw(step):
            return (380, 450) if awaits_dealer(before) else (240, 60)
        case events.CardDealt():
            return (260, 30) if action is Action.DEAL else (360, 350)
        case events.HandSplit():
            return 400, 250
        case events.DecisionDue():
            return 0, 900 if action is Action.DEAL else 650
        case events.DealerPeeked():
            return 0, 750
        case events.RoundStarted() | events.HandDoubled():
            return 0, 300
        case events.HandSettled():
            return 0, 700 if is_news(step) and awaits_dealer(state) else 400
        case events.SideBetSettled() | events.InsuranceSettled() if is_news(step):
            return 0, 1300
        case events.RoundEnded():
            return 0, _RESULT_MS + _MS_A_BET * abs(bets_won(state))
    return 0, 0
