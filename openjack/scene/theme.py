"""A theme: the colours of one table, as a value that can be part of a cache's key."""

from enum import Enum, auto
from typing import NamedTuple

from openjack.scene.suit_inks import TWO_COLOURS, SuitInks
from openjack.session.sight import Sight

# The stops of a gradient, each written #rrggbb or #aarrggbb.
Shades = tuple[str, ...]


class Pattern(Enum):
    """What is printed on a card's back, or woven into the felt."""

    LATTICE = auto()
    CHEVRONS = auto()
    WAVES = auto()
    RINGS = auto()
    STARS = auto()
    RAYS = auto()


class Palette(NamedTuple):
    """The interface's part of a theme. Each colour is written #rrggbb or #aarrggbb."""

    gold: str = "#ecc66b"
    gold_light: str = "#fbe7ad"
    gold_dark: str = "#b98a2f"
    ivory: str = "#fbf8ef"
    muted: str = "#b4c6bc"
    ink: str = "#1b1d24"
    red: str = "#c4202f"
    warning: str = "#ffb59e"
    good: str = "#8fe0ae"
    night: str = "#0a1712"
    panel: str = "#11241d"

    # Gradients run from top to bottom. A button's third colour is its lower edge.
    button: tuple[str, str, str] = ("#35594b", "#213b31", "#0c1914")
    gold_button: tuple[str, str, str] = ("#fae3a0", "#dfae48", "#8a6420")
    gold_button_ink: str = "#2d2005"
    button_rim: tuple[str, str] = ("#50ffffff", "#0affffff")
    focus: str = "#ffffff"

    panel_top: str = "#163026"
    logo_bottom: str = "#d6a23c"
    tile: str = "#1a3229"
    tile_selected: str = "#2c4c40"
    tile_rim: str = "#16fbf8ef"
    progress_track: str = "#060f0b"
    small_card_edge: str = "#8d887a"
    suit_inks: SuitInks = TWO_COLOURS

    plot: str = "#0a1a14"
    plot_grid: str = "#22ffffff"
    plot_zero: str = "#60ffffff"
    plot_expected: str = "#9fd0bd"
    plot_band: str = "#3878b8a0"

    # The five moves differ in lightness as well as hue, for colour-blind players.
    chart_hit: str = "#f3f1f4"
    chart_stand: str = "#efc24f"
    chart_double: str = "#6ce2a6"
    chart_split: str = "#7dabee"
    chart_surrender: str = "#e86c58"
    chart_learning: str = "#2b7451"


class ByTone(NamedTuple):
    """Colours for each `Tone` of a label, under the tone's name."""

    plain: Shades
    active: Shades
    good: Shades
    even: Shades
    bad: Shades


class Theme(NamedTuple):
    """All that can differ from one table to another. `themes.py` has them by name."""

    palette: Palette = Palette()
    # From under the lamp to the corners. No lighter than leaves `trim` at 4.5:1.
    felt: tuple[str, str, str, str] = ("#126f45", "#0f633f", "#0a4a31", "#073825")
    practice_felt: tuple[str, str, str, str] = ("#21618d", "#1c547d", "#143d5e", "#0d2a44")
    felt_pattern: Pattern | None = None
    felt_ink: str = "#fbf8ef"
    rail: Shades = ("#2b1c16", "#1c120e", "#100a08")
    rail_edge: Shades = ("#3d1d0d", "#7a431f", "#96582a", "#7a431f", "#3d1d0d")
    column_edge: str = "#4a2510"
    card_back: tuple[str, str] = ("#b02a3a", "#821a28")  # From the centre outwards.
    card_back_border: str = "#56101c"
    card_back_medallion: str = "#8c1f2c"
    back_pattern: Pattern = Pattern.LATTICE
    back_suit: str = "S"  # In the medallion.
    # The metal of the rail, of what is printed on the felt, and of the card back's pattern.
    trim: str = "#fadd8c"
    trim_light: str = "#fdedbe"
    trim_shaded: str = "#d9ab4a"
    trim_dark: str = "#8a6a2c"
    furniture_trim: Shades = ("#fbe7ad", "#d9ab4a", "#8f6820", "#e6c06a")
    cut_card: tuple[str, str] = ("#ffdf3d", "#f2b414")  # Lit, and shaded.
    # The top and bottom of a badge, and its ink. A loss is light, since to colour-blind players
    # a dark red is the colour of the felt.
    badges: ByTone = ByTone(
        plain=("#b8061a12", "#c8030f0a", "#fbf8ef"),
        active=("#ffffff", "#e9e3d0", "#1b1d24"),
        good=("#fbe7ad", "#e0b24f", "#2d2005"),
        even=("#e0f0f7", "#bcd8e6", "#1b1d24"),
        bad=("#ff9494", "#fb7a80", "#33050b"),
    )
    headlines: ByTone = ByTone(
        plain=("#ffffff", "#efe8d3"),
        active=("#ffffff", "#efe8d3"),
        good=("#fff6d2", "#fadd8c", "#e4b045"),
        even=("#ffffff", "#cfe0d7"),
        bad=("#ffe3d9", "#ffd2c2", "#ffab93"),
    )
    ribbon: str = "#020c08"
    ribbon_ink: str = "#dfe9e3"
    ribbon_opacity: float = 0.88
    felt_small_ink: str = "#e4eee7"  # For captions and names on the cloth.
    sight: Sight = Sight()


DEFAULT_THEME = Theme()
