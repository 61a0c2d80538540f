"""A pytest command line that means the same from any working directory."""

import os
from collections.abc import Sequence

from .environment import ROOT


def pytest_arguments(given: Sequence[str]) -> list[str]:
    """The defaults come first, so that what is given overrides them."""
    defaults = ["-c", str(ROOT / "pyproject.toml"), "-n", "2"]
    # Outside the project's root, pytest ignores `testpaths` and searches the working directory.
    if not any(map(_names_tests, given)):
        defaults.append(str(ROOT / "tests"))
    return [*defaults, *given]


def _names_tests(argument: str) -> bool:
    path = argument.partition("::")[0]
    # Path.is_dir raises on a -k expression that is too long to be a file's name.
    return path.endswith(".py") or os.path.isdir(path)  # noqa: PTH112
