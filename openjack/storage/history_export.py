"""The history as JSON lines or as CSV."""

import csv
import json
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from openjack.model import Rules
from openjack.model.rules import HOUSE_RULES
from openjack.storage.codec import RoundRow, encode_rules

# Not by fromtimestamp, whose OSError for an impossible time would pass for a failure to write.
_EPOCH = datetime(1970, 1, 1)
# For the rules that were added after a round was stored.
_DEFAULT_RULES = json.loads(encode_rules(Rules()))
_COLUMNS = (
    *("time", "game", "bankroll", "bet", "cards", "actions", "hands", "wagers", "hand_nets"),
    *("dealer", "insurance_net", "net", *HOUSE_RULES),
)


def write_jsonl(rows: Iterable[RoundRow], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps(_described(row)) + "\n" for row in rows)


def write_csv(rows: Iterable[RoundRow], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, _COLUMNS)
        writer.writeheader()
        writer.writerows(map(_flattened, rows))


def _number(hundredths: int) -> int | float:
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def _described(row: RoundRow) -> dict[str, Any]:
    return {
        "time": (_EPOCH + timedelta(seconds=row.time)).isoformat(timespec="seconds") + "Z",
        "game": row.game,
        "rules": _DEFAULT_RULES | json.loads(row.rules),
        "actions": row.actions.split(),
        "bankroll": _number(row.bankroll),
        "bet": _number(row.bet),
        "cards": row.cards,
        "hands": [
            {"cards": cards, "wager": _number(wager), "net": _number(net)}
            for cards, wager, net in json.loads(row.hands)
        ],
        "dealer": row.dealer,
        "insurance_net": _number(row.insurance_net),
        "net": _number(row.net),
    }


def _flattened(row: RoundRow) -> dict[str, Any]:
    """A round as the cells of one row. A spreadsheet would read -100 | 100 as a formula."""
    cells = _described(row)
    rules: dict[str, Any] = cells.pop("rules")
    hands = cells["hands"]

    def of_hands(name: str) -> object:
        return hands[0][name] if len(hands) == 1 else str([hand[name] for hand in hands])

    return (
        cells
        | {name: HOUSE_RULES[name].values.as_cell(value) for name, value in rules.items()}
        | {
            "time": cells["time"].replace("T", " ").removesuffix("Z"),
            "actions": row.actions,
            "hands": " | ".join(hand["cards"] for hand in hands),
            "wagers": of_hands("wager"),
            "hand_nets": of_hands("net"),
        }
    )
