"""Motion for show: sparks for a win, and the bounce of a new bet."""

import math
import random

from PySide6.QtCore import QPointF

from openjack.layout.rect import Rect
from openjack.scene.art.labels import paint_spark
from openjack.scene.motion import Ease, Script, Tween
from openjack.scene.pictures import Picture
from openjack.scene.placement import Kind, Placement
from openjack.scene.sprite import Sprite
from openjack.scene.table_view import TableView


def drop_in(chips: Sprite) -> Script:
    yield [Tween(chips, "scale", 1.0, 180, start=1.22, ease=Ease.OutBack)]


def sparks(table: TableView, number: int) -> Script:
    """A burst from around the result. Seeded, so that a replay looks like the round did."""
    yield 40  # The banner's own frame has enough to draw.
    if (Kind.MESSAGE, 0) not in table.sprites:
        return
    chance, card = random.Random(number), table.felt.card
    banner = table.sprites[Kind.MESSAGE, 0].placement
    assert banner
    half = QPointF(banner.place.width, banner.place.height) / (2.6 * card)
    picture = Picture(paint_spark, (0.3 * card,), 0.3 * card, 0.3 * card)
    burst, tweens = [], []
    for place in range(number):
        angle = 2 * math.pi * (place + chance.random()) / number
        way = QPointF(math.cos(angle), math.sin(angle)) * card
        source = banner.origin + QPointF(half.x() * way.x(), half.y() * way.y())
        spark = table.add_extra((Kind.EFFECT, place), Placement(picture, source, Rect(0, 0, 0, 0)))
        ms = chance.uniform(600, 1100)
        burst.append(spark)
        tweens += [
            Tween(spark, "pos", source + way * chance.uniform(0.5, 0.8 + number / 50), ms),
            Tween(spark, "scale", 0.0, ms, start=chance.uniform(0.5, 1.3), ease=Ease.InQuad),
            Tween(spark, "rotation", chance.uniform(-140, 140), ms),
        ]
    yield tweens
    for spark in burst:
        table.drop(spark)
