"""The named themes, and which of them the table has."""

import pytest
from PySide6.QtGui import QColor

from openjack.scene.pictures import card_picture
from openjack.scene.theme import Pattern, Theme
from openjack.scene.themes import theme_named
from openjack.session.tables import BUILT_IN, ThemeName
from tests.support.stored_files import WIN


def contrast(one, other):
    def luminance(colour):
        levels = (
            level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
            for level in QColor(colour).getRgbF()[:3]
        )
        return sum(w * level for w, level in zip((0.2126, 0.7152, 0.0722), levels, strict=True))

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("part", ["felt", "rail_edge", "card_back"])
def test_each_named_table_has_its_own(part):
    assert len({getattr(theme_named(table.theme), part) for table in BUILT_IN}) == len(BUILT_IN)


@pytest.mark.parametrize("name", ThemeName)
def test_words_stand_out_in_every_theme(name):
    theme = theme_named(name)
    palette = theme.palette
    assert contrast(palette.ivory, palette.button[0]) >= 4.5
    assert contrast(palette.muted, palette.tile_selected) >= 4.5
    assert (
        contrast(theme.felt_ink, theme.felt[1]) >= 4.5 and contrast(theme.trim, theme.felt[1]) >= 3
    )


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
