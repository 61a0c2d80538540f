"""What is written on the table, all of it from what has landed."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from openjack.model import Action, Rules
from openjack.model.cards import Card
from openjack.model.hands import Outcome, is_two_card_21, total
from openjack.model.moves import dealer_must_draw
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import HandState, Phase, TableState
from openjack.session.tables import BUILT_IN, Table, table_with_rules
from openjack.session.view import Mode, Score, ViewState
from openjack.text import betting, results, side_bets
from openjack.text.catalogue import tr
from openjack.text.phrases import (
    action_name,
    capitalised,
    chips,
    count,
    decks,
    limits,
    shortened,
    signed,
)
from openjack.training.lesson import LESSON
from openjack.training.short_games import GameMode, ShortGame

_MOST_MOVES = 6


class Label(NamedTuple):
    """A hand's badge: its total, and apart from that how it ended. Each has shorter forms."""

    total: tuple[str, ...]
    result: tuple[str, ...] = ()


def table_name(table: Table) -> str:
    """A name that the game gave, such as London 2, in the player's language. Others as typed."""
    stem, _, number = table.name.rpartition(" ")
    if number.isdecimal() and any(each.name == stem for each in BUILT_IN):
        return f"{tr(stem, 'table')} {number}"
    return table.name if table.is_copy else tr(table.name, "table")


def name_by_rules(rules: Rules, tables: Sequence[Table]) -> str:
    return table_name(table) if (table := table_with_rules(rules, tables)) else ""


def summaries(state: TableState, tables: Sequence[Table]) -> tuple[str, ...]:
    """What the title bar may say of the table, longest first."""
    rules, bets = state.rules, [limits(state.rules)] * state.shows_chips
    name = [found] if (found := name_by_rules(rules, tables)) else []
    forms = [*name, decks(rules), *bets], [*name, *bets], name
    return tuple("  ·  ".join(parts) for parts in forms)


def final_round(net: Fraction) -> str:
    return tr("The round that was in play came to {0}.").format(signed(net))


def round_notes(ending: TableState, actions: Sequence[str]) -> tuple[str, str]:
    """Two lines on a past round: the player's moves, and what else decided it."""
    moves = ", ".join(action_name(Action(action)) for action in actions[:_MOST_MOVES])
    apart = results.nets_apart(ending)
    more = "…" * (len(actions) > _MOST_MOVES)
    return moves + more or tr("No move to make"), "  ·  ".join(apart) or results.dealers_play(
        ending
    )


def others_ranks(ending: TableState) -> str:
    hands = (
        ", ".join(card.rank.replace("T", "10") for card in hand.cards) for hand in ending.others
    )
    return tr("Others: {0}").format("  ·  ".join(hands))


def score_figures(score: Score) -> tuple[str, str, str, str]:
    """A drill's two figures, each after its name."""
    done = tr("{0} of {1}").format(len(score.answers), score.length)
    return tr("Answered"), done, tr("Right", "how many answers"), str(sum(score.answers))


def score_sentence(score: Score) -> str:
    return "{} {}. {} {}.".format(*score_figures(score))


def outcome_name(outcome: Outcome) -> str:
    return {
        Outcome.BLACKJACK: tr("Blackjack"),
        Outcome.EVEN_MONEY: tr("Even money", "outcome"),
        Outcome.CHARLIE: tr("Charlie"),
        Outcome.RETURNED: tr("Returned", "outcome"),
        Outcome.WIN: tr("Win", "outcome"),
        Outcome.PUSH: tr("Push"),
        Outcome.LOSE: tr("Lose", "outcome"),
        Outcome.BUST: tr("Bust"),
        Outcome.SURRENDER: tr("Surrender", "outcome"),
    }[outcome]


def hand_label(hand: HandState, *, is_own: bool = True) -> Label:
    """A computer player's shows no amount, since the chips are nobody's."""
    points = total(hand.cards).points
    if hand.outcome is None:
        # Where a blackjack takes only original bets, a bust hand may have to wait.
        return Label(_totals(hand.cards), (tr("Bust"),) * (points > 21))
    name, amount = outcome_name(hand.outcome), signed(hand.net)
    forms = (f"{name} {amount}", amount) if is_own and hand.net else (name,)
    # The sign alone, where there is no room for more, so that colour is never all.
    return Label((str(points),), (*forms, amount[0] if hand.net else "="))


def dealer_label(state: TableState) -> Label:
    points = total(state.dealer).points
    if is_two_card_21(state.dealer):
        return Label((tr("Blackjack"), str(points)))
    if len(state.dealer) == 1:
        return Label((tr("Ace") if points == 11 else str(points),))
    return Label(_totals(state.dealer), (tr("Bust"),) * (points > 21))


def without_total(label: Label) -> Label | None:
    """How the hand ended, if it has, for a table that gives no totals."""
    return Label(label.result) if label.result else None


def player_name(number: int) -> str:
    """A computer player's, by their place from 0."""
    return tr("Player {0}").format(number + 1)


def player_names(number: int) -> tuple[str, ...]:
    """Longest first."""
    return player_name(number), str(number + 1)


def hand_name(state: TableState, place: int) -> str:
    """Which of several a hand is, such as hand 1 of 2 or spot 3."""
    hand = state.hands[place]
    of_spot = [each.id for each in state.hands if each.spot == hand.spot]
    numbers = hand.spot + 1, of_spot.index(hand.id) + 1, len(of_spot)
    if state.spots_dealt == 1:
        return tr("hand {1} of {2}").format(*numbers)
    return (tr("spot {0}, hand {1} of {2}") if hand.is_split else tr("spot {0}")).format(*numbers)


def _totals(cards: tuple[Card, ...]) -> tuple[str, ...]:
    points, soft = total(cards)
    both = (f"{points - 10}/{points}",) * (soft and points < 21)
    return capitalised(count(cards)), *both, str(points)


class Mark(NamedTuple):
    """A few words that stay on the table."""

    text: str
    is_warning: bool = False


def mode_name(mode: GameMode) -> str:
    return {
        GameMode.FREE: tr("Free play"),
        GameMode.TOUR: tr("Tour"),
        GameMode.DAILY: tr("Daily shoe"),
        GameMode.CHALLENGE: tr("Challenge"),
    }[mode]


def short_game_round(short: ShortGame) -> str:
    name = mode_name(short.mode) if short.number else tr("Practice")
    return tr("{0}: round {1} of {2}").format(name, max(1, len(short.rounds)), short.length)


def marks(state: TableState, view: ViewState) -> tuple[Mark, ...]:
    share = round(100 * (view.index_share or 0))
    shown = {
        Mark(tr("Lesson: hand {0} of {1}").format(view.lesson_hand, len(LESSON))): view.mode
        is Mode.LESSON,
        Mark(short_game_round(view.short) if view.short else ""): bool(view.short),
        Mark(tr("Practice")): view.mode is Mode.DRILL,
        Mark(tr("Casino conditions")): not state.shows_totals,
        Mark(tr("Working out index plays: {0}%").format(share)): view.index_share is not None,
        Mark(tr("Seed {0}").format(shortened(str(view.seed), 12))): view.seed is not None,
        Mark(tr("Not saved"), is_warning=True): view.unsaved,
    }
    return tuple(mark for mark, is_shown in shown.items() if is_shown)


def shuffling() -> str:
    return tr("Shuffling for the next round")


def has_new_shoe(state: TableState) -> bool:
    """Whether the next round has one, and that is news."""
    is_shuffled = state.phase is Phase.BETTING and bool(state.hands) and state.shoe_is_new
    return is_shuffled and not has_shuffling_machine(state.rules)


def status(state: TableState) -> str:
    if state.phase is Phase.BETTING:
        if state.cut_card_out:
            return betting.notice(state) or shuffling()
        usual = betting.invitation(state)
        usual = tr("A new shoe. {0}").format(usual) if has_new_shoe(state) else usual
        return warning(state) or usual
    last = tr("Cut card: the last round of this shoe") if state.cut_card_out else ""
    return "  ·  ".join(filter(None, [_in_round(state), all_in_move(state), last]))


def all_in_move(state: TableState) -> str:
    """A warning of the move that would stake the last chips, if one is on offer."""
    costs = {Action.DOUBLE: state.bet, Action.SPLIT: state.bet, Action.INSURE: state.insurance_cost}
    last = [
        move
        for move, cost in costs.items()
        if cost
        and state.deciding
        and not state.refusal(move)
        and state.bankroll - cost < state.rules.min_bet
    ]
    if Action.INSURE in last:
        return tr("To insure is to go all in")
    if Action.SPLIT in last:
        return (
            tr("To split is to go all in")
            if len(last) == 1
            else tr("To double or split is to go all in")
        )
    return tr("To double is to go all in") if last else ""


def warning(state: TableState) -> str:
    """What a player must know before the next deal, if anything."""
    if state.is_all_in and state.notice:
        return tr("{0}. You are all in").format(betting.notice(state))
    return betting.notice(state) or betting.all_in(state)


def _in_round(state: TableState) -> str:
    which = hand_name(state, state.turn) if state.turn is not None and state.hands[1:] else ""
    if state.phase is Phase.EARLY_SURRENDER:
        text = (
            tr("Surrender {0} now, or decline")
            if which
            else tr("Surrender now, or decline and play on")
        )
    elif state.phase is Phase.INSURANCE:
        text = (
            tr("The dealer shows an Ace: answer for {0}")
            if which
            else tr("The dealer shows an Ace")
        )
    elif state.phase is Phase.PLAYING:
        text = tr("Your move on {0}") if which else _news(state) or tr("Your move")
    elif state.others_turn is not None:
        return tr("{0} to play").format(player_name(state.hand(state.others_turn).spot))
    else:
        return dealer_hits(state) or _side_bets_won(state)
    return text.format(which)


def _news(state: TableState) -> str:
    """What a lone hand's first move should not pass over."""
    if len(state.hands[0].cards) > 2:
        return ""
    if state.insurance_net:
        return tr("No blackjack, so insurance loses {0}").format(chips(-state.insurance_net))
    return _side_bets_won(state)


def _side_bets_won(state: TableState) -> str:
    """The latest, until the hands are played."""
    is_untouched = all(len(hand.cards) == 2 and not hand.is_split for hand in state.hands)
    won = [side_bets.result(bet) for bet in state.side_bets if bet.line]
    return won[-1] if won and is_untouched and len(state.dealer) == 1 else ""


def _awaits_dealers_total(hand: HandState, rules: Rules) -> bool:
    is_decided = hand.is_blackjack or len(hand.cards) == rules.charlie
    return not (hand.outcome or is_decided or total(hand.cards).points > 21)


def dealer_hits(state: TableState) -> str:
    if len(state.dealer) < 2 or not state.shows_totals:
        return ""
    if not any(_awaits_dealers_total(hand, state.rules) for hand in state.all_hands):
        return ""
    if dealer_must_draw(total(state.dealer), state.rules.hit_soft_17):
        return tr("Dealer hits {0}").format(count(state.dealer))
    return ""
