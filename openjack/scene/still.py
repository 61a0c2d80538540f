"""The table with reduced motion: things fade in and out where they lie, in the usual time."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from openjack.scene.motion import Script, Tween
from openjack.scene.placement import Placement
from openjack.scene.sprite import Sprite
from openjack.scene.table_view import Change
from openjack.scene.transitions import Transition

FADE_MS = 120


class StillTransition(Transition):
    """A transition that only waits until its event lands, and so can show nothing early."""

    def glide(self, ms: float, *along: Tween) -> Script:
        yield ms

    def join(self, chips: Placement, owner: QPointF, ms: float) -> Script:
        yield ms

    def peek(self, hole: Sprite, ms: float) -> Script:
        yield ms

    def turn_over(self, hole: Sprite, face: Placement) -> Script:
        yield self._beat

    def sweep_in_turn(self, change: Change) -> None:
        """Leaves the cards to fade together."""

    @property
    def _fade(self) -> float:
        return min(FADE_MS, 0.6 * self._beat)

    def _move(self, sprite: Sprite, was: Placement, at: QPointF, scale: float) -> Iterator[Tween]:
        yield from ()

    def _arrive(self, sprite: Sprite, owner: QPointF) -> Iterator[Tween]:
        yield Tween(sprite, "opacity", 1.0, self._fade, start=0.0, delay=self._delay_of(sprite))

    def _leave(self, sprite: Sprite, owner: QPointF) -> Iterator[Tween]:
        yield Tween(sprite, "opacity", 0.0, self._fade)
