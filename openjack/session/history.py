"""What History lists under each of its filters, a page at a time."""

from enum import Enum, auto

from openjack.storage.codec import LostRow, RoundRow
from openjack.storage.grade_cache import GradeCache
from openjack.storage.migrations import IS_BLACKJACK, IS_SPLIT
from openjack.storage.searches import Page, biggest_results, rounds_where
from openjack.storage.store import Store

PAGE = 20
BIGGEST = 100
# A round, or a run of them that damage has taken.
Entry = RoundRow | LostRow


class Filter(Enum):
    """Which rounds are listed. They are newest first, but for the biggest wins and losses."""

    ALL = auto()
    MISTAKES = auto()
    BLACKJACKS = auto()
    SPLITS = auto()
    WINS = auto()
    LOSSES = auto()


class Listing:
    """The list of one filter. No page costs more for the length of the history."""

    def __init__(self, store: Store, grades: GradeCache, shown: Filter) -> None:
        self._store, self._grades, self.filter = store, grades, shown

    def page(self, beyond: Entry | None, *, down: bool) -> list[Entry]:
        """The next entries down or up the list, nearest first. With no `beyond`, from its end."""
        if beyond is None:
            start = self._store.last_sequence if down else 1
        else:
            ends = beyond if isinstance(beyond, LostRow) else (beyond.sequence,)
            start = min(ends) - 1 if down else max(ends) + 1
        page = Page(start, down, PAGE)
        match self.filter:
            case Filter.ALL:
                return self._every(page)
            case Filter.MISTAKES:
                numbers = self._grades.rounds_with_mistakes(page)
            case Filter.BLACKJACKS:
                numbers = rounds_where(self._store, IS_BLACKJACK, page)
            case Filter.SPLITS:
                numbers = rounds_where(self._store, IS_SPLIT, page)
            case Filter.WINS | Filter.LOSSES:
                numbers = self._biggest(beyond, down)
        # The grades remember rounds that have since been lost.
        entries = filter(None, map(self._entry, numbers))
        return list(dict.fromkeys(entries))

    def _every(self, page: Page) -> list[Entry]:
        entries: list[Entry] = []
        number = page.start
        while len(entries) < page.size and (entry := self._entry(number)):
            entries.append(entry)
            ends = entry if isinstance(entry, LostRow) else (number,)
            number = min(ends) - 1 if page.backwards else max(ends) + 1
        return entries

    def _biggest(self, beyond: Entry | None, down: bool) -> list[int]:
        numbers = biggest_results(self._store, BIGGEST, wins=self.filter is Filter.WINS)
        numbers = numbers if down else numbers[::-1]
        if beyond is None:
            return numbers[:PAGE]
        return numbers[numbers.index(beyond[0]) + 1 :][:PAGE] if beyond[0] in numbers else []

    def _entry(self, number: int) -> Entry | None:
        # The round first, since reading it may be what finds it lost.
        rows = self._store.rounds(number, number)
        gaps = (gap for gap in self._store.lost if gap.first <= number <= gap.last)
        return rows[0] if rows else next(gaps, None)
