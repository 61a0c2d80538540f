"""The high-contrast theme: white and yellow on black, with all text at 7:1 or more."""

from openjack.scene.suit_inks import DEEP_TWO_COLOURS
from openjack.scene.theme import ByTone, Palette, Pattern, Theme

_BLACK, _WHITE = "#000000", "#ffffff"
_YELLOW, _PALE_YELLOW, _DEEP_YELLOW = "#ffdf33", "#fff2a0", "#e6bd00"
_CYAN, _SALMON = "#4de8ff", "#ffb8a8"

_PALETTE = Palette(
    gold=_YELLOW,
    gold_light=_PALE_YELLOW,
    gold_dark=_DEEP_YELLOW,
    ivory=_WHITE,
    muted="#e0e0e0",
    ink=_BLACK,
    red="#a80016",
    warning=_SALMON,
    good="#7dffb0",
    night=_BLACK,
    panel=_BLACK,
    button=("#141414", "#141414", "#b0b0b0"),
    gold_button=(_YELLOW, _YELLOW, "#a88a00"),
    gold_button_ink=_BLACK,
    button_rim=(_WHITE, _WHITE),
    focus=_CYAN,
    panel_top=_BLACK,
    logo_bottom=_YELLOW,
    tile="#1c1c1c",
    tile_selected="#303030",
    tile_rim="#b0b0b0",
    progress_track="#3c3c3c",
    small_card_edge=_BLACK,
    suit_inks=DEEP_TWO_COLOURS,
    plot="#101010",
    plot_grid="#60ffffff",
    plot_zero="#d0ffffff",
    plot_expected=_CYAN,
    plot_band="#8c2f9fe0",
    chart_hit=_WHITE,
    chart_stand=_YELLOW,
    chart_double="#26eda9",
    chart_split="#6cafff",
    chart_surrender="#ff6656",
    chart_learning="#0a5c3a",
)

HIGH_CONTRAST = Theme(
    palette=_PALETTE,
    felt=(_BLACK, _BLACK, _BLACK, _BLACK),
    practice_felt=("#001c4d", "#00173f", "#001130", "#000b20"),
    felt_ink=_WHITE,
    rail=("#1c1c1c", "#0e0e0e", _BLACK),
    rail_edge=(_YELLOW, _YELLOW),
    column_edge=_YELLOW,
    card_back=("#1247d6", "#1247d6"),
    card_back_border="#061a5c",
    card_back_medallion="#0c309c",
    back_pattern=Pattern.LATTICE,
    trim=_YELLOW,
    trim_light=_PALE_YELLOW,
    trim_shaded=_YELLOW,
    trim_dark=_DEEP_YELLOW,
    furniture_trim=(_YELLOW, _YELLOW),
    cut_card=("#ffe94d", _YELLOW),
    badges=ByTone(
        plain=("#383838", "#383838", _WHITE),
        active=(_WHITE, _WHITE, _BLACK),
        good=(_YELLOW, _YELLOW, _BLACK),
        even=("#b8e6ff", "#b8e6ff", _BLACK),
        bad=("#ff7079", "#ff7079", _BLACK),
    ),
    headlines=ByTone(
        plain=(_WHITE, _WHITE),
        active=(_WHITE, _WHITE),
        good=(_YELLOW, _YELLOW),
        even=(_WHITE, _WHITE),
        bad=(_SALMON, _SALMON),
    ),
    ribbon=_BLACK,
    ribbon_ink=_WHITE,
    ribbon_opacity=1,
    felt_small_ink=_WHITE,
)
