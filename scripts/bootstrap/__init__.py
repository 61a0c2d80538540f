"""Takes a fresh checkout to a working local environment, with the standard library alone.

This file, play.py and test.py keep to syntax that any Python can read, so that an old one gets as
far as the message below.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "openjack needs Python 3.11 or later, and this is Python "
        + sys.version.split()[0]
        + ". Get a newer one from https://www.python.org/downloads/"
    )
