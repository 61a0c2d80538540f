"""The banner: an offer, or how the round ended."""

from enum import Enum, IntEnum, auto
from fractions import Fraction
from typing import NamedTuple

from openjack.model.events import BankrollReset
from openjack.model.hands import Outcome, is_two_card_21, total
from openjack.model.table_state import HandState, Phase, TableState
from openjack.text.catalogue import tr
from openjack.text.phrases import chips, count, odds, signed
from openjack.text.side_bets import line_name

BETWEEN = "  ·  "


class Tone(Enum):
    """How words on the table are coloured."""

    PLAIN = auto()
    ACTIVE = auto()
    GOOD = auto()
    EVEN = auto()
    BAD = auto()


class Weight(IntEnum):
    """How much is made of a win."""

    USUAL = 0
    GOOD = 1
    BIG = 2


class Message(NamedTuple):
    """The banner's words."""

    headline: str
    detail: str
    tone: Tone
    amount: str = ""
    weight: Weight = Weight.USUAL


def tone_of(net: Fraction) -> Tone:
    return Tone.GOOD if net > 0 else Tone.BAD if net < 0 else Tone.EVEN


def message(state: TableState) -> Message | None:
    """An offer, or the result."""
    if state.net is None:
        return _offer(state)
    amount, reset = signed(state.net) if state.net else "", state.notice
    if isinstance(reset, BankrollReset) and reset.old_bankroll < reset.bankroll:
        detail = tr("The house gives you {0} to play on").format(chips(reset.bankroll))
        return Message(tr("Out of chips"), detail, Tone.BAD, amount)
    detail = BETWEEN.join([dealers_play(state), *_best_line(state), *nets_apart(state)])
    return Message(verdict(state), detail, tone_of(state.net), amount, weight_of(state))


def nets_apart(state: TableState) -> list[str]:
    """What insurance and side bets came to, if anything."""
    nets = {tr("Insurance {0}"): state.insurance_net, tr("Side bets {0}"): state.side_net}
    return [name.format(signed(net)) for name, net in nets.items() if net]


def weight_of(state: TableState) -> Weight:
    """By the win against the opening bets, and never by the size of the bet."""
    opening = {hand.spot: hand.wager / (1 + hand.is_doubled) for hand in state.hands}
    times = (state.net or 0) / sum(opening.values())
    is_good = times > 1 or (times > 0 and len(state.hands) > 2 and min(_nets(state)) > 0)
    return Weight.BIG if times >= 3 else Weight.GOOD if is_good else Weight.USUAL


def verdict(state: TableState) -> str:
    """Whether the player won, in all."""
    net, outcomes = state.net or 0, {hand.outcome for hand in state.hands}
    if net < 0:
        return tr("Surrendered") if outcomes == {Outcome.SURRENDER} else tr("You lose")
    if net == 0:
        return tr("Push") if outcomes == {Outcome.PUSH} else tr("You break even")
    if weight_of(state) is Weight.BIG:
        return tr("Big win!")
    return tr("Blackjack!") if outcomes == {Outcome.BLACKJACK} else tr("You win")


def dealers_play(state: TableState) -> str:
    """Why the round ended as it did. It names a total only where the table shows them."""
    first, outcomes = state.hands[0], _outcomes(state.hands)
    if outcomes == {Outcome.EVEN_MONEY}:
        return tr("You took even money")
    if outcomes == {Outcome.BUST}:
        lone = tr("You bust with {0}") if state.shows_totals else tr("You bust")
        points = total(first.cards).points
        return lone.format(points) if len(state.hands) == 1 else tr("Every hand busts")
    if is_two_card_21(state.dealer):
        return _dealers_blackjack(state)
    if outcomes == {Outcome.BLACKJACK}:
        return tr("Blackjack pays {0}").format(odds(first.net / first.wager))
    if outcomes == {Outcome.CHARLIE}:
        return tr("Charlie: {0} cards and no bust").format(len(first.cards))
    if len(state.dealer) == 1:
        return tr("Dealer needs no second card")
    if not {Outcome.WIN, Outcome.PUSH, Outcome.LOSE} & {*outcomes, *_outcomes(state.others)}:
        held = tr("Dealer has {0} and need not draw").format(count(state.dealer))
        return held if state.shows_totals else tr("Dealer need not draw")
    return _dealers_draw(state)


def _dealers_draw(state: TableState) -> str:
    points = total(state.dealer).points
    if not state.shows_totals:
        return tr("Dealer busts") if points > 21 else tr("Dealer stands")
    if len(state.dealer) == 2:
        return tr("Dealer stands on {0}").format(count(state.dealer))
    earlier = [state.dealer[:size] for size in range(2, len(state.dealer))]
    drew_on = count(next((cards for cards in earlier if total(cards) == (17, True)), earlier[-1]))
    if points > 21:
        return tr("Dealer hits {0} and busts with {1}").format(drew_on, points)
    return tr("Dealer hits {0} and stands on {1}").format(drew_on, count(state.dealer))


def _best_line(state: TableState) -> list[str]:
    """What won the most among the side bets, if anything did."""
    won = [((bet.net or 0) / bet.stake, line_name(bet.line)) for bet in state.side_bets if bet.line]
    return [tr("{0} pays {1}").format(name, odds(pays)) for pays, name in sorted(won)[-1:]]


def _offer(state: TableState) -> Message | None:
    if state.phase is Phase.EARLY_SURRENDER:
        detail = tr("Give up {0} now, before the dealer checks for blackjack")
        return Message(tr("Surrender?"), detail.format(chips(state.bet / 2)), Tone.ACTIVE)
    if state.even_money:
        detail = tr("Take {0} now, whatever the dealer has").format(chips(state.bet))
        return Message(tr("Even money?"), detail, Tone.ACTIVE)
    if state.insurance_cost:
        detail = tr("Costs {0}, and pays 2 to 1 if the dealer has blackjack")
        return Message(tr("Insurance?"), detail.format(chips(state.insurance_cost)), Tone.ACTIVE)
    return None


def _dealers_blackjack(state: TableState) -> str:
    hands = state.hands
    if all(hand.is_blackjack for hand in hands):
        return tr("Dealer has blackjack too")
    if _outcomes(hands) == {Outcome.SURRENDER}:
        return tr("Dealer had blackjack: surrender saved half")
    # By what was lost and not by the rules, which may already be the next round's.
    added = [hand for hand in hands if hand.is_split or hand.is_doubled]
    if any(hand.wager != -hand.net for hand in added):
        return tr("Dealer’s blackjack takes only the original bet")
    return tr("Dealer’s blackjack takes every bet") if added else tr("Dealer has blackjack")


def _outcomes(hands: tuple[HandState, ...]) -> set[Outcome | None]:
    return {hand.outcome for hand in hands}


def _nets(state: TableState) -> list[Fraction]:
    return [hand.net for hand in state.hands]
