"""Motion for show: the shuffle, sparks for a win, and the bounce of a new bet."""

import math
import random

from PySide6.QtCore import QPointF

from openjack.layout.rect import Rect
from openjack.scene.art import furniture
from openjack.scene.art.labels import paint_spark
from openjack.scene.motion import Ease, Script, Tween
from openjack.scene.pictures import Picture, card_picture, furniture_picture
from openjack.scene.placements import Kind, Placement, centred_in
from openjack.scene.sprite import Sprite
from openjack.scene.table_view import TableView

_RIFFLED_CARDS = 12


def drop_in(chips: Sprite) -> Script:
    yield [Tween(chips, "scale", 1.0, 180, start=1.22, ease=Ease.OutBack)]


def shuffle(table: TableView, ms: float) -> Script:
    """Two halves part, are riffled together where the dealer's cards go, and enter the shoe."""
    felt, width = table.felt, 0.8 * table.felt.card
    shoe = table.sprites[Kind.SHOE, 0]
    assert shoe.placement
    shoe.set_pixmaps(table.pixmap(furniture_picture(furniture.paint_shoe, felt.shoe.width, 0)))
    centre = QPointF(*felt.dealer.centre)
    back = centred_in(felt.tray, card_picture(None, width))
    cards = [table.add_extra((Kind.EFFECT, place), back) for place in range(_RIFFLED_CARDS)]

    def gather(place: int, spread: float, time: float, delay: float = 0) -> list[Tween]:
        side, card = 1 if place % 2 else -1, cards[place]
        end = centre + QPointF(side * spread * 0.72, 0.06 - 0.011 * place) * width
        return [
            Tween(card, "pos", end, time, delay=delay),
            Tween(card, "rotation", side * spread * 14.0, time, delay=delay),
        ]

    places = range(_RIFFLED_CARDS)
    grow = [Tween(card, "scale", 1.0, 0.18 * ms, start=0.5) for card in cards]
    yield grow + [tween for place in places for tween in gather(place, 1, 0.18 * ms)]
    step = 0.38 * ms / _RIFFLED_CARDS
    yield [tween for place in places for tween in gather(place, 0, 0.16 * ms, place * step)]
    small = furniture.SHOE_CARD * felt.shoe.width / width
    yield [
        Tween(card, name, end, 0.28 * ms, ease=ease)
        for card in cards
        for name, end, ease in (
            ("pos", QPointF(*felt.shoe.centre), Ease.InOutCubic),
            ("scale", small, Ease.InOutCubic),
            ("rotation", furniture.SHOE_ANGLE, Ease.InOutCubic),
            ("opacity", 0.0, Ease.InExpo),
        )
    ]
    for card in cards:
        table.drop(card)
    shoe.set_pixmaps(table.pixmap(shoe.placement.picture))


def sparks(table: TableView, number: int) -> Script:
    """A burst from around the result. Seeded, so that a replay looks like the round did."""
    chance, card = random.Random(number), table.felt.card
    centre = table.sprites[Kind.MESSAGE, 0].pos()
    picture = Picture(paint_spark, (0.3 * card,), 0.3 * card, 0.3 * card)
    burst, tweens = [], []
    for place in range(number):
        angle = 2 * math.pi * (place + chance.random()) / number
        way = QPointF(math.cos(angle), math.sin(angle)) * card
        source = centre + QPointF(1.2 * way.x(), 0.25 * way.y())
        spark = table.add_extra((Kind.EFFECT, place), Placement(picture, source, Rect(0, 0, 0, 0)))
        ms = chance.uniform(600, 1100)
        burst.append(spark)
        tweens += [
            Tween(spark, "pos", source + way * chance.uniform(0.5, 1 + number / 40), ms),
            Tween(spark, "scale", 0.0, ms, start=chance.uniform(0.5, 1.3), ease=Ease.InQuad),
            Tween(spark, "rotation", chance.uniform(-140, 140), ms),
        ]
    yield tweens
    for spark in burst:
        table.drop(spark)
