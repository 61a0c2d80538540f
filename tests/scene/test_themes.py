"""The named themes, and which of them the table has."""

import pytest

from openjack.scene.pictures import card_picture
from openjack.scene.theme import Pattern, Theme
from openjack.scene.themes import theme_named
from openjack.session.tables import BUILT_IN
from tests.support.stored_files import WIN


@pytest.mark.parametrize("part", ["felt", "rail_edge", "card_back"])
def test_each_named_table_has_its_own(part):
    assert len({getattr(theme_named(table.theme), part) for table in BUILT_IN}) == len(BUILT_IN)


def test_each_pattern_makes_another_back(qapp):
    picture = card_picture(None, 120)
    backs = [picture.rendered(1, Theme(back_pattern=each)).toImage() for each in Pattern]
    assert all(backs.count(back) == 1 for back in backs)


def test_the_theme_changes_with_the_table_once_the_round_has_landed(table):
    rig = table(WIN)
    rig.press("Return")
    rig.settings.change("table", "london")
    rig.key("S")
    assert rig.stage.table.theme == Theme()
    rig.rest()
    assert rig.stage.table.theme == rig.stage.appearance.theme == theme_named("claret")
    rig.settings.change("decks", 1)  # Which makes a copy.
    assert rig.stage.table.theme == theme_named("claret")
    rig.settings.change("theme", "neon")
    assert rig.stage.table.theme == theme_named("neon")
