"""What a screen reader says. Each announcement is whole, so that none cuts another short."""

from fractions import Fraction
from typing import TypeGuard

from openjack.model import Action
from openjack.model.cards import DECK, Card
from openjack.model.events import Shuffled
from openjack.model.hands import Outcome, is_two_card_21, total
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import HandState, Phase, TableState
from openjack.session.view import Mode, Score, ViewState
from openjack.text import betting, results, side_bets, table
from openjack.text.catalogue import tr
from openjack.text.coaching import counts
from openjack.text.keys import ACTION_KEYS, enter_key
from openjack.text.messages import words_of
from openjack.text.phrases import capitalised, card_names, chips, count, in_quarters, rank_names


def announcement(state: TableState, earlier: TableState, mode: Mode = Mode.PLAY) -> str:
    """What a player needs to know now, who last heard of the table as `earlier`."""
    keys = _keys(state, mode)
    if state.phase is not Phase.BETTING:
        cut = "" if earlier.cut_card_out else _cut_card(state)
        return joined(
            cut,
            *_news(state, earlier),
            *_others(state, earlier),
            *_decision(state),
            _warning(state, mode),
            keys,
        )
    if state.net is not None and state.hands is not earlier.hands:
        result = *_result(state, earlier), _warning(state, mode), _money(state)
        return joined(*result, keys if mode is Mode.REPLAY else "")
    return joined(_warning(state, mode), *betting.each_stake(state), _money(state))


def whole_table(state: TableState, view: ViewState) -> str:
    """All that is on the table, for a player who asks or who comes back to it."""
    keys, figures = (
        _keys(state, view.mode, in_short_game=bool(view.short)),
        title(state, view.score),
    )
    signs = [mark.text for mark in table.marks(state, view)]
    signs += counts(state, view.counting) if view.counting else ()
    counted = joined(*map(sentence, signs), _tray(state), game_prompt(view))
    if state.phase is not Phase.BETTING:
        rest = (_hand(state, place) for place in range(len(state.hands)) if place != state.turn)
        beside = *_side_bets(state), *_others(state)
        return joined(
            *rest,
            *beside,
            *_decision(state),
            _warning(state, view.mode),
            keys,
            figures,
            _cut_card(state),
            counted,
        )
    result = _result(state) if state.net is not None else []
    stakes = betting.each_stake(state)
    return joined(*result, _warning(state, view.mode), *stakes, figures, keys, counted)


def title(state: TableState, score: Score | None) -> str:
    """What the title bar shows: the bankroll and the bet, or a drill's score."""
    return table.score_sentence(score) if score else _money(state)


def shuffle(event: Shuffled) -> str:
    if event.discards_only:
        return tr("The shoe ran out, and the discards have been shuffled.")
    return tr("The shoe has been shuffled.")


def new_shoe(state: TableState) -> str:
    return tr("The next round has a new shoe.") if state.shoe_is_new else ""


def past_round(state: TableState) -> str:
    return joined(tr("Bet {0}.").format(chips(state.stakes.total)), *_result(state))


def sentence(text: str) -> str:
    """The text with a full stop if it lacks one, so that what follows does not run into it."""
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."


def joined(*sentences: str) -> str:
    """The sentences in a row, less any that are empty."""
    return " ".join(filter(None, sentences))


def _money(state: TableState) -> str:
    return tr("Bankroll {0}. Bet {1}.").format(chips(state.bankroll), chips(state.at_stake))


def _cut_card(state: TableState) -> str:
    return tr("The cut card is out: this is the shoe’s last round.") if state.cut_card_out else ""


def _warning(state: TableState, mode: Mode) -> str:
    """Only the player's own game has chips to lose."""
    warning = table.all_in_move(state) if state.deciding else table.warning(state)
    return sentence(warning) if warning and mode is Mode.PLAY else ""


def _hand(state: TableState, place: int) -> str:
    hand = state.hands[place]
    held = _held(state, hand.cards, count(hand.cards))
    if len(state.hands) == 1:
        return tr("You have {0}.").format(held)
    return tr("{0} has {1}.").format(capitalised(table.hand_name(state, place)), held)


def _held(state: TableState, cards: tuple[Card, ...], points: str) -> str:
    names = card_names(cards)
    return tr("{0}: {1}").format(names, points) if state.shows_totals else names


def _tray(state: TableState) -> str:
    """What a player who is not told the cards left can see, to a quarter of a deck."""
    if state.shows_totals or has_shuffling_machine(state.rules):
        return ""
    return tr("Decks in the discard tray: about {0}.").format(
        in_quarters(state.discards / len(DECK))
    )


def game_prompt(view: ViewState) -> str:
    return sentence(words_of(view.prompt)) if view.mode is Mode.PLAY and view.prompt else ""


def _others(state: TableState, earlier: TableState | None = None) -> list[str]:
    """The computer players' cards, by rank alone, less the hands that were heard as they are."""
    heard = {(hand.id, hand.cards) for hand in earlier.others} if _same_round(earlier) else set()
    return [
        tr("{0} has {1}.").format(table.player_name(hand.spot), rank_names(hand.cards))
        for hand in state.others
        if (hand.id, hand.cards) not in heard
    ]


def _side_bets(state: TableState, earlier: TableState | None = None) -> list[str]:
    """The results of the side bets, less those that have been heard."""
    heard = earlier.side_bets if _same_round(earlier) else ()
    form = tr("On spot {0}, {1}.") if state.spots_dealt > 1 else "{1}."
    settled = (bet for bet in state.side_bets if bet.net is not None and bet not in heard)
    return [form.format(bet.spot + 1, side_bets.result(bet)) for bet in settled]


def _same_round(earlier: TableState | None) -> TypeGuard[TableState]:
    return earlier is not None and earlier.phase is not Phase.BETTING


def _news(state: TableState, earlier: TableState) -> list[str]:
    """What happened on the way to this decision, and would otherwise go unheard."""
    news = _side_bets(state, earlier)
    was_offered = earlier.phase in (Phase.EARLY_SURRENDER, Phase.INSURANCE)
    if was_offered and state.phase is Phase.PLAYING and state.hole_down:
        news.append(tr("The dealer has no blackjack."))
        news.append(_insurance(state))
    if state.phase is Phase.PLAYING:
        first = earlier.turn or 0 if earlier.phase is Phase.PLAYING else 0
        for place in range(first, state.turn or 0):
            news += [_hand(state, place), _outcome(state.hands[place])]
    if earlier.phase is Phase.BETTING and state.turn is not None:
        later = range(state.turn + 1, len(state.hands))
        news += (_hand(state, place) for place in later if not state.hands[place].is_split)
    return news


def _decision(state: TableState) -> list[str]:
    if state.turn is None:
        return []
    offer = results.message(state)
    return [
        _hand(state, state.turn),
        tr("The dealer shows {0}.").format(card_names(state.dealer[:1])),
        f"{offer.headline} {offer.detail}." if offer else "",
    ]


def _keys(state: TableState, mode: Mode, *, in_short_game: bool = False) -> str:
    """What can be pressed now. A game's first bet comes with the keys that no move names."""
    if mode is Mode.REPLAY:
        again = tr("Press {0} to see it again, or Escape to go back.").format(enter_key())
        return "" if state.net is None else again
    if state.phase is Phase.BETTING and mode is not Mode.PLAY:
        return ""
    if state.phase is Phase.BETTING:
        others = tr(
            "Up and Down change the bet, or type it. T says the table again, question mark gives "
            "a hint, and Escape opens the menu."
        )
        spots = tr("A adds a spot.") * (state.open_spots > 1)
        more = joined(others, spots, tr("B opens the side bets.") * bool(state.rules.side_bets))
        return joined(
            tr("Press {0} to deal.").format(enter_key()),
            "" if state.hands or in_short_game else more,
        )
    keys = {
        Action.HIT: tr("{0} to hit"),
        Action.STAND: tr("{0} to stand"),
        Action.DOUBLE: tr("{0} to double"),
        Action.SPLIT: tr("{0} to split"),
        Action.SURRENDER: tr("{0} to surrender"),
        Action.INSURE: tr("{0} to take even money") if state.even_money else tr("{0} to insure"),
        Action.DECLINE: tr("{0} to decline"),
    }
    offered = (keys[action].format(ACTION_KEYS[action]) for action in state.legal)
    return tr("Press {0}.").format(", ".join(offered))


def _result(state: TableState, earlier: TableState | None = None) -> list[str]:
    held = _held(state, state.dealer, str(total(state.dealer).points))
    dealer = tr("The dealer has {0}.").format(held)
    if len(state.hands) == 1:
        hands = [_hand(state, 0), dealer, _lone_outcome(state)]
    else:
        hands = [dealer]
        for place, hand in enumerate(state.hands):
            hands += [_hand(state, place), _outcome(hand)]
    net = state.net or Fraction(0)
    summary = tr("You are up {0}.") if net > 0 else tr("You are down {0}.")
    summary = summary.format(chips(abs(net))) if net else tr("You are even.")
    beside = _insurance(state), *_side_bets(state, earlier)
    return [*hands, *beside, summary, *_others(state, earlier)]


def _lone_outcome(state: TableState) -> str:
    outcome = state.hands[0].outcome
    if outcome is Outcome.WIN:
        return tr("Dealer busts.") if total(state.dealer).points > 21 else tr("You win.")
    if outcome is Outcome.LOSE:
        return tr("Dealer has blackjack.") if is_two_card_21(state.dealer) else tr("Dealer wins.")
    if outcome is Outcome.SURRENDER:
        return tr("Surrendered.")
    return sentence(table.outcome_name(outcome)) if outcome else ""


def _outcome(hand: HandState) -> str:
    match hand.outcome:
        case None:
            return tr("It busts.") if total(hand.cards).points > 21 else ""
        case Outcome.PUSH:
            return tr("It pushes.")
        case Outcome.RETURNED:
            return tr("Its bet is returned.")
        case Outcome.CHARLIE:
            return tr("It is a Charlie, and wins {0}.").format(chips(hand.net))
        case Outcome.BUST:
            return tr("It busts and loses {0}.").format(chips(-hand.net))
    sentence = tr("It wins {0}.") if hand.net > 0 else tr("It loses {0}.")
    return sentence.format(chips(abs(hand.net)))


def _insurance(state: TableState) -> str:
    if not state.insurance_net:
        return ""
    sentence = tr("Insurance wins {0}.") if state.insurance_net > 0 else tr("Insurance loses {0}.")
    return sentence.format(chips(abs(state.insurance_net)))
