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
