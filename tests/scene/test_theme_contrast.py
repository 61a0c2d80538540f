"""Text stands out in every theme, and colours that mean something survive colour-blindness."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from openjack.layout.frame import frame_for
from openjack.model import Rules
from openjack.model.cards import Card
from openjack.model.hands import Outcome
from openjack.model.stakes import lone_bet
from openjack.model.table_state import HandState, TableState
from openjack.scene.art.chips import _ALL_CLAYS
from openjack.scene.table_view import TableView
from openjack.scene.themes import theme_for, theme_named
from openjack.session.sight import Sight
from openjack.session.tables import ThemeName
from tests.support.colours import contrast, difference, levels, over
from tests.support.text_contrast import patches_of

THEMES = {str(name): theme_named(name) for name in ThemeName}
THEMES["high contrast"] = theme_for(ThemeName.EMERALD, Sight(high_contrast=True))
each_theme = pytest.mark.parametrize("name", THEMES)
# The darkest parts of a card's paper and of a chip's inlay.
PAPER, INLAY = "#f0ebdc", "#ece5d2"
# In ΔE*ab, for whichever of the four visions makes it least.
LEAST_DIFFERENCE, LEAST_FOR_DOUBLE_AND_SURRENDER = 20, 28
BET = Fraction(100)
LOSS = replace(
    TableState.opening(Rules(), BET, lone_bet(BET)),
    hands=(HandState(BET, (Card("T", "S"), Card("8", "H")), (0, 2), Outcome.LOSE, -BET),),
    dealer=(Card("9", "D"), Card("T", "C")),
    dealer_serials=(1, 3),
    net=-BET,
    cut_card_out=True,
)


def least_ratio(theme):
    return 7 if theme.sight.high_contrast else 4.5


def moves(palette):
    names = "hit", "stand", "double", "split", "surrender"
    return [getattr(palette, f"chart_{name}") for name in names]


def lit(colours, percent):
    return [QColor(colour).lighter(percent).name() for colour in colours[:2]]


def inks_and_grounds(theme):
    """Each of the inks may be written on each of the grounds."""
    palette, felts = theme.palette, (theme.felt[0], theme.practice_felt[0])
    bright = [palette.ivory, palette.gold_light]
    signals = [palette.gold, palette.good, palette.warning]
    panels = [palette.night, palette.panel, palette.panel_top, palette.tile, palette.tile_selected]
    yield [*bright, *signals, palette.muted], [*panels, palette.plot, theme.rail[0]]
    yield [palette.plot_expected], [palette.plot]
    yield [*bright, *signals], palette.button[:2]
    # Under the pointer, and pressed.
    yield bright, lit(palette.button, 122)
    yield [palette.gold_button_ink], lit(palette.gold_button, 88)
    yield [palette.ink], [*moves(palette), *signals, *palette.gold_button[:2]]
    yield moves(palette), [palette.night]
    yield [palette.ivory], [palette.red, palette.chart_learning, palette.progress_track]
    yield [*bright, theme.trim, theme.trim_light, theme.felt_ink, theme.felt_small_ink], felts
    # A clip's narration.
    yield [shades[1] for shades in theme.headlines], felts[:1]
    for top, bottom, ink in theme.badges:
        yield [ink], [over(shade, felt) for shade in (top, bottom) for felt in felts]
    ribbons = [over(theme.ribbon, felt, theme.ribbon_opacity) for felt in felts]
    yield [theme.ribbon_ink, *(shade for shades in theme.headlines for shade in shades)], ribbons
    yield [clay.ink for clay in _ALL_CLAYS.values()], [INLAY]
    for four_colours in (False, True):
        sight = theme.sight._replace(four_colours=four_colours)
        yield theme_for(ThemeName.EMERALD, sight).palette.suit_inks, [PAPER, palette.ivory]


def test_the_measures_agree_with_known_values():
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)
    assert difference("#000000", "#ffffff") == pytest.approx(100, abs=0.1)
    # A dark red on a green felt.
    assert difference("#8e202d", "#13714a") < LEAST_DIFFERENCE


@each_theme
def test_every_ink_stands_out_from_its_grounds(name):
    pairs = (
        (ink, ground)
        for inks, grounds in inks_and_grounds(THEMES[name])
        for ink in inks
        for ground in grounds
    )
    assert [pair for pair in pairs if contrast(*pair) < least_ratio(THEMES[name])] == []


@each_theme
def test_text_stands_out_on_the_table_as_it_is_drawn(qapp, name):
    view = TableView(parent := QWidget())

    def draw():
        view.lay_out(frame_for(800, 500), 1, THEMES[name])
        view.show_state(LOSS)
        return view.grab().toImage()

    patches = patches_of(draw)
    parent.deleteLater()
    assert len(patches) > 50
    assert patches[0].ratio >= least_ratio(THEMES[name]), patches[0]


@each_theme
def test_the_charts_moves_differ_under_colour_blindness(name):
    palette = THEMES[name].palette
    for pair in combinations(moves(palette), 2):
        assert difference(*pair) >= LEAST_DIFFERENCE, pair
    apart = difference(palette.chart_double, palette.chart_surrender)
    assert apart >= LEAST_FOR_DOUBLE_AND_SURRENDER


@each_theme
def test_a_loss_differs_from_its_felt_a_win_and_a_push_under_colour_blindness(name):
    theme = THEMES[name]
    badges = theme.badges.bad, theme.badges.good, theme.badges.even
    loss, *others = ((levels(top) + levels(bottom)) / 2 for top, bottom, _ in badges)
    for other in (*others, *theme.felt, *theme.practice_felt):
        assert difference(loss, other) >= LEAST_DIFFERENCE, other
