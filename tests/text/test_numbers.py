import pytest

from openjack.text.numbers import typed_count, whole_number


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


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        *(
            ("+3", 3),
            ("3", 3),
            ("-3", -3),
            ("−3", -3),
            (" – 3 ", -3),
            ("\uff0b\uff13", 3),
            ("-0", 0),
        ),
        *(("2.5", 2.5), ("2,5", 2.5), ("−2½", -2.5), ("2 ½", 2.5), ("¾", 0.75), (".5", 0.5)),
        *(("3 1/2", 3.5), ("-1 3/4", -1.75), ("1/4", 0.25), ("31/2", None)),
        *(("", None), ("-", None), ("three", None), ("3-", None), ("1e3", None), ("nan", None)),
        ("9" * 5000, None),
    ],
    ids=lambda value: str(value)[:8],
)
def test_a_count_is_read_however_its_sign_and_its_half_are_typed(typed, count):
    assert typed_count(typed) == count
