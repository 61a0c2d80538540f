"""What is stored of further spots, side bets, computer players and counting, as values for JSON."""

from fractions import Fraction
from typing import Any

from openjack.model.amounts import hundredths
from openjack.model.cards import encode_cards
from openjack.model.hands import is_two_card_21
from openjack.model.record import Record
from openjack.model.spots import Round, state_of
from openjack.model.stakes import SideBet, Stakes


def encode_stakes(stakes: Stakes, company: int) -> dict[str, Any]:
    """What there is besides the first spot's bet. Whatever there is none of is left out."""
    stored = {
        "more_bets": [hundredths(bet) for bet in stakes.bets[1:]],
        "side_bets": [[spot, name, hundredths(stake)] for spot, name, stake in stakes.side_bets],
        "company": company,
    }
    return {name: value for name, value in stored.items() if value}


def decode_stakes(bet: int, stored: dict[str, Any]) -> Stakes:
    bets = (Fraction(each, 100) for each in (bet, *stored.get("more_bets", ())))
    side_bets = stored.get("side_bets", ())
    return Stakes(
        tuple(bets),
        tuple(SideBet(spot, name, Fraction(stake, 100)) for spot, name, stake in side_bets),
    )


def encode_seats(record: Record) -> dict[str, Any]:
    moves = {"company_actions": " ".join(record.company_actions)} if record.company else {}
    counting = {"counting": list(record.counting)} if record.counting else {}
    return encode_stakes(record.stakes, record.company) | moves | counting


def encode_seats_result(ended: Round) -> dict[str, Any]:
    state = state_of(ended)
    unsplit = (spot.hands[0] for spot in state.own if len(spot.hands) == 1)
    others = (hand for hand in state.hands if not hand.spot.is_own)
    return {
        "spots": [hand.spot for hand in ended.hands],
        "side_nets": [hundredths(net) for net in state.side_nets.values()],
        "others": [[hand.spot.number, encode_cards(hand.cards)] for hand in others],
        "blackjack": any(is_two_card_21(hand.cards) for hand in unsplit),
    }
