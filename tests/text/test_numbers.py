import pytest

from openjack.text.numbers import whole_number


@pytest.mark.parametrize(
    "typed",
    [
        "2000",
        " +2000 ",
        "2,000",
        "2.000",
        "2 000",
        "2\u202f000",
        "2’000",
        "2,000.00",
        "\uff12\uff10\uff10\uff10",
        "٢٠٠٠",
    ],
)
def test_a_number_can_be_typed_in_any_countrys_way(typed):
    assert whole_number(typed) == 2000


@pytest.mark.parametrize("typed", ["", "ten", "-5", "2.5", "2,50", "1e3", "20,00,0", "1_000"])
def test_anything_else_is_no_whole_number(typed):
    assert whole_number(typed) is None


def test_a_number_of_absurd_length_is_still_too_large():
    assert whole_number("9" * 100_000) > 10**12
