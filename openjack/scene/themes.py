"""The themes by name. All but the first are worked out from a few colours each."""

import colorsys
from functools import cache
from typing import NamedTuple

from openjack.scene.high_contrast import HIGH_CONTRAST
from openjack.scene.suit_inks import DEEP_FOUR_COLOURS, FOUR_COLOURS
from openjack.scene.theme import DEFAULT_THEME, Palette, Pattern, Theme
from openjack.session.sight import Sight
from openjack.session.tables import ThemeName


class _Metal(NamedTuple):
    light: str
    plain: str
    shaded: str
    dark: str


_GOLD = _Metal("#fdedbe", "#fadd8c", "#d9ab4a", "#8a6a2c")
_BRASS = _Metal("#f8eecd", "#eedca6", "#bfa35c", "#77653a")
_SILVER = _Metal("#ffffff", "#e4ebf2", "#b3bfcc", "#697482")
_COPPER = _Metal("#ffe8d3", "#ffd5b0", "#d9925c", "#8a5430")
_CYAN = _Metal("#dcfdff", "#8cf1f9", "#45cbe0", "#25758f")


class _Design(NamedTuple):
    felt: str  # Under the lamp.
    rail: str
    rail_edge: str
    card_back: str
    metal: _Metal
    back_pattern: Pattern
    back_suit: str
    felt_pattern: Pattern | None = None


_DESIGNS = {
    ThemeName.CLUB: _Design(
        "#40692b", "#2e2418", "#a9793f", "#27487f", _BRASS, Pattern.LATTICE, "C"
    ),
    ThemeName.SAPPHIRE: _Design(
        "#2957b6", "#1c1d26", "#b98a2f", "#b0243a", _GOLD, Pattern.RAYS, "D", Pattern.LATTICE
    ),
    ThemeName.RUBY: _Design(
        "#ad2a2f", "#221a1a", "#8d949c", "#30343f", _SILVER, Pattern.STARS, "S"
    ),
    ThemeName.SADDLE: _Design(
        "#7d572f", "#33200f", "#b0702f", "#17706e", _COPPER, Pattern.CHEVRONS, "D"
    ),
    ThemeName.OCEAN: _Design(
        "#096a76", "#16232e", "#c7b48c", "#c2502e", _SILVER, Pattern.WAVES, "H", Pattern.WAVES
    ),
    ThemeName.CLARET: _Design(
        "#7d2545", "#1f1512", "#6e3018", "#1c5a3c", _BRASS, Pattern.RINGS, "C", Pattern.RINGS
    ),
    ThemeName.MIDNIGHT: _Design(
        "#2e3d66", "#17171c", "#e2d8bd", "#8f1d3a", _GOLD, Pattern.RINGS, "H", Pattern.STARS
    ),
    ThemeName.JADE: _Design(
        "#106d5b", "#45100f", "#c32a1c", "#c4241c", _GOLD, Pattern.WAVES, "D", Pattern.RINGS
    ),
    ThemeName.NEON: _Design(
        "#6a2fb0", "#150f22", "#ff4fb0", "#c21f86", _CYAN, Pattern.RAYS, "S", Pattern.STARS
    ),
}
# The interface's grounds, which take the felt's hue. Its golds and its signals stay as they are.
_TINTED = (
    "muted",
    "night",
    "panel",
    "panel_top",
    "tile",
    "tile_selected",
    "progress_track",
    "plot",
)
_MOST_SATURATION = 0.55


def theme_for(name: str, sight: Sight) -> Theme:
    """A table's theme, as this player needs it."""
    theme = HIGH_CONTRAST if sight.high_contrast else theme_named(name)
    if sight.four_colours:
        inks = DEEP_FOUR_COLOURS if sight.high_contrast else FOUR_COLOURS
        theme = theme._replace(palette=theme.palette._replace(suit_inks=inks))
    return theme._replace(sight=sight)


@cache
def theme_named(name: str) -> Theme:
    if not (design := _DESIGNS.get(ThemeName(name))):
        return DEFAULT_THEME
    metal, back, usual = design.metal, design.card_back, DEFAULT_THEME
    lit, middle, edge, corner = _shades(design.felt, 1, 0.87, 0.63, 0.44)
    top, bottom, ink = usual.badges.plain
    return Theme(
        palette=_tinted_palette(design.felt),
        felt=(lit, middle, edge, corner),
        felt_pattern=design.felt_pattern,
        rail=_shades(design.rail, 1, 0.65, 0.37),
        rail_edge=_shades(design.rail_edge, 0.4, 0.8, 1, 0.8, 0.4),
        column_edge=_shade(design.rail_edge, 0.5),
        card_back=(back, _shade(back, 0.73)),
        card_back_border=_shade(back, 0.48),
        card_back_medallion=_shade(back, 0.79),
        back_pattern=design.back_pattern,
        back_suit=design.back_suit,
        trim=metal.plain,
        trim_light=metal.light,
        trim_shaded=metal.shaded,
        trim_dark=metal.dark,
        furniture_trim=(metal.light, metal.shaded, metal.dark, metal.plain),
        badges=usual.badges._replace(
            plain=(_tinted(top, design.felt), _tinted(bottom, design.felt), ink),
        ),
        ribbon=_tinted(usual.ribbon, design.felt),
        ribbon_ink=_tinted(usual.ribbon_ink, design.felt),
    )


def _tinted_palette(felt: str) -> Palette:
    usual = Palette()
    top, bottom, edge = (_tinted(colour, felt) for colour in usual.button)
    grounds = {name: _tinted(getattr(usual, name), felt) for name in _TINTED}
    return Palette._make((usual._asdict() | grounds | {"button": (top, bottom, edge)}).values())


def _tinted(colour: str, like: str) -> str:
    """The colour in another's hue, as light as it was, and with any opacity that it had."""
    _, lightness, saturation = colorsys.rgb_to_hls(*_levels(colour))
    hue = colorsys.rgb_to_hls(*_levels(like))[0]
    levels = colorsys.hls_to_rgb(hue, lightness, min(saturation, _MOST_SATURATION))
    return colour[:-6] + _spelled(levels)


def _shades(colour: str, *shares: float) -> tuple[str, ...]:
    return tuple(_shade(colour, share) for share in shares)


def _shade(colour: str, share: float) -> str:
    return "#" + _spelled(tuple(level * share for level in _levels(colour)))


def _levels(colour: str) -> tuple[float, ...]:
    return tuple(level / 255 for level in bytes.fromhex(colour[-6:]))


def _spelled(levels: tuple[float, ...]) -> str:
    return bytes(round(255 * level) for level in levels).hex()
