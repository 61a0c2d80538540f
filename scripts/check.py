"""Check style, formatting, types and import layers, first installing the tools."""

import subprocess
import sys

from bootstrap.environment import PYTHON, ROOT
from bootstrap.launch import prepare
from bootstrap.messages import say

CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    # import-linter cannot be run with -m, and its launcher breaks when the checkout moves.
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
}

if __name__ == "__main__":
    prepare("lint", "test")
    failed = []
    for name, arguments in CHECKS.items():
        say("running " + name)
        if subprocess.call([PYTHON, *arguments], cwd=ROOT):
            failed.append(name)
    if failed:
        sys.exit("Failed: " + ", ".join(failed))
