"""What a screen reader says. Each announcement is whole, so that none cuts another short."""

from fractions import Fraction

from openjack.model import Action
from openjack.model.events import Shuffled
from openjack.model.hands import Outcome, total
from openjack.model.table_state import HandState, Phase, TableState
from openjack.session.view import Mode, Score, ViewState
from openjack.text import table
from openjack.text.catalogue import tr
from openjack.text.coaching import counts
from openjack.text.keys import ACTION_KEYS, enter_key
from openjack.text.phrases import card_names, chips, count


def announcement(state: TableState, earlier: TableState, mode: Mode = Mode.PLAY) -> str:
    """What a player needs to know now, who last heard of the table as `earlier`."""
    keys = _keys(state, mode)
    if state.phase is not Phase.BETTING:
        cut = "" if earlier.cut_card_out else _cut_card(state)
        return joined(cut, *_news(state, earlier), *_decision(state), keys)
    if state.net is not None and state.hands is not earlier.hands:
        return joined(*_result(state), _money(state), keys if mode is Mode.REPLAY else "")
    return joined(_notice(state), _money(state))


def whole_table(state: TableState, view: ViewState) -> str:
    """All that is on the table, for a player who asks or who comes back to it."""
    keys, figures = _keys(state, view.mode), title(state, view.score)
    counted = "{}. {}.".format(*counts(state)) if view.counting else ""
    counted = joined(counted, *(sentence(mark.text) for mark in table.marks(view)))
    if state.phase is not Phase.BETTING:
        others = (_hand(state, place) for place in range(len(state.hands)) if place != state.turn)
        return joined(*others, *_decision(state), keys, figures, _cut_card(state), counted)
    result = _result(state) if state.net is not None else [_notice(state)]
    return joined(*result, figures, keys, counted)


def title(state: TableState, score: Score | None) -> str:
    """What the title bar shows: the bankroll and the bet, or a drill's score."""
    return "{} {}. {} {}.".format(*table.score_figures(score)) if score else _money(state)


def shuffle(event: Shuffled) -> str:
    if event.discards_only:
        return tr("The shoe ran out, and the discards have been shuffled.")
    return tr("The shoe has been shuffled.")


def new_shoe(state: TableState) -> str:
    return tr("The next round has a new shoe.") if state.shoe_is_new else ""


def past_round(state: TableState) -> str:
    return joined(tr("Bet {0}.").format(chips(state.bet)), *_result(state))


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


def _notice(state: TableState) -> str:
    return f"{table.notice(state)}." if state.notice else ""


def _hand(state: TableState, place: int) -> str:
    hand = state.hands[place]
    cards, points = card_names(hand.cards), count(hand.cards)
    if len(state.hands) == 1:
        return tr("You have {0}: {1}.").format(cards, points)
    return tr("Hand {0} of {1} has {2}: {3}.").format(place + 1, len(state.hands), cards, points)


def _news(state: TableState, earlier: TableState) -> list[str]:
    """What happened on the way to this decision, and would otherwise go unheard."""
    news = []
    was_offered = earlier.phase in (Phase.EARLY_SURRENDER, Phase.INSURANCE)
    if was_offered and state.phase is Phase.PLAYING and state.hole_down:
        news.append(tr("The dealer has no blackjack."))
        news.append(_insurance(state))
    for place in range(earlier.turn or 0, state.turn or 0):
        news += [_hand(state, place), _outcome(state.hands[place])]
    return news


def _decision(state: TableState) -> list[str]:
    if state.turn is None:
        return []
    offer = table.message(state)
    return [
        _hand(state, state.turn),
        tr("The dealer shows {0}.").format(card_names(state.dealer[:1])),
        f"{offer.headline} {offer.detail}." if offer else "",
    ]


def _keys(state: TableState, mode: Mode) -> str:
    """What can be pressed now. A game's first bet comes with the keys that no move names."""
    if mode is Mode.REPLAY:
        again = tr("Press {0} to see it again, or Escape to go back.").format(enter_key())
        return "" if state.net is None else again
    if state.phase is Phase.BETTING:
        others = tr(
            "Up and Down change the bet. T says the table again, question mark gives a hint, "
            "and Escape opens the menu."
        )
        return joined(tr("Press {0} to deal.").format(enter_key()), "" if state.hands else others)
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


def _result(state: TableState) -> list[str]:
    points = total(state.dealer).points
    dealer = tr("The dealer has {0}: {1}.").format(card_names(state.dealer), points)
    if len(state.hands) == 1:
        hands = [_hand(state, 0), dealer, f"{table.verdict(state).rstrip('!')}."]
    else:
        hands = [dealer]
        for place, hand in enumerate(state.hands):
            hands += [_hand(state, place), _outcome(hand)]
    net = state.net or Fraction(0)
    summary = tr("You are up {0}.") if net > 0 else tr("You are down {0}.")
    summary = summary.format(chips(abs(net))) if net else tr("You are even.")
    return [*hands, _insurance(state), summary, _notice(state)]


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
