"""The model's values as the text and whole numbers that are stored."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from openjack.model import Action, Rules
from openjack.model.cards import encode_cards, parse_cards
from openjack.model.record import Record
from openjack.model.recorded_game import Snapshot
from openjack.model.round import Round
from openjack.model.shoe import Shoe

# What decoding raises for something that was not written here.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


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
    return RoundRow._make(
        [sequence, game, time, *_encode_record(record), *result, hundredths(ended.net)]
    )


@lru_cache(16)
def encode_rules(rules: Rules) -> str:
    pays = "{}:{}".format(*rules.blackjack_pays.as_integer_ratio())
    return json.dumps(asdict(rules) | {"blackjack_pays": pays}, separators=(",", ":"))


@lru_cache(16)
def decode_rules(text: str) -> Rules:
    fields = json.loads(text)
    return Rules(
        **fields | {"blackjack_pays": Fraction(fields["blackjack_pays"].replace(":", "/"))}
    )


def encode_snapshot(saved: Snapshot) -> str:
    shoe = saved.shoe
    return json.dumps(
        {
            "rules": encode_rules(saved.rules),
            "next_rules": encode_rules(saved.next_rules),
            "bankroll": hundredths(saved.bankroll),
            "bet": hundredths(saved.bet),
            "seed": saved.seed,
            "shoes_dealt": saved.shoes_dealt,
            "stack": encode_cards(saved.stack),
            "shoe": shoe and asdict(replace(shoe, cards=[])) | {"cards": encode_cards(shoe.cards)},
            "round": saved.record and _encode_record(saved.record),
        }
    )


def decode_snapshot(text: str) -> Snapshot:
    saved = json.loads(text)
    shoe = saved["shoe"]
    return Snapshot(
        decode_rules(saved["rules"]),
        decode_rules(saved["next_rules"]),
        Fraction(saved["bankroll"], 100),
        Fraction(saved["bet"], 100),
        saved["seed"],
        saved["shoes_dealt"],
        parse_cards(saved["stack"]),
        shoe and Shoe(**shoe | {"cards": list(parse_cards(shoe["cards"]))}),
        saved["round"] and _decode_record(saved["round"]),
    )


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
