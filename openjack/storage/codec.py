"""The model's values as the text and whole numbers that are stored."""

import json
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from openjack.model import Action, Rules
from openjack.model.cards import encode_cards, parse_cards
from openjack.model.record import Record
from openjack.model.recorded_game import Snapshot
from openjack.model.rules import HOUSE_RULES
from openjack.model.shoe import Shoe
from openjack.model.spots import Round

# What decoding raises for something that was not written here.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)
# What is stored of a shoe, after its cards.
_SHOE = ("seed", "number", "cut_depth", "discarded", "drawn", "stacked", "retired")


class RoundRow(NamedTuple):
    """A row of the rounds table. Amounts are hundredths of a chip."""

    sequence: int
    game: int
    time: int
    rules: str
    bankroll: int
    bet: int
    cards: str
    actions: str
    unseen: str
    reshuffled_at: int | None
    stacked: int
    advised: str
    hands: str
    dealer: str
    insurance_net: int
    net: int

    @property
    def record(self) -> Record:
        return _decode_record(self[3:12])


def hundredths(amount: Fraction | None) -> int:
    return round(100 * (amount or 0))


def round_row(sequence: int, game: int, time: int, record: Record, ended: Round) -> RoundRow:
    hands = [
        [encode_cards(hand.cards), hundredths(hand.wager), hundredths(hand.net)]
        for hand in ended.hands
    ]
    result = json.dumps(hands), encode_cards(ended.dealer.cards), hundredths(ended.insurance_net)
    cells = sequence, game, time, *_encode_record(record), *result, hundredths(ended.net)
    return RoundRow._make(cells)


@lru_cache(16)
def encode_rules(rules: Rules) -> str:
    stored = {name: rule.values.encode(getattr(rules, name)) for name, rule in HOUSE_RULES.items()}
    return json.dumps(stored, separators=(",", ":"))


@lru_cache(16)
def decode_rules(text: str) -> Rules:
    """The stored rules. One that was added after they were stored takes its default."""
    stored = json.loads(text).items()
    return Rules(**{name: HOUSE_RULES[name].values.decode(value) for name, value in stored})


def encode_snapshot(saved: Snapshot) -> str:
    stored = {
        "rules": encode_rules(saved.rules),
        "next_rules": encode_rules(saved.next_rules),
        "bankroll": hundredths(saved.bankroll),
        "bet": hundredths(saved.bet),
        "seed": saved.seed,
        "shoes_dealt": saved.shoes_dealt,
        "stack": encode_cards(saved.stack),
        "shoe": saved.shoe and _encode_shoe(saved.shoe),
        "round": saved.record and _encode_record(saved.record),
    }
    return json.dumps(stored)


def decode_snapshot(text: str) -> Snapshot:
    saved = json.loads(text)
    return Snapshot(
        decode_rules(saved["rules"]),
        decode_rules(saved["next_rules"]),
        Fraction(saved["bankroll"], 100),
        Fraction(saved["bet"], 100),
        saved["seed"],
        saved["shoes_dealt"],
        parse_cards(saved["stack"]),
        saved["shoe"] and _decode_shoe(saved["shoe"]),
        saved["round"] and _decode_record(saved["round"]),
    )


def _encode_shoe(shoe: Shoe) -> dict[str, Any]:
    return {"cards": encode_cards(shoe.cards)} | {name: getattr(shoe, name) for name in _SHOE}


def _decode_shoe(stored: dict[str, Any]) -> Shoe:
    return Shoe(list(parse_cards(stored["cards"])), **{name: stored[name] for name in _SHOE})


def _encode_record(record: Record) -> list[Any]:
    return [
        encode_rules(record.rules),
        hundredths(record.bankroll),
        hundredths(record.bet),
        encode_cards(record.cards),
        " ".join(record.actions),
        " ".join(map(str, record.unseen)),
        record.reshuffled_at,
        int(record.stacked),
        " ".join(map(str, record.advised)),
    ]


def _decode_record(fields: Sequence[Any]) -> Record:
    rules, bankroll, bet, cards, actions, unseen, reshuffled_at, stacked, advised = fields
    return Record(
        decode_rules(rules),
        Fraction(bankroll, 100),
        Fraction(bet, 100),
        parse_cards(cards),
        tuple(map(Action, actions.split())),
        tuple(map(int, unseen.split())),
        reshuffled_at,
        bool(stacked),
        tuple(map(int, advised.split())),
    )
