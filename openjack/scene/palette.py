"""The colours of text, buttons and screens."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    """The interface's part of a theme. Each colour is written #rrggbb or #aarrggbb."""

    gold: str = "#ecc66b"
    gold_light: str = "#fbe7ad"
    gold_dark: str = "#b98a2f"
    ivory: str = "#fbf8ef"
    muted: str = "#b4c6bc"
    ink: str = "#1b1d24"
    red: str = "#c4202f"
    warning: str = "#ffb59e"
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
    progress_track: str = "#060f0b"
    small_card_edge: str = "#8d887a"

    plot: str = "#0a1a14"
    plot_grid: str = "#22ffffff"
    plot_zero: str = "#60ffffff"
    plot_expected: str = "#9fd0bd"
    plot_band: str = "#3878b8a0"

    chart_hit: str = "#e8e2d0"
    chart_stand: str = "#e9bd55"
    chart_double: str = "#6fc493"
    chart_split: str = "#7db4e8"
    chart_surrender: str = "#e8917f"
