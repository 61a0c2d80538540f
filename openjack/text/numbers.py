"""Reading the numbers that people type."""

import re
import unicodedata

# Thousands may be grouped in any country's way. A fraction never has three figures.
_WHOLE = re.compile(r"\+?(\d+|\d{1,3}([ ,.'’]\d{3})+)([.,]00?)?")
_MOST_FIGURES = 30


def whole_number(text: str) -> int | None:
    """The number in 2000, 2,000 or 2.000, or None. One of absurd length is cut short."""
    found = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not found:
        return None
    return int(re.sub(r"\D", "", found[1]).lstrip("0")[:_MOST_FIGURES] or "0")
