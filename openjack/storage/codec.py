"""The model's values as the text and whole numbers that are stored."""

import json
import zlib
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from openjack.model import Action, Rules
from openjack.model.amounts import hundredths
from openjack.model.cards import encode_cards, parse_cards
from openjack.model.record import Counting, Record, played_out
from openjack.model.recorded_game import RecordedGame, Snapshot
from openjack.model.rules import HOUSE_RULES
from openjack.model.shoe import Shoe
from openjack.model.spots import Round
from openjack.storage.seats_codec import (
    decode_stakes,
    encode_seats,
    encode_seats_result,
    encode_stakes,
)
from openjack.training.short_games import GameMode

# What decoding raises for something that was not written here.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)
# What is stored of a shoe, after its cards.
_SHOE = ("seed", "number", "cut_depth", "discarded", "drawn", "stacked", "retired")

_RULES_OF_FORMAT_1 = 10
COLUMNS_IN_FORMAT_1 = 16
_LARGEST_INTEGER = 2**63 - 1
# The times that an export can write: the years 1 to 9999.
_TIMES = range(-62_135_596_800, 253_402_300_800)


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
    seats: str = ""  # JSON, for a round with more than one bet, company, counting or a mode.

    @property
    def mode(self) -> GameMode:
        return GameMode(json.loads(self.seats or "{}").get("mode", GameMode.FREE))

    @property
    def record(self) -> Record:
        return _decode_record([*self[3:12], json.loads(self.seats or "{}")])


_ROUND_TYPES = tuple(RoundRow.__annotations__.values())


class GameRow(NamedTuple):
    """A row of the games table."""

    number: int
    time: int
    bankroll: int


class ResetRow(NamedTuple):
    """A row of the resets table."""

    number: int
    game: int
    after_round: int
    time: int
    old_bankroll: int
    new_bankroll: int


class SavedRow(NamedTuple):
    """The row of the saved table."""

    game: int
    state: str
    last_round: int

    def restored(self) -> RecordedGame:
        return RecordedGame.restored(decode_snapshot(self.state))


class LostRow(NamedTuple):
    """A row of the lost table: a run of rounds that damage has taken."""

    first: int
    last: int


Row = RoundRow | GameRow | ResetRow | SavedRow | LostRow


def count_of(gaps: Iterable[LostRow]) -> int:
    return sum(gap.last - gap.first + 1 for gap in gaps)


def checksum(values: Sequence[object]) -> int:
    return zlib.crc32(json.dumps(values).encode())


def cells_of(row: Row) -> list[object]:
    """What is stored of a row. A whole number that SQLite has no room for goes as a blob."""
    values = row if isinstance(row, GameRow | ResetRow) else (*row, checksum(row))
    return [
        b"%d" % value if isinstance(value, int) and abs(value) > _LARGEST_INTEGER else value
        for value in values
    ]


def values_of(cells: Iterable[Any]) -> list[Any]:
    return [int(cell) if type(cell) is bytes else cell for cell in cells]


def decode_round(cells: Sequence[Any], version: int) -> RoundRow:
    """A round as that format stored it. Raises one of UNREADABLE if it is damaged."""
    if version > 1:
        return RoundRow(*checked(cells))
    row = RoundRow._make((*cells, ""))
    if not all(map(isinstance, row, _ROUND_TYPES)) or row.time not in _TIMES:
        raise ValueError("it has a value of the wrong kind")
    record = row.record
    if len(record.unseen) != 10 or _encode_result(played_out(record)) != row[12:-1]:
        raise ValueError("it replays to another result")
    return row


def decode_saved(cells: Sequence[Any], version: int, last_round: int) -> SavedRow:
    """Like `decode_round`. Format 1 does not store its `last_round`, and is told it."""
    return SavedRow._make(checked(cells) if version > 1 else (*cells, last_round))


def decode_lost(cells: Sequence[Any]) -> LostRow:
    return LostRow._make(checked(cells))


def checked(cells: Sequence[Any]) -> list[Any]:
    """The values of a row that ends in their checksum, or a ValueError."""
    *values, stored = values_of(cells)
    if checksum(values) != stored:
        raise ValueError("its checksum fails")
    return values


def round_row(
    sequence: int,
    game: int,
    time: int,
    record: Record,
    ended: Round,
    mode: GameMode = GameMode.FREE,
) -> RoundRow:
    seats = encode_seats(record) | ({} if mode is GameMode.FREE else {"mode": mode.value})
    text = json.dumps(seats | encode_seats_result(ended), separators=(",", ":")) if seats else ""
    cells = *_encode_record(record)[:9], *_encode_result(ended), text
    return RoundRow._make((sequence, game, time, *cells))


def rules_as_json(rules: Rules) -> dict[str, Any]:
    return {name: rule.values.encode(getattr(rules, name)) for name, rule in HOUSE_RULES.items()}


@lru_cache(16)
def encode_rules(rules: Rules) -> str:
    """The rules as text. Every round holds it, so later rules are left out at their defaults."""
    stored, defaults = rules_as_json(rules), rules_as_json(Rules())
    for name in list(stored)[_RULES_OF_FORMAT_1:]:
        if stored[name] == defaults[name]:
            del stored[name]
    return json.dumps(stored, separators=(",", ":"))


@lru_cache(16)
def decode_rules(text: str) -> Rules:
    """The stored rules. One that is left out takes its default."""
    stored = json.loads(text).items()
    return Rules(**{name: HOUSE_RULES[name].values.decode(value) for name, value in stored})


def encode_snapshot(saved: Snapshot) -> str:
    stored = {
        "rules": encode_rules(saved.rules),
        "next_rules": encode_rules(saved.next_rules),
        "bankroll": hundredths(saved.bankroll),
        "bet": hundredths(saved.stakes.bets[0]),
        "seed": saved.seed,
        "shoes_dealt": saved.shoes_dealt,
        "stack": encode_cards(saved.stack),
        "shoe": saved.shoe and _encode_shoe(saved.shoe),
        "round": saved.record and _encode_record(saved.record),
    }
    if saved.next_company:
        stored["next_company"] = saved.next_company
    return json.dumps(stored | encode_stakes(saved.stakes, saved.company))


def decode_snapshot(text: str) -> Snapshot:
    saved = json.loads(text)
    return Snapshot(
        decode_rules(saved["rules"]),
        decode_rules(saved["next_rules"]),
        Fraction(saved["bankroll"], 100),
        decode_stakes(saved["bet"], saved),
        saved["seed"],
        saved["shoes_dealt"],
        parse_cards(saved["stack"]),
        saved["shoe"] and _decode_shoe(saved["shoe"]),
        saved["round"] and _decode_record(saved["round"]),
        saved.get("company", 0),
        saved.get("next_company", 0),
    )


def _encode_shoe(shoe: Shoe) -> dict[str, Any]:
    return {"cards": encode_cards(shoe.cards)} | {name: getattr(shoe, name) for name in _SHOE}


def _decode_shoe(stored: dict[str, Any]) -> Shoe:
    return Shoe(list(parse_cards(stored["cards"])), **{name: stored[name] for name in _SHOE})


def _encode_record(record: Record) -> list[Any]:
    seats = encode_seats(record)
    return [
        encode_rules(record.rules),
        hundredths(record.bankroll),
        hundredths(record.stakes.bets[0]),
        encode_cards(record.cards),
        " ".join(record.actions),
        " ".join(map(str, record.unseen)),
        record.reshuffled_at,
        int(record.stacked),
        " ".join(map(str, record.advised)),
        *[seats] * bool(seats),
    ]


def _encode_result(ended: Round) -> tuple[str, str, int, int]:
    hands = [
        [encode_cards(hand.cards), hundredths(hand.wager), hundredths(hand.net)]
        for hand in ended.hands
    ]
    nets = hundredths(ended.insurance_net), hundredths(ended.net)
    return json.dumps(hands), encode_cards(ended.dealer.cards), *nets


def _decode_record(fields: Sequence[Any]) -> Record:
    rules, bankroll, bet, cards, actions, unseen, reshuffled_at, stacked, advised = fields[:9]
    (seats,) = fields[9:] or [{}]
    return Record(
        decode_rules(rules),
        Fraction(bankroll, 100),
        decode_stakes(bet, seats),
        parse_cards(cards),
        tuple(map(Action, actions.split())),
        tuple(map(int, unseen.split())),
        reshuffled_at,
        bool(stacked),
        tuple(map(int, advised.split())),
        seats.get("company", 0),
        tuple(map(Action, seats.get("company_actions", "").split())),
        Counting(*seats["counting"]) if "counting" in seats else None,
    )
