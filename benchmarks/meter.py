"""Counts the frames of an animation."""

from time import perf_counter


class FrameMeter:
    """A frame is a step of the animation clock that led to a paint.

    A deliberate pause paints nothing, so it is left out of the rate, but a stall in it is a gap.
    """

    def __init__(self) -> None:
        self.gaps_ms: list[float] = []
        self._frames_ms: list[float] = []
        self.begin()

    @property
    def per_second(self) -> float:
        return 1000 * len(self._frames_ms) / sum(self._frames_ms)

    @property
    def longest_gap_ms(self) -> float:
        return max(self.gaps_ms)

    def begin(self) -> None:
        """Motion is asked for now, so the wait for its first step is a gap too."""
        self._last = perf_counter()
        self._stepped = self._painted = False

    def paint(self) -> None:
        self._painted = True

    def tick(self) -> None:
        now = perf_counter()
        self.gaps_ms.append(1000 * (now - self._last))
        if self._stepped and self._painted:
            self._frames_ms.append(self.gaps_ms[-1])
        self._last, self._stepped, self._painted = now, True, False
