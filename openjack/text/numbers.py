"""Reading the numbers that people type."""

import re
import unicodedata

# Thousands may be grouped in any country's way. A fraction never has three figures.
_WHOLE = re.compile(r"\+?(\d+|\d{1,3}([ ,.'’]\d{3})+)([.,]00?)?")
_MOST_FIGURES = 30
_COUNT = re.compile(r"[+-]?(\d{1,3}(\.\d{0,2})?|\.\d{1,2})")
_SLASHED = re.compile(r"(?<!\d)(1/4|1/2|3/4)(?!\d)")
_COUNT_SIGNS = str.maketrans(
    {"¼": ".25", "½": ".5", "¾": ".75", ",": "."} | dict.fromkeys("−–—\N{HYPHEN}", "-")
)


def whole_number(text: str) -> int | None:
    """The number in 2000, 2,000 or 2.000, or None. One of absurd length is cut short."""
    found = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not found:
        return None
    return int(re.sub(r"\D", "", found[1]).lstrip("0")[:_MOST_FIGURES] or "0")


def typed_count(text: str) -> float | None:
    """The number in +3, 3, -3, −3, 2.5, 2,5, 2½ or 2 1/2, or None."""
    text = _SLASHED.sub(lambda part: {"1/4": "¼", "1/2": "½", "3/4": "¾"}[part[0]], text)
    # Fractions first, since normalising would run the 2 of 2½ into its 1.
    plain = unicodedata.normalize("NFKC", text.translate(_COUNT_SIGNS))
    found = _COUNT.fullmatch("".join(plain.split()))
    return float(found[0]) if found else None
