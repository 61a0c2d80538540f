"""The Hi-Lo count. It needs no NumPy."""

from openjack.model.cards import DECK, RankCounts

# What each of A, 2 to 9 and the ten-value cards adds to the count.
HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


def running_count(unseen: RankCounts) -> int:
    """The count of the cards shown. Hi-Lo is balanced, so it is the opposite of those unseen."""
    return -sum(tag * cards for tag, cards in zip(HI_LO, unseen, strict=True))


def true_count(unseen: RankCounts) -> float:
    """The running count for each deck that is unseen."""
    return running_count(unseen) * len(DECK) / max(1, sum(unseen))
