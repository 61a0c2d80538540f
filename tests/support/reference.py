"""Finds the results of other programs, which are not ours to commit."""

import csv
import os
from pathlib import Path

import pytest

_BESIDE_THE_CHECKOUT = Path(__file__).resolve().parents[3] / "shared" / "reference"


def reference_file(name: str) -> Path:
    """Skips the test where the file is absent, or fails it if OPENJACK_REQUIRE_REFERENCE=1."""
    path = Path(os.environ.get("OPENJACK_REFERENCE") or _BESIDE_THE_CHECKOUT) / name
    if not path.is_file():
        reason = f"no reference file {path}: set OPENJACK_REFERENCE to the folder that holds it"
        if os.environ.get("OPENJACK_REQUIRE_REFERENCE") == "1":
            pytest.fail(reason)
        pytest.skip(reason)
    return path


def reference_rows(name):
    with reference_file(name).open(newline="") as file:
        return list(csv.DictReader(file))
