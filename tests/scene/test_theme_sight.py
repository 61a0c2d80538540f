"""High contrast and the four-colour deck reach the table and the screens."""

import pytest

from openjack.model.cards import Card
from openjack.scene.high_contrast import HIGH_CONTRAST
from openjack.scene.pictures import card_picture
from openjack.scene.suit_inks import (
    DEEP_TWO_COLOURS,
    FOUR_COLOURS,
    TWO_COLOURS,
    is_of_four_colours,
)
from openjack.scene.themes import theme_for, theme_named
from openjack.session.settings import Preference
from openjack.session.sight import Sight
from openjack.session.tables import ThemeName
from tests.support.colours import levels
from tests.support.text_contrast import rgb


def has_colour(pixmap, colour):
    return (rgb(pixmap.toImage()) == levels(colour)).all(axis=2).any()


def test_high_contrast_takes_the_place_of_every_theme():
    sight = Sight(high_contrast=True)
    assert {theme_for(name, sight) for name in ThemeName} == {HIGH_CONTRAST._replace(sight=sight)}


def test_a_deck_of_two_colours_keeps_its_costumes():
    assert not any(map(is_of_four_colours, TWO_COLOURS + DEEP_TWO_COLOURS))


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("suit", "SHDC")
def test_a_king_wears_no_other_suits_colour(qapp, suit, high_contrast):
    theme = theme_for("ruby", Sight(high_contrast=high_contrast, four_colours=True))
    face = rgb(card_picture(Card("K", suit), 100).rendered(1, theme).toImage()).astype(int)
    red, green, blue = face.transpose(2, 0, 1)
    assert ((blue > green + 40).mean() > 0.02) == (suit == "D")
    assert ((green > red + 40) & (green > blue + 40)).any() == (suit == "C")


def test_the_options_reach_the_table_and_history_and_can_be_undone(table):
    rig = table("TD 9C TC 8D", theme="ruby", four_colours=True, size=(900, 600))
    rig.press("Return", "S")
    assert all(has_colour(rig.stage.grab(), ink) for ink in FOUR_COLOURS[2:])
    rig.press("Escape")
    rig.click("History")
    assert all(has_colour(rig.screen.list.grab(), ink) for ink in FOUR_COLOURS[2:])
    rig.settings.change("four_colours", False)
    rig.settings.change("high_contrast", Preference.ON)
    assert rig.stage.table.theme.felt == HIGH_CONTRAST.felt
    assert has_colour(rig.screen.list.grab(), DEEP_TWO_COLOURS[2])
    rig.settings.change("high_contrast", Preference.OFF)
    assert rig.stage.table.theme == theme_named("ruby")
