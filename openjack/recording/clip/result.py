"""How a round's result lands in a clip, in proportion to the opening bets that it won or lost."""

import math
import random
from collections.abc import Iterator
from fractions import Fraction

from openjack.layout.rect import Rect
from openjack.model.table_state import TableState
from openjack.recording.clip.easing import overshooting, within
from openjack.recording.clip.layers import Layer
from openjack.scene.art.labels import paint_spark
from openjack.scene.pictures import Picture, chip_picture
from openjack.session.chips import chips_for
from openjack.session.clip.pacing import bets_won

_SHAKE_MS, _BURST_MS = 420, 1400
_SPARKS_A_BET = 20
_SPARK = Picture(paint_spark, (84,), 84, 84)


def landing(plate: Layer, state: TableState, ms: float) -> Layer:
    """It grows from less for a greater win, and shakes harder for a greater loss."""
    bets = bets_won(state)
    if bets < 0:
        share = within(ms, 0, _SHAKE_MS)
        jolt = math.sin(7 * math.pi * share) * (1 - share)
        return plate._replace(x=plate.x + (6 - 2 * bets) * jolt, angle=-0.7 * bets * jolt)
    least = 0.8 - 0.17 * bets
    return plate._replace(scale=least + (1 - least) * overshooting(within(ms, 0, 240 + 70 * bets)))


def burst(state: TableState, plate: Rect, room: Rect, ms: float) -> Iterator[Layer]:
    """Sparks from behind a win's plate, with chips among them if it is over one bet."""
    bets = bets_won(state)
    if bets <= 0 or ms >= _BURST_MS:
        return
    chance, paid = random.Random(round(100 * bets)), chips_for(state.net or Fraction(0))
    for number in range(round(_SPARKS_A_BET * bets)):
        angle, reach = chance.uniform(0, 2 * math.pi), chance.uniform(0.3, 1)
        share = ms / (_BURST_MS * chance.uniform(0.6, 1))
        start = plate.at(0.5 + 0.36 * math.cos(angle), 0.5 + 0.4 * math.sin(angle))
        way = reach * (230 + 80 * bets) * (1 - (1 - min(share, 1)) ** 3)
        x, y = start.x + way * math.cos(angle), start.y + way * math.sin(angle) + 90 * share**2
        inside = min(x - room.left, room.right - x, y - room.top, room.bottom - y)
        is_chip = bets > 1 and number % 3 == 0
        picture = chip_picture(paid[number % len(paid)], 76) if is_chip else _SPARK
        if (size := min(1 - share**3, inside / 45)) > 0:
            yield Layer(picture, x, y, size, angle=number * 50 + 160 * share)
