"""The history as JSON lines, as CSV or as an Excel workbook."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from openjack.model import Rules
from openjack.model.rules import HOUSE_RULES
from openjack.storage.codec import RoundRow, rules_as_json
from openjack.storage.rebuild import Progress
from openjack.storage.salvage import Salvage
from openjack.training.short_games import GameMode

# Not by fromtimestamp, whose OSError for an impossible time would pass for a failure to write.
_EPOCH = datetime(1970, 1, 1)
# For the rules that a stored round leaves out.
_DEFAULT_RULES = rules_as_json(Rules())
# The rule of that name has another column, since the round's own side bets have this one.
_RULE_COLUMNS = {name: name for name in HOUSE_RULES} | {"side_bets": "side_bets_offered"}
_COLUMNS = (
    *("time", "game", "bankroll", "bet", "cards", "actions", "hands", "wagers", "hand_nets"),
    *("dealer", "insurance_net", "net", *_RULE_COLUMNS.values()),
    *("bets", "side_bets", "side_net", "others", "spots", "mode"),
)

# A sheet has 2**20 rows, of which the headings take one.
MOST_ROUNDS_A_SHEET = 2**20 - 1
_SHEET_WIDTHS = {"time": 19, "cards": 24, "actions": 18, "hands": 20, "dealer": 14}
_ROUNDS_A_REPORT = 100


class TooLongForSheet(Exception):
    """The history has more rounds than a sheet has rows. Its argument is how many."""


class _Output(io.BufferedWriter):
    """A file that ignores what comes after it is closed.

    When it fails, XlsxWriter leaves its archive open, to be finished whenever it is collected.
    """

    def write(self, data: Any) -> int:
        return 0 if self.closed else super().write(data)

    def seek(self, offset: int, whence: int = 0) -> int:
        return 0 if self.closed else super().seek(offset, whence)

    def tell(self) -> int:
        return 0 if self.closed else super().tell()

    def flush(self) -> None:
        if not self.closed:
            super().flush()


def check_length(rounds: int, suffix: str) -> None:
    if suffix.lower() == ".xlsx" and rounds > MOST_ROUNDS_A_SHEET:
        raise TooLongForSheet(rounds)


def write_history(
    salvage: Salvage, waiting: Sequence[RoundRow], suffix: str, path: Path, progress: Progress
) -> None:
    """Writes a file's whole rounds, and then those `waiting`, in the format of this suffix."""
    total = salvage.count + len(waiting)
    write = {".jsonl": write_jsonl, ".csv": write_csv, ".xlsx": write_xlsx}[suffix.lower()]
    check_length(total, suffix)

    def rows() -> Iterator[RoundRow]:
        for done, row in enumerate(chain(salvage.rounds(), waiting)):
            if done % _ROUNDS_A_REPORT == 0:
                progress(done / max(total, done + 1))
            yield row

    write(rows(), path)


def write_jsonl(rows: Iterable[RoundRow], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps(_described(row)) + "\n" for row in rows)


def write_csv(rows: Iterable[RoundRow], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, _COLUMNS)
        writer.writeheader()
        writer.writerows(map(_flattened, rows))


def write_xlsx(rows: Iterable[RoundRow], path: Path) -> None:
    """Writes the columns of the CSV, with typed cells. Rows wait on disk, and not in memory."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    as_written = {"strings_to_formulas": False, "strings_to_urls": False}
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        _Output(io.FileIO(path, "w")) as file,
    ):
        streamed = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        book = Workbook(
            file, as_written | streamed | {"default_date_format": "yyyy-mm-dd hh:mm:ss"}
        )
        sheet = book.add_worksheet("Rounds")
        sheet.freeze_panes(1, 0)
        for column, name in enumerate(_COLUMNS):
            sheet.set_column(column, column, _SHEET_WIDTHS.get(name, max(10, len(name) + 2)))
        sheet.write_row(0, 0, _COLUMNS, book.add_format({"bold": True}))
        # The library closes this only by finishing the workbook, which a cancel would wait for.
        with sheet.row_data_fh:
            for line, row in enumerate(rows, start=1):
                cells = _flattened(row) | {"time": _EPOCH + timedelta(seconds=row.time)}
                if sheet.write_row(line, 0, [cells[name] for name in _COLUMNS]):
                    raise TooLongForSheet(line)
            try:
                book.close()
            except FileCreateError as error:
                raise error.args[0] from None


def _number(hundredths: int) -> int | float:
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def _described(row: RoundRow) -> dict[str, Any]:
    seats = json.loads(row.seats) if row.seats else {}
    spots, side_nets = seats.get("spots", repeat(0)), seats.get("side_nets", ())
    return {
        "time": (_EPOCH + timedelta(seconds=row.time)).isoformat(timespec="seconds") + "Z",
        "game": row.game,
        "rules": _DEFAULT_RULES | json.loads(row.rules),
        "actions": row.actions.split(),
        "bankroll": _number(row.bankroll),
        "bet": _number(row.bet),
        "cards": row.cards,
        "hands": [
            {"cards": cards, "wager": _number(wager), "net": _number(net), "spot": spot}
            for (cards, wager, net), spot in zip(json.loads(row.hands), spots, strict=False)
        ],
        "dealer": row.dealer,
        "insurance_net": _number(row.insurance_net),
        "net": _number(row.net),
        "bets": [_number(bet) for bet in (row.bet, *seats.get("more_bets", ()))],
        "side_bets": [
            {"spot": spot, "name": name, "wager": _number(wager), "net": _number(net)}
            for (spot, name, wager), net in zip(seats.get("side_bets", ()), side_nets, strict=True)
        ],
        "side_net": _number(sum(side_nets)),
        "others": [{"player": n, "cards": cards} for n, cards in seats.get("others", ())],
        "mode": seats.get("mode", GameMode.FREE.value),
    }


def _one_or_listed(values: list[object]) -> object:
    return values[0] if len(values) == 1 else str(values)


def _flattened(row: RoundRow) -> dict[str, Any]:
    """A round as the cells of one row. A spreadsheet would read -100 | 100 as a formula."""
    cells = _described(row)
    rules: dict[str, Any] = cells.pop("rules")
    hands = cells["hands"]

    def of_hands(name: str) -> object:
        return _one_or_listed([hand[name] for hand in hands])

    return (
        cells
        | {
            _RULE_COLUMNS[name]: HOUSE_RULES[name].values.as_cell(value)
            for name, value in rules.items()
        }
        | {
            "time": cells["time"].replace("T", " ").removesuffix("Z"),
            "actions": row.actions,
            "hands": " | ".join(hand["cards"] for hand in hands),
            "wagers": of_hands("wager"),
            "hand_nets": of_hands("net"),
            "bets": _one_or_listed(cells["bets"]),
            "side_bets": json.dumps(cells["side_bets"]) if cells["side_bets"] else "",
            "others": " | ".join(hand["cards"] for hand in cells["others"]),
            "spots": of_hands("spot"),
        }
    )
