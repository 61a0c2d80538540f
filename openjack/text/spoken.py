"""What a screen reader says. Each announcement is whole, so that none cuts another short."""

from fractions import Fraction

from openjack.model import Action
from openjack.model.events import Shuffled
from openjack.model.hands import Outcome, total
from openjack.model.table_state import Phase, Seen, SeenHand
from openjack.text import table
from openjack.text.keys import enter_key
from openjack.text.phrases import card_names, chips, count, tr


def announcement(seen: Seen, earlier: Seen, *, replay: bool = False) -> str:
    """What a player needs to know now, who last heard of the table as `earlier`."""
    if seen.phase is not Phase.BETTING:
        return _joined(*_news(seen, earlier), *_decision(seen), _keys(seen, replay))
    if seen.net is not None and seen.hands is not earlier.hands:
        return _joined(*_result(seen), _money(seen), _keys(seen, replay) if replay else "")
    return _joined(_notice(seen), _money(seen))


def whole_table(seen: Seen, title: str, *, replay: bool = False) -> str:
    """`title` is what the title bar shows: bankroll and bet, or a drill's score."""
    if seen.phase is not Phase.BETTING:
        others = (_hand(seen, place) for place in range(len(seen.hands)) if place != seen.turn)
        return _joined(*others, *_decision(seen), _keys(seen, replay), title)
    result = _result(seen) if seen.net is not None else [_notice(seen)]
    return _joined(*result, title, _keys(seen, replay))


def shuffle(event: Shuffled) -> str:
    if event.discards_only:
        return tr("The shoe ran out, and the discards have been shuffled.")
    return tr("The shoe has been shuffled.")


def past_round(seen: Seen) -> str:
    return _joined(tr("Bet {0}.").format(chips(seen.bet)), *_result(seen))


def sentence(text: str) -> str:
    """The text with a full stop if it lacks one, so that what follows does not run into it."""
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _money(seen: Seen) -> str:
    return tr("Bankroll {0}. Bet {1}.").format(chips(seen.bankroll), chips(seen.at_stake))


def _notice(seen: Seen) -> str:
    return f"{table.notice(seen)}." if seen.notice else ""


def _hand(seen: Seen, place: int) -> str:
    hand = seen.hands[place]
    cards, points = card_names(hand.cards), count(hand.cards)
    if len(seen.hands) == 1:
        return tr("You have {0}: {1}.").format(cards, points)
    return tr("Hand {0} of {1} has {2}: {3}.").format(place + 1, len(seen.hands), cards, points)


def _news(seen: Seen, earlier: Seen) -> list[str]:
    """What happened on the way to this decision, and would otherwise go unheard."""
    news = []
    if earlier.phase is Phase.INSURANCE:
        news.append(tr("The dealer has no blackjack."))
        news.append(_insurance(seen))
    for place in range(earlier.turn or 0, seen.turn or 0):
        news += [_hand(seen, place), _outcome(seen.hands[place])]
    return news


def _decision(seen: Seen) -> list[str]:
    if seen.turn is None:
        return []
    offer = table.message(seen)
    return [
        _hand(seen, seen.turn),
        tr("The dealer shows {0}.").format(card_names(seen.dealer[:1])),
        f"{offer.headline} {offer.detail}." if offer else "",
    ]


def _keys(seen: Seen, replay: bool) -> str:
    """What can be pressed now. A game's first bet comes with the keys that no move names."""
    if replay:
        again = tr("Press {0} to see it again, or Escape to go back.").format(enter_key())
        return "" if seen.net is None else again
    if seen.phase is Phase.BETTING:
        others = tr(
            "Up and Down change the bet. T says the table again, question mark gives a hint, "
            "and Escape opens the menu."
        )
        return _joined(tr("Press {0} to deal.").format(enter_key()), "" if seen.hands else others)
    keys = {
        Action.HIT: tr("H to hit"),
        Action.STAND: tr("S to stand"),
        Action.DOUBLE: tr("D to double"),
        Action.SPLIT: tr("P to split"),
        Action.SURRENDER: tr("R to surrender"),
        Action.INSURE: tr("Y to take even money") if seen.even_money else tr("Y to insure"),
        Action.DECLINE: tr("N to decline"),
    }
    return tr("Press {0}.").format(", ".join(keys[action] for action in seen.legal))


def _result(seen: Seen) -> list[str]:
    points = total(seen.dealer).points
    dealer = tr("The dealer has {0}: {1}.").format(card_names(seen.dealer), points)
    if len(seen.hands) == 1:
        hands = [_hand(seen, 0), dealer, f"{table.verdict(seen).rstrip('!')}."]
    else:
        hands = [dealer]
        for place, hand in enumerate(seen.hands):
            hands += [_hand(seen, place), _outcome(hand)]
    net = seen.net or Fraction(0)
    summary = tr("You are up {0}.") if net > 0 else tr("You are down {0}.")
    summary = summary.format(chips(abs(net))) if net else tr("You are even.")
    return [*hands, _insurance(seen), summary, _notice(seen)]


def _outcome(hand: SeenHand) -> str:
    match hand.outcome:
        case None:
            return ""
        case Outcome.PUSH:
            return tr("It pushes.")
        case Outcome.BUST:
            return tr("It busts and loses {0}.").format(chips(-hand.net))
    sentence = tr("It wins {0}.") if hand.net > 0 else tr("It loses {0}.")
    return sentence.format(chips(abs(hand.net)))


def _insurance(seen: Seen) -> str:
    if not seen.insurance_net:
        return ""
    sentence = tr("Insurance wins {0}.") if seen.insurance_net > 0 else tr("Insurance loses {0}.")
    return sentence.format(chips(abs(seen.insurance_net)))
