"""The names of the options and their values, and what each is for."""

from typing import Any, NamedTuple

from openjack.model.rules import HOUSE_RULES
from openjack.session.settings import OWN_THEME, SYSTEM, Basis, Coaching, Pace, Preference
from openjack.session.tables import ThemeName
from openjack.text.catalogue import own_name, tr

# The context of the words that the model gives for its rules.
_RULE = "house rule"
# They are the same in every language.
_SYSTEM_NAMES = {
    "hi-lo": "Hi-Lo",
    "ko": "KO",
    "hi-opt-1": "Hi-Opt I",
    "hi-opt-2": "Hi-Opt II",
    "omega-2": "Omega II",
    "zen": "Zen",
    "halves": "Halves",
}


class Described(NamedTuple):
    """An option's name, and what it is for."""

    name: str
    purpose: str


def described(option: str) -> Described:
    if rule := HOUSE_RULES.get(option):
        return Described(tr(rule.label, _RULE), tr(rule.purpose, _RULE))
    bases = tr("By basic strategy, exactly from every card seen, or with the index plays you know.")
    casino = tr("Hides totals and the count, asks you for the count, and grades your bets.")
    system = tr("Hi-Lo is the usual choice. Others are a little stronger or a little easier.")
    speed = tr("How quickly the cards come. Untimed, each waits for you.")
    plays = tr("How many you are learning. Advice by the count uses no others.")
    language = tr("All but English are machine-translated. The letter keys stay the same.")
    size = tr("Screens scroll if they must. On the table, text grows as far as it fits.")
    contrast = tr("Bright on black, in place of the table’s theme.")
    indices = tr("Each card shows its rank and suit as large as they fit.")
    colours = tr("Blue diamonds and green clubs, so that no two suits look alike.")
    motion = tr("Cards and chips appear in their places, with no sliding and no sparks.")
    return {
        "pace": Described(tr("Pace"), tr("How quickly the cards are dealt.")),
        "volume": Described(tr("Volume"), tr("How loud the table is.")),
        "theme": Described(tr("Theme"), tr("The felt, the rail and the backs of the cards.")),
        "coach": Described(tr("Coach"), tr("When the coach speaks up. You can always press Hint.")),
        "advice": Described(tr("Advice"), bases),
        "count": Described(tr("Count"), tr("Shows the running count and true count.")),
        "casino": Described(tr("Casino conditions"), casino),
        "system": Described(tr("System", "counting"), system),
        "card_speed": Described(tr("Cards a second"), speed),
        "index_plays": Described(tr("Plays to learn"), plays),
        "language": Described(tr("Language"), language),
        "text_size": Described(tr("Text size"), size),
        "high_contrast": Described(tr("High contrast"), contrast),
        "large_indices": Described(tr("Large card indices"), indices),
        "four_colours": Described(tr("Four-colour deck"), colours),
        "reduced_motion": Described(tr("Reduced motion"), motion),
    }[option]


def why_fixed(option: str) -> str:
    """Why another rule leaves this one no choice."""
    return {
        "surrender": tr(
            "Late surrender needs a dealer who peeks, and this table has no hole card."
        ),
        "hole_card": tr("Late surrender needs a dealer who peeks. Turn Surrender off first."),
    }[option]


def value_name(option: str, value: Any) -> str:
    if option in HOUSE_RULES:
        labels = {choice.value: choice.label for choice in HOUSE_RULES[option].choices}
        return tr(labels[value], _RULE)
    if value == SYSTEM:
        return tr("System", "as the computer is set")
    if option == "language":
        return own_name(value)
    if isinstance(value, Preference):
        return value_name(option, value is Preference.ON)
    if option in ("volume", "text_size"):
        return tr("{0}%").format(value)
    if option == "card_speed":
        return str(value) if value else tr("Untimed")
    if option == "theme":
        return _theme_name(value)
    if option == "system":
        return _SYSTEM_NAMES[value]
    if isinstance(value, bool):
        return tr("On") if value else tr("Off")
    return {
        Coaching.OFF: tr("Off", "coach"),
        Coaching.AFTER_MISTAKES: tr("After mistakes"),
        Coaching.ALWAYS: tr("Always"),
        Basis.CHART: tr("By the chart"),
        Basis.SHOE: tr("By the shoe"),
        Basis.COUNT: tr("By the count"),
        Pace.RELAXED: tr("Relaxed"),
        Pace.NORMAL: tr("Normal"),
        Pace.FAST: tr("Fast"),
        Pace.INSTANT: tr("Instant"),
    }.get(value, str(value))


def _theme_name(name: str) -> str:
    return {
        OWN_THEME: tr("The table’s own"),
        ThemeName.EMERALD: tr("Emerald", "theme"),
        ThemeName.CLUB: tr("Club", "theme"),
        ThemeName.SAPPHIRE: tr("Sapphire", "theme"),
        ThemeName.RUBY: tr("Ruby", "theme"),
        ThemeName.SADDLE: tr("Saddle", "theme"),
        ThemeName.OCEAN: tr("Ocean", "theme"),
        ThemeName.CLARET: tr("Claret", "theme"),
        ThemeName.MIDNIGHT: tr("Midnight", "theme"),
        ThemeName.JADE: tr("Jade", "theme"),
        ThemeName.NEON: tr("Neon", "theme"),
    }[name]
