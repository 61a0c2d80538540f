"""Runs the checks in a temporary folder, and prints a line for each."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from openjack.app.application import Application
from openjack.app.process import Interrupts
from openjack.cli.flags import Failure
from openjack.cli.launch import require_display
from openjack.cli.selftest.checks import CHECKS
from openjack.cli.selftest.trial import Trial

_INTERRUPTED_STATUS = 130


def run_self_test(interrupts: Interrupts) -> int:
    require_display()
    _qt = Application()
    failed = []
    with TemporaryDirectory(prefix="openjack-self-test-") as folder:
        for name, check in CHECKS.items():
            passed, words = _outcome(check, Trial(Path(folder) / name, interrupts))
            if interrupts.came:
                raise Failure("the self-test was cancelled", _INTERRUPTED_STATUS)
            print(f"{'ok' if passed else 'FAILED':6} {name}: {' '.join(words.split())}", flush=True)
            if not passed:
                failed.append(name)
    if failed:
        raise Failure(f"the self-test failed: {', '.join(failed)}")
    return 0


def _outcome(check: Callable[[Trial], str], trial: Trial) -> tuple[bool, str]:
    # Qt hands an error in a slot or on a thread to this hook, and carries on.
    usual, sys.excepthook = sys.excepthook, lambda _, error, __: trial.errors.append(error)
    try:
        with trial:
            return True, check(trial)
    except Exception as error:
        return False, str(error) or repr(error)
    finally:
        sys.excepthook = usual
