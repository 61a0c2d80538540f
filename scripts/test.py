"""Run the tests with no display, first installing whatever they need. Arguments go to pytest."""

import os
import sys

from bootstrap.launch import hand_over, prepare
from bootstrap.pytest_arguments import pytest_arguments

if __name__ == "__main__":
    prepare("test")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    hand_over("pytest", *pytest_arguments(sys.argv[1:]))
