"""What is written on the table, all of it from what has landed."""

from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from openjack.model import Rules
from openjack.model.events import BankrollReset
from openjack.model.hands import Outcome, is_two_card_21, total
from openjack.model.moves import dealer_must_draw
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import HandState, Phase, TableState
from openjack.session.tables import Table
from openjack.session.view import Score, ViewState
from openjack.text.catalogue import tr
from openjack.text.phrases import capitalised, chips, count, decks, limits, odds, shortened, signed


class Tone(Enum):
    """How words on the table are coloured."""

    PLAIN = auto()
    ACTIVE = auto()
    GOOD = auto()
    EVEN = auto()
    BAD = auto()


class Message(NamedTuple):
    """The banner in the middle of the table."""

    headline: str
    detail: str
    tone: Tone


def tone_of(net: Fraction) -> Tone:
    return Tone.GOOD if net > 0 else Tone.BAD if net < 0 else Tone.EVEN


def table_name(table: Table) -> str:
    """A built-in table's name in the player's language, or a copy's as it was typed."""
    return table.name if table.is_copy else tr(table.name, "table")


def summaries(rules: Rules, tables: Sequence[Table]) -> tuple[str, ...]:
    """What the title bar may say of the table, longest first. A round keeps its own rules."""
    name = next(([table_name(table)] for table in tables if table.rules == rules), [])
    forms = [*name, decks(rules), limits(rules)], [*name, limits(rules)], name
    return tuple("  ·  ".join(parts) for parts in forms)


def final_round(net: Fraction) -> str:
    return tr("The last game’s final round came to {0}. It is in History.").format(signed(net))


def score_figures(score: Score) -> tuple[str, str, str, str]:
    """A drill's two figures, each after its name."""
    right = tr("{0} of {1}").format(score.right, score.asked)
    return tr("Right", "how many answers"), right, tr("Streak"), str(score.streak)


def outcome_name(outcome: Outcome) -> str:
    return {
        Outcome.BLACKJACK: tr("Blackjack"),
        Outcome.EVEN_MONEY: tr("Even money"),
        Outcome.CHARLIE: tr("Charlie"),
        Outcome.RETURNED: tr("Returned", "outcome"),
        Outcome.WIN: tr("Win", "outcome"),
        Outcome.PUSH: tr("Push"),
        Outcome.LOSE: tr("Lose", "outcome"),
        Outcome.BUST: tr("Bust"),
        Outcome.SURRENDER: tr("Surrender", "outcome"),
    }[outcome]


def hand_labels(hand: HandState) -> tuple[str, ...]:
    """A hand's possible labels, longest first. The table shows the first that fits."""
    if hand.outcome is None:
        points = total(hand.cards).points
        # Where a blackjack takes only original bets, a bust hand may have to wait.
        return (f"{points}  {tr('Bust')}" if points > 21 else capitalised(count(hand.cards)),)
    short = f"{total(hand.cards).points}  {outcome_name(hand.outcome)}"
    if hand.outcome is Outcome.RETURNED:
        return short, outcome_name(hand.outcome)
    return (f"{short}  {signed(hand.net)}", short) if hand.net else (short,)


def dealer_labels(state: TableState) -> tuple[str, ...]:
    points = total(state.dealer).points
    if is_two_card_21(state.dealer):
        return tr("Blackjack"), str(points)
    if points > 21:
        return f"{points}  {tr('Bust')}", str(points)
    if len(state.dealer) == 1:
        return (tr("Ace") if points == 11 else str(points),)
    return capitalised(count(state.dealer)), str(points)


def message(state: TableState) -> Message | None:
    """An offer, or the result."""
    if state.phase is Phase.EARLY_SURRENDER:
        detail = tr("Give up {0} now, before the dealer checks for blackjack")
        half = chips(state.hand_in_play.wager / 2)
        return Message(tr("Surrender?"), detail.format(half), Tone.ACTIVE)
    if state.even_money:
        detail = tr("Take {0} now, whatever the dealer has").format(chips(state.hand_in_play.wager))
        return Message(tr("Even money?"), detail, Tone.ACTIVE)
    if state.insurance_cost:
        detail = tr("Costs {0}, and pays 2 to 1 if the dealer has blackjack")
        return Message(tr("Insurance?"), detail.format(chips(state.insurance_cost)), Tone.ACTIVE)
    if state.net is None:
        return None
    net = state.net - state.insurance_net
    details = [dealers_play(state)]
    if state.insurance_net > 0:
        in_all = tr("{0} in all").format(signed(state.net)) if state.net else tr("You break even")
        details = [tr("Insurance {0}").format(signed(state.insurance_net)), in_all]
    elif state.insurance_net:
        details.append(tr("Insurance {0}").format(signed(state.insurance_net)))
    headline = f"{verdict(state)}  {signed(net)}" if net else verdict(state)
    return Message(headline, "  ·  ".join(details), tone_of(state.net))


def verdict(state: TableState) -> str:
    """How the hands ended, insurance apart."""
    outcomes = {hand.outcome for hand in state.hands}
    net = sum(hand.net for hand in state.hands)
    if Outcome.BLACKJACK in outcomes:
        return tr("Blackjack!")
    if Outcome.EVEN_MONEY in outcomes:
        return tr("Even money")
    if Outcome.SURRENDER in outcomes:
        return tr("Surrendered")
    if outcomes == {Outcome.BUST}:
        return tr("Bust")
    if outcomes == {Outcome.CHARLIE}:
        return tr("Charlie!")
    if outcomes == {Outcome.PUSH}:
        return tr("Push")
    if is_two_card_21(state.dealer):
        return tr("Dealer has blackjack")
    if net > 0:
        return tr("Dealer busts") if total(state.dealer).points > 21 else tr("You win")
    return tr("Dealer wins") if net < 0 else tr("You break even")


def dealers_play(state: TableState) -> str:
    """Why the dealer's hand ended where it did."""
    points, first = total(state.dealer).points, state.hands[0]
    outcomes = {hand.outcome for hand in state.hands}
    if is_two_card_21(state.dealer):
        return _dealers_blackjack(state)
    if first.outcome is Outcome.BLACKJACK:
        return tr("Blackjack pays {0}").format(odds(first.net / first.wager))
    if outcomes == {Outcome.CHARLIE}:
        return tr("{0} cards and no bust").format(len(first.cards))
    if len(state.dealer) == 1:
        return tr("Dealer needs no second card")
    if not outcomes & {Outcome.WIN, Outcome.PUSH, Outcome.LOSE}:
        return tr("Dealer has {0} and need not draw").format(count(state.dealer))
    if len(state.dealer) == 2:
        return tr("Dealer stands on {0}").format(count(state.dealer))
    earlier = [state.dealer[:size] for size in range(2, len(state.dealer))]
    drew_on = count(next((cards for cards in earlier if total(cards) == (17, True)), earlier[-1]))
    if points > 21:
        return tr("Dealer hits {0} and busts with {1}").format(drew_on, points)
    return tr("Dealer hits {0} and stands on {1}").format(drew_on, count(state.dealer))


def _dealers_blackjack(state: TableState) -> str:
    first = state.hands[0]
    if first.is_blackjack:
        return tr("Dealer has blackjack too")
    if first.outcome is Outcome.SURRENDER:
        return tr("Dealer had blackjack: surrender saved half")
    if first.outcome is Outcome.BUST and len(state.hands) == 1:
        return tr("Dealer has blackjack")
    # By what was lost and not by the rules, which may already be the next round's.
    if len(state.hands) > 1 or first.wager != -first.net:
        has_kept_some = any(hand.wager != -hand.net for hand in state.hands)
        return tr("It takes only the original bet") if has_kept_some else tr("It takes every bet")
    return tr("A blackjack beats any other hand")


class Mark(NamedTuple):
    """A few words that stay on the table."""

    text: str
    is_warning: bool = False


def marks(view: ViewState) -> tuple[Mark, ...]:
    seed = Mark(tr("Seed {0}").format(shortened(str(view.seed), 12)))
    return (seed,) * (view.seed is not None) + (Mark(tr("Not saved"), True),) * view.unsaved


def notice(state: TableState) -> str:
    """What the table did to the bankroll or the bet unasked, if anything."""
    if isinstance(state.notice, BankrollReset):
        if state.notice.old_bankroll > state.notice.bankroll:
            text = tr("You have broken the bank: a bankroll can hold no more than {0}")
        else:
            text = tr("Too few chips to bet: the bankroll is reset to {0}")
        return text.format(chips(state.bankroll))
    return tr("The bet has moved to {0}").format(chips(state.bet)) if state.notice else ""


def shuffling() -> str:
    return tr("Shuffling for the next round")


def has_new_shoe(state: TableState) -> bool:
    """Whether the next round has one, and that is news."""
    is_shuffled = state.phase is Phase.BETTING and bool(state.hands) and state.shoe_is_new
    return is_shuffled and not has_shuffling_machine(state.rules)


def status(state: TableState) -> str:
    if state.phase is Phase.BETTING:
        if state.cut_card_out:
            return notice(state) or shuffling()
        if has_new_shoe(state):
            return notice(state) or tr("A new shoe. Place your bet, then deal")
        return notice(state) or tr("Place your bet, then deal")
    last = tr("Cut card: the last round of this shoe") if state.cut_card_out else ""
    return "  ·  ".join(filter(None, [_in_round(state), last]))


def _in_round(state: TableState) -> str:
    if state.phase is Phase.EARLY_SURRENDER:
        return tr("Surrender now, or decline and play on")
    if state.phase is Phase.INSURANCE:
        return tr("The dealer shows an Ace")
    if state.phase is Phase.PLAYING and state.turn is not None:
        if len(state.hands) > 1:
            return tr("Your move on hand {0} of {1}").format(state.turn + 1, len(state.hands))
        if state.insurance_net and len(state.hands[0].cards) == 2:
            return tr("No blackjack, so insurance loses {0}").format(chips(-state.insurance_net))
        return tr("Your move")
    return _dealers_turn(state)


def _awaits_dealers_total(hand: HandState, rules: Rules) -> bool:
    is_decided = hand.is_blackjack or len(hand.cards) == rules.charlie
    return not (hand.outcome or is_decided or total(hand.cards).points > 21)


def _dealers_turn(state: TableState) -> str:
    if len(state.dealer) < 2:
        return ""
    if not any(_awaits_dealers_total(hand, state.rules) for hand in state.hands):
        return ""
    if dealer_must_draw(total(state.dealer), state.rules.hit_soft_17):
        return tr("Dealer hits {0}").format(count(state.dealer))
    return ""
