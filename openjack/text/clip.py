"""The words of a clip, all of them from what has landed."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from openjack.model import Action, events
from openjack.model.hands import Outcome, is_two_card_21, total
from openjack.model.table_state import HandState, Phase, TableState
from openjack.session.clip.topics import Answer, Callout, DealersTurn, NextCard, Question, Topic
from openjack.session.video import Style, VideoOptions
from openjack.text import coaching, formats, results, side_bets, table
from openjack.text.catalogue import plural, tr
from openjack.text.phrases import action_name, capitalised, chips, count, rank_names, signed
from openjack.text.results import Message, Tone

if TYPE_CHECKING:
    from openjack.coach.advice import Advice


class Narration(NamedTuple):
    """A line on what is going on, perhaps over a smaller one."""

    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN


class Decision(NamedTuple):
    """A callout's words. Its `tone` says whether the verdict is good, bad or neither."""

    action: Action
    name: str
    verdict: str = ""
    tone: Tone = Tone.PLAIN


class Choice(NamedTuple):
    """One of a quiz's answers. Its `value` is empty until the countdown has ended."""

    name: str
    value: str = ""
    is_best: bool = False


class Quiz(NamedTuple):
    """A quiz's question, or its answer."""

    headline: str
    detail: str
    choices: tuple[Choice, ...]


Caption = Narration | Decision | Quiz | Message


def caption(topic: Topic, state: TableState) -> Caption | None:
    match topic:
        case Callout(action, is_even_money, advice):
            verdict = _verdict(action, advice) if advice else ("", Tone.PLAIN)
            return Decision(action, action_name(action, is_even_money), *verdict)
        case Question():
            choices = (Choice(action_name(action, state.even_money)) for action in state.legal)
            situation = results.BETWEEN.join(filter(None, _situation(state)[:2]))
            return Quiz(tr("What would you do?"), situation, tuple(choices))
        case Answer(advice):
            return _answer(advice, state)
        case events.RoundEnded():
            return results.message(state)
        case None if not (state.dealer and [len(hand.cards) for hand in state.hands] == [2]):
            return None
        case events.DecisionDue() if offer := results.message(state):
            return Narration(offer.headline, _situation(state).headline)
        case None | events.DecisionDue():
            return _situation(state)
    return _news(topic, state)


def spoken(caption: Caption | None) -> str:
    """A caption as one line, for a screen reader."""
    parts: tuple[str, ...] = ()
    match caption:
        case Narration(headline, detail) | Decision(_, headline, detail):
            parts = headline, detail
        case Quiz(headline, detail, choices):
            parts = headline, detail, *(f"{name} {value}".strip() for name, value, _ in choices)
        case Message(headline, detail, _, amount):
            parts = f"{headline} {amount}".strip(), *detail.split(results.BETWEEN)
    return ", ".join(filter(None, parts))


def video_summary(options: VideoOptions, rounds: int, clip_ms: float) -> str:
    """What will be made. Only a clip's length is known beforehand."""
    minutes, seconds = divmod(round(clip_ms / 1000), 60)
    parts = (
        plural("{0} round", "{0} rounds", rounds).format(rounds),
        f"{minutes}:{seconds:02}" * (options.style is Style.CLIP),
        "{} × {}".format(*options.size),
        tr("silent") * options.is_gif,
    )
    return results.BETWEEN.join(filter(None, parts))


def position(sequence: int, times: tuple[float, float] | None) -> str:
    """Where a preview is: in which round, and perhaps how many milliseconds into how many."""
    parts = [tr("Round {0}").format(formats.number(sequence))]
    if times:
        parts.append(
            tr("{0} of {1} seconds").format(*(formats.number(ms / 1000, ".1f") for ms in times))
        )
    return results.BETWEEN.join(parts)


def round_of(number: int, rounds: int) -> str:
    return tr("Round {0} of {1}").format(formats.number(number), formats.number(rounds))


def running_total(net: Fraction) -> str:
    return tr("Total {0}").format(signed(net))


def _situation(state: TableState) -> Narration:
    hand = state.hand_in_play
    if hand.is_blackjack:
        return _blackjack()
    upcard = coaching.rank_name(state.dealer[0].points)
    is_one_of_several = state.phase is Phase.PLAYING and len(state.hands) > 1
    which = table.hand_name(state, state.turn or 0) if is_one_of_several else ""
    return Narration(tr("{0} against {1}").format(_hand_name(hand), upcard), capitalised(which))


def _hand_name(hand: HandState) -> str:
    first, second, *more = (card.points for card in hand.cards)
    if first == second and not more:
        return coaching.hand_name("pair", first)
    points, is_soft = total(hand.cards)
    return coaching.hand_name("soft" if is_soft else "hard", points)


def _news(topic: Topic, state: TableState) -> Narration | None:
    match topic:
        case DealersTurn():
            return _dealers_turn(state)
        case events.DealerPeeked():
            return _situation(state)._replace(detail=tr("Dealer checks for blackjack"))
        case NextCard(hand):
            return _next_card(state.hand(hand), state)
        case events.ComputersTurn():
            return Narration(tr("The others play"))
        case events.CardDealt():
            return Narration(table.outcome_name(Outcome.BUST), tone=Tone.BAD)
        case events.SideBetSettled(bet, line, net) if line:
            name = side_bets.side_bet_names(bet.name)[0]
            return Narration(f"{side_bets.line_name(line)}  {signed(net)}", name, Tone.GOOD)
        case events.InsuranceSettled(net):
            sentence = tr("Insurance pays {0}") if net > 0 else tr("Insurance loses {0}")
            return Narration(sentence.format(chips(abs(net))), tone=results.tone_of(net))
        case events.HandSettled(_, Outcome.BLACKJACK):
            return _blackjack()
        case events.HandSettled(_, outcome, net):
            return Narration(table.outcome_name(outcome), tone=results.tone_of(net))
    return None


def _blackjack() -> Narration:
    return Narration(tr("Blackjack!"), tone=Tone.GOOD)


def _next_card(hand: HandState, state: TableState) -> Narration:
    if hand.is_split:
        return Narration(capitalised(table.hand_name(state, state.place_of(hand.id))))
    if hand.is_blackjack:
        return _blackjack()
    ranks = rank_names(hand.cards[:1]), coaching.rank_name(state.dealer[0].points)
    return Narration(tr("{0} against {1}").format(*ranks))


def _dealers_turn(state: TableState) -> Narration:
    first, *others = state.hands
    own = "" if others or first.is_blackjack else tr("You have {0}").format(count(first.cards))
    if len(state.dealer) == 1:
        headline = tr("Dealer shows {0}").format(coaching.rank_name(state.dealer[0].points))
    elif is_two_card_21(state.dealer):
        headline = tr("Dealer has blackjack")
    elif total(state.dealer).points > 21:
        headline = tr("Dealer busts")
    else:
        headline = table.dealer_hits(state) or tr("Dealer has {0}").format(count(state.dealer))
    return Narration(headline, own)


def _verdict(action: Action, advice: "Advice") -> tuple[str, Tone]:
    if action is advice.chart:
        return tr("The chart agrees"), Tone.GOOD
    if advice.mistake(action):
        better = coaching.move_name(advice.chart, advice.situation)
        return tr("The chart says {0}").format(better), Tone.BAD
    return coaching.verdict_on(action, advice, by_shoe=False), Tone.EVEN


def _answer(advice: "Advice", state: TableState) -> Quiz:
    worth, best = advice.in_chips(by_shoe=False), advice.best_by(advice.full_shoe)
    choices = (
        Choice(action_name(action, state.even_money), signed(worth[action]), action is best)
        for action in state.legal
    )
    detail = tr("Average result of a bet of {0}").format(chips(advice.bet))
    return Quiz(coaching.recommendation(advice, by_shoe=False), detail, tuple(choices))
