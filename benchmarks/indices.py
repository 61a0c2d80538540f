"""All the index plays of a table and a system, against that table's house edge.

The plays are timed from nothing, the chart included. The edge is timed once the solver's fixed
tables are built, which is when it is quickest.
"""

import argparse
import json
import sys
from functools import partial
from statistics import median

from benchmarks.solver import milliseconds
from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from openjack.coach import house_edge
from openjack.coach.counting import HI_LO, SYSTEMS
from openjack.coach.indices import index_plays
from openjack.session.tables import BUILT_IN, TableName

_RUNS = 3
_TARGET = 25
_RULES = {table.id: table.rules for table in BUILT_IN}
# Hi-Lo at every table, and every other system at one.
_CASES = (
    *((table, HI_LO.name) for table in _RULES),
    *((TableName.STANDARD, system) for system in SYSTEMS if system != HI_LO.name),
)


def trial(table: str, system: str) -> Figures:
    rules = _RULES[table]
    plays = milliseconds(partial(index_plays, rules, SYSTEMS[system]))
    edge = median(milliseconds(partial(house_edge, rules)) for _ in range(3))
    return {"plays ms": plays, "edge ms": edge, "ratio": plays / edge}


def compare() -> bool:
    sides = (partial(in_fresh_process, "benchmarks.indices", "--trial", *case) for case in _CASES)
    ratios = {}
    for case, trials in zip(_CASES, interleaved(_RUNS, *sides), strict=True):
        name, figures = ", ".join(case), medians(trials)
        show(name, figures)
        ratios[name] = figures["ratio"]
    slowest = max(ratios, key=ratios.__getitem__)
    measure = f"{slowest}: {ratios[slowest]:.1f}x its house edge"
    return verdict(measure, f"at most {_TARGET}x", ratios[slowest] <= _TARGET)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--trial", nargs=2, metavar=("TABLE", "SYSTEM"), help="time one case, once, as JSON"
    )
    if case := parser.parse_args().trial:
        print(json.dumps(trial(*case)))
        return True
    return compare()


if __name__ == "__main__":
    sys.exit(not main())
