"""What a killed game had shown, held against what it had stored."""

from collections.abc import Sequence
from contextlib import closing
from itertools import accumulate
from pathlib import Path
from typing import Any

from openjack.model.amounts import hundredths
from openjack.model.cards import encode_cards
from openjack.model.record import Record, Replay
from openjack.model.stakes import lone_bet
from openjack.model.table_state import Phase, TableState
from openjack.storage import codec, database
from openjack.storage.codec import RoundRow
from openjack.storage.reader import Reader

Table = dict[str, Any]
Line = tuple[str, Any]
_BETWEEN_ROUNDS = ("BetChanged", "BankrollReset", "RulesChanged", "ShoeChanged", "CompanyChanged")


class Lost(Exception):
    """A kill has cost something."""


def described(state: TableState) -> Table:
    return {
        "hands": [f"{encode_cards(hand.cards)} {hand.wager} {hand.net}" for hand in state.hands],
        "others": [encode_cards(hand.cards) for hand in state.others],
        "side bets": [f"{bet.stake} {bet.net}" for bet in (*state.side_bets, *state.insurances)],
        "dealer": encode_cards(state.dealer),
        "amounts": f"{state.bankroll} {state.net}",
        "bet": str(state.stakes if state.stakes.bets else lone_bet(state.rules.min_bet)),
    }


class Stored:
    """The file as a kill left it. Reading it mends nothing, which is left to the next launch."""

    def __init__(self, path: Path) -> None:
        with closing(database.open_for_reading(path)) as file:
            reader = Reader(file)
            if not reader.game:
                raise Lost("there is no saved game")
            reader.check_all()
            self.rows = list(reader.rounds(1, reader.last))
            self.games = file.execute("SELECT bankroll FROM games").fetchall()
            query = "SELECT after_round, new_bankroll - old_bankroll FROM resets"
            self.resets = file.execute(query).fetchall()
        self.game = reader.game
        self.table = self.game.table()
        self.in_play = self.table.phase is not Phase.BETTING
        self.begun = len(self.rows) + self.in_play

    def record(self, number: int) -> Record:
        """Of a round counted from 1, settled or in play."""
        if number <= len(self.rows):
            return self.rows[number - 1].record
        _require(number == self.begun, f"round {number} was shown, and is not stored")
        assert self.game.record
        return self.game.record


def audit(before: Stored | None, lines: Sequence[Line], after: Stored) -> None:
    """Of one run, from its launch to its kill. Raises Lost."""
    _check_resumed(before, lines)
    _check_shown(before, lines, after)
    _check_history(before.rows if before else [], after)
    _check_accounts(after)
    shoes = [stored.game.snapshot().shoe for stored in (before, after) if stored]
    if before and shoes[0] and shoes[1] and shoes[0].number == shoes[1].number:
        _require(shoes[1].retired or shoes[0].cards == shoes[1].cards, "the shoe changed its order")


def _check_resumed(before: Stored | None, lines: Sequence[Line]) -> None:
    for what, detail in lines:
        _require(what != "notice", f"a notice said: {detail}")
        if before and what == "menu":
            _require(detail == "Resume", f"the menu began with {detail}")
        if before and what == "table":
            _require(detail == described(before.table), f"another table was resumed: {detail}")


def _check_shown(before: Stored | None, lines: Sequence[Line], after: Stored) -> None:
    """Every table that was shown is one that the stored rounds pass through."""
    number, resets = (before.begun, len(before.resets)) if before else (0, 0)
    tables = _tables_of(after.record(number)) if number else []
    bet, unanswered = None, False
    for what, table in lines:
        if what == "key":
            unanswered = True
        elif what == "TableCleared" and number in dict(after.resets):
            # After going broke, the table is cleared for a refill that was stored with the round.
            continue
        elif what[0].isupper():
            # The shuffle after a round comes after any change of its bet.
            is_between = what in _BETWEEN_ROUNDS or (what == "Shuffled" and bet is not None)
            bet, unanswered = table["bet"] if is_between else None, False
            resets += what == "BankrollReset"
            if what == "RoundStarted":
                number += 1
                tables = _tables_of(after.record(number))
            _require(bool(bet) or table in tables, f"shown in round {number}, and lost: {table}")
            if what == "RoundEnded":
                _require(number <= len(after.rows), f"round {number} is not in the history")
    # Only the very last key can have been saved and not yet shown.
    _require(after.begun <= number + unanswered, "more rounds are stored than were dealt")
    _require(resets <= len(after.resets), "a reset was shown, and is not stored")
    _require(unanswered or bet in (None, str(after.game.stakes)), f"the bet of {bet} was lost")


def _check_history(earlier: list[RoundRow], after: Stored) -> None:
    _require(after.rows[: len(earlier)] == earlier, "an earlier round has changed")
    for row in after.rows[len(earlier) :]:
        again = codec.round_row(*row[:3], row.record, Replay(row.record).dealer.round)
        _require(again == row, f"round {row.sequence} replays to another result")


def _check_accounts(after: Stored) -> None:
    _require(len(after.games) == 1, "a new game was begun")
    resets, ((total,),) = dict(after.resets), after.games
    for number, row in enumerate(after.rows, start=1):
        _require((row.sequence, row.bankroll) == (number, total), f"round {number} does not follow")
        total += row.net + resets.get(number, 0)
    # What is settled early is in the bankroll, but not in the history until its round is.
    table = after.table
    paid = sum(hand.wager + hand.net for hand in table.hands if hand.outcome)
    stakes = table.at_stake - paid - table.insurance_net - table.side_net if after.in_play else 0
    held = hundredths(after.game.bankroll + stakes)
    _require(held == total, f"bankroll and stakes come to {held}, and the history to {total}")


def _tables_of(record: Record) -> list[Table]:
    replay = Replay(record)
    events = (event for _, happened in replay.moves for event in happened)
    return list(map(described, accumulate(events, TableState.after, initial=replay.opening)))


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Lost(otherwise)
