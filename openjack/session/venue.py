"""How a venue has set up its kiosk, and the PIN that lets its staff leave it."""

import hashlib
import math
import re
import secrets
import time
import unicodedata
from typing import NamedTuple

from openjack.session.settings import OWN_THEME

LONGEST_TEXT = {"name": 40, "headline": 80}
IDLE_CHOICES = (15, 30, 45, 60, 90, 120, 180, 300, 600)
PIN_LENGTHS = (4, 8)
_TRIES, _WAIT_SECONDS = 5, 60


class Venue(NamedTuple):
    """The settings of a kiosk. With no `table`, it has the one that the options have chosen."""

    name: str = ""
    headline: str = ""
    theme: str = OWN_THEME
    table: str = ""  # A built-in table's id.
    idle: int = 60  # Seconds.
    challenge: bool = False
    pin: str = ""  # As `hashed_pin` gives it.


def figures_of(typed: str) -> str:
    return "".join(unicodedata.normalize("NFKC", typed).split())


def is_pin(typed: str) -> bool:
    return bool(re.fullmatch("[0-9]{{{},{}}}".format(*PIN_LENGTHS), figures_of(typed)))


def hashed_pin(typed: str, salt: str = "") -> str:
    """It keeps the PIN from a glance at the file, and no more: there are too few to hide one."""
    salt = salt or secrets.token_hex(8)
    return f"{salt}:{hashlib.sha256((salt + figures_of(typed)).encode()).hexdigest()}"


class PinGuard:
    """Checks a PIN, and takes no more tries for a minute after each five that are wrong."""

    def __init__(self) -> None:
        self._wrong, self._shut_until = 0, -math.inf

    @property
    def seconds_to_wait(self) -> int:
        return math.ceil(max(0, self._shut_until - time.monotonic()))

    def accepts(self, typed: str, stored: str) -> bool:
        if self.seconds_to_wait:
            return False
        if is_pin(typed) and hashed_pin(typed, stored.partition(":")[0]) == stored:
            return True
        self._wrong += 1
        if self._wrong % _TRIES == 0:
            self._shut_until = time.monotonic() + _WAIT_SECONDS
        return False
