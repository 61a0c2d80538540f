import pytest

from scripts.bootstrap.environment import ROOT
from scripts.bootstrap.pytest_arguments import pytest_arguments

WHOLE_SUITE = str(ROOT / "tests")


@pytest.mark.parametrize("given", [[], ["-x"], ["-k", "split or " * 100 + "double"]])
def test_the_whole_suite_runs_unless_tests_are_named(given):
    assert WHOLE_SUITE in pytest_arguments(given)


@pytest.mark.parametrize("named", [".", "test_round.py", "test_round.py::test_split"])
def test_named_tests_run_alone(named):
    arguments = pytest_arguments([named])
    assert arguments[-1] == named
    assert WHOLE_SUITE not in arguments
