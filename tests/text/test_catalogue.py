from gettext import NullTranslations

import pytest

from openjack.model import Rules
from openjack.session.messages import Prompt
from openjack.session.view import Score
from openjack.text import catalogue, options, phrases, table
from openjack.text.messages import words_of


class Marking(NullTranslations):
    """A language with three forms of plural, as Russian has, which shows how it was asked."""

    def gettext(self, message):
        return f"[{message}]"

    def pgettext(self, context, message):
        return f"[{context}|{message}]"

    def ngettext(self, one, many, number):
        return f"[{min(2, (number + 2) // 3 - (number == 1))}|{many}]"


@pytest.fixture
def translated():
    catalogue.install(catalogue.Language("xx", Marking()))


def test_english_has_its_plurals():
    assert [phrases.decks(Rules(decks=n)) for n in (1, 2)] == ["1 deck", "2 decks"]


def test_the_language_chooses_the_form_of_a_plural(translated):
    said = [phrases.decks(Rules(decks=n)) for n in (1, 2, 6)]
    assert said == ["[0|1 decks]", "[1|2 decks]", "[2|6 decks]"]


def test_one_english_word_with_two_meanings_has_two_entries(translated):
    praise, heading = words_of(Prompt.RIGHT_ANSWER), table.score_figures(Score((), 20))[2]
    assert praise != heading and praise.endswith("|Right]") and heading.endswith("|Right]")


def test_the_words_of_a_house_rule_are_translated_when_shown(translated):
    assert options.described("surrender").name == "[house rule|Surrender]"
    assert options.value_name("surrender", True) == "[house rule|Late]"
