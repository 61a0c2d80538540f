"""How set-up speaks: on stderr, which leaves stdout to the program that it starts."""

import sys


class SetupError(Exception):
    """Set-up cannot go on. The message says why, and what to do about it."""


def say(message: str) -> None:
    print(f"openjack: {message}", file=sys.stderr, flush=True)
