"""Property animations that are moved by a given clock."""

from collections.abc import Generator, Iterable
from typing import Any

from PySide6.QtCore import QEasingCurve, QObject, QPropertyAnimation

Ease = QEasingCurve.Type


class Tween:
    """One property going to `end`, from `start` or else from where it is. The latest one wins."""

    def __init__(
        self,
        target: QObject,
        name: str,
        end: Any,
        ms: float,
        *,
        start: Any = None,
        ease: Ease = Ease.OutCubic,
        delay: float = 0,
    ) -> None:
        self.ends_at = delay + ms
        self._delay = delay
        # An animation does not keep its target alive.
        self._target = target
        self._animation = QPropertyAnimation(target, name.encode())
        self._animation.setStartValue(target.property(name) if start is None else start)
        self._animation.setEndValue(end)
        self._animation.setDuration(max(1, round(ms)))
        self._animation.setEasingCurve(ease)
        # Qt would stop an earlier animation of the property, but not one that is paused.
        self._name, self._latest = name, vars(target).setdefault("latest_tweens", {})
        self._latest[name] = self._token = object()
        self._animation.start()
        self._animation.pause()

    def seek(self, ms: float) -> None:
        if self._latest[self._name] is not self._token:
            return
        over = ms >= self.ends_at
        animation = self._animation
        animation.setCurrentTime(animation.duration() if over else max(0, int(ms - self._delay)))


# A script yields tweens to play together, or a number of milliseconds to wait.
Script = Generator[Iterable[Tween] | float, None, None]


class Track:
    """Runs a script. Time left over from one step goes to the next, so that none drifts."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._tweens: list[Tween] = []
        self._length = self._elapsed = 0.0

    def advance(self, ms: float) -> bool:
        """Moves on by this time, and returns whether there is more to come."""
        self._elapsed += ms
        while True:
            for tween in self._tweens:
                tween.seek(self._elapsed)
            if self._elapsed < self._length:
                return True
            self._elapsed -= self._length
            step = next(self._script, None)
            if step is None:
                return False
            if isinstance(step, int | float):
                self._tweens, self._length = [], step
            else:
                self._tweens = list(step)
                self._length = max((tween.ends_at for tween in self._tweens), default=0)
