"""The inks of the suits, in a deck of two colours and in one of four."""

# Spades, hearts, diamonds and clubs.
SuitInks = tuple[str, str, str, str]

TWO_COLOURS: SuitInks = ("#1b1d24", "#c4202f", "#c4202f", "#1b1d24")
FOUR_COLOURS: SuitInks = ("#202128", "#c8202a", "#1557d0", "#0b7a30")
# For high contrast: as vivid as 7:1 on a card's paper allows.
DEEP_TWO_COLOURS: SuitInks = ("#000000", "#9e0010", "#9e0010", "#000000")
DEEP_FOUR_COLOURS: SuitInks = ("#08080c", "#9e0008", "#0038cc", "#005a14")


def is_of_four_colours(ink: str) -> bool:
    """Whether the ink is from a deck of four colours, which shares none with a deck of two."""
    return ink in FOUR_COLOURS + DEEP_FOUR_COLOURS
