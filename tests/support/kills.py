"""Kills the real program at random moments of play, and checks that nothing is ever lost."""

import json
import os
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path

from openjack.app.folders import data_folder
from openjack.app.settings_file import SettingsFile
from openjack.session.settings import Pace
from openjack.session.tables import TableName
from tests.support.kill_audit import Line, Lost, Stored, audit

_MOST_LINES = 250
_PATIENCE_SECONDS = 60


def play_until_killed(
    folder: Path, chance: random.Random, table: str, company: int, *arguments: str
) -> list[Line]:
    """Half the kills follow anything shown by up to 10 ms, and half a key, to hit its save."""
    # At Instant pace kills fall in and around saves, and at Fast among moving cards.
    pace = chance.choice((Pace.INSTANT, Pace.INSTANT, Pace.FAST))
    settings = SettingsFile(data_folder(folder).current.settings)
    chosen = settings.load().changed("table", table).with_company(table, company)
    settings.save(chosen.changed("pace", pace))
    wanted = chance.randrange(2, _MOST_LINES if pace is Pace.INSTANT else _MOST_LINES // 10)
    after_a_key = chance.random() < 0.5
    delay = chance.uniform(0, 0.002 if after_a_key else 0.01)
    command = [sys.executable, "-m", "tests.support.kill_player", str(chance.random())]
    with subprocess.Popen(
        [*command, "--data-dir", str(folder), *arguments],
        cwd=Path(__file__).parents[2],
        env={"QT_QPA_PLATFORM": "offscreen", **os.environ},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        assert process.stdout and process.stderr
        watchdog = threading.Timer(_PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            lines = [process.stdout.readline() for _ in range(wanted)]
            while after_a_key and lines[-1] and json.loads(lines[-1])[0] != "key":
                lines.append(process.stdout.readline())
            time.sleep(delay)
        finally:
            process.kill()
            watchdog.cancel()
        errors = process.stderr.read().decode(errors="replace")
        if not all(lines) or "Traceback" in errors:
            raise Lost(f"the game failed or stalled before it was killed: {errors}")
        return [tuple(json.loads(line)) for line in [*lines, *process.stdout]]


def survive(
    folder: Path, kills: int, seed: int, table: str = TableName.PARTY_PIT, company: int = 4
) -> Counter[str]:
    """Tells where the kills fell, or raises Lost."""
    chance, tally = random.Random(seed), Counter[str]()
    before = None
    # One run more, to see the last kill resumed.
    for number in range(kills + 1):
        lines = play_until_killed(
            folder, chance, table, company, *([] if before else ["--seed", str(seed)])
        )
        try:
            after = Stored(data_folder(folder).current.game)
            audit(before, lines, after)
        except Lost as loss:
            raise Lost(f"kill {number + 1}: {loss}") from None
        before = after
        if number < kills:
            tally["kills in a round" if after.in_play else "kills between rounds"] += 1
            tally["kills between a key and its showing"] += lines[-1][0] == "key"
        tally["rounds on several spots"] = sum(len(r.record.stakes.bets) > 1 for r in after.rows)
        tally["rounds with side bets"] = sum(bool(r.record.stakes.side_bets) for r in after.rows)
        tally["rounds"], tally["resets"] = len(after.rows), len(after.resets)
    return tally
