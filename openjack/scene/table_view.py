"""The view of the felt, which keeps a sprite for each placement."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from openjack.layout.arrangement import arrange
from openjack.layout.felt import Felt
from openjack.layout.frame import Frame, frame_for
from openjack.layout.seats import Arrangement
from openjack.model.table_state import TableState
from openjack.scene.art.felt import paint_table
from openjack.scene.pictures import Picture, qrect, smooth_painter
from openjack.scene.placement import Key, Kind, Placement, depth
from openjack.scene.placements import placements_for
from openjack.scene.sprite import Sprite
from openjack.scene.theme import DEFAULT_THEME, Theme

_PICTURES_KEPT = 48
Plan = tuple[Arrangement, dict[Key, Placement]]


class Change(NamedTuple):
    """What a new state did to the sprites. Those that `left` stay in the scene until dropped."""

    arrived: list[Sprite]
    changed: list[
        tuple[Sprite, Placement, QPointF, float]
    ]  # With the old placement, place and scale.
    left: list[Sprite]


class TableView(QGraphicsView):
    """The widget that shows the table: a background, and sprites with cached pictures."""

    # It lies under the whole stage and all above it is translucent, so no repaint escapes this.
    painted = Signal(QRect)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._background = self._scene.addPixmap(QPixmap())
        self._frame = frame_for(0, 0)
        self.arrangement = Arrangement(Felt(self._frame))  # Of the state that is showing.
        self._plans: deque[tuple[TableState, Plan]] = deque(maxlen=3)
        self.sprites: dict[Key, Sprite] = {}
        self._extras: set[Sprite] = set()
        self._ratio, self.theme = 1.0, DEFAULT_THEME
        self.defers_pictures = False  # If so, new sprites are blank until `draw_deferred`.
        self._rendered = lru_cache(_PICTURES_KEPT)(Picture.rendered)

    @property
    def felt(self) -> Felt:
        return self.arrangement.felt

    def lay_out(self, frame: Frame, ratio: float, theme: Theme) -> None:
        """Clears the felt, and draws it for a new size, scale factor or theme."""
        self.clear()
        self._rendered.cache_clear()
        self._frame, self._ratio, self.theme = frame, ratio, theme
        self.arrangement = Arrangement(Felt(frame))
        self._plans.clear()
        self.setGeometry(qrect(frame.whole))
        self.setSceneRect(QRectF(*frame.whole))
        background = QPixmap(self.size() * ratio)
        background.setDevicePixelRatio(ratio)
        background.fill(Qt.GlobalColor.black)
        with smooth_painter(background) as painter:
            paint_table(painter, theme, self.felt)
        self._background.setPixmap(background)

    def clear(self) -> None:
        for sprite in (*self.sprites.values(), *self._extras):
            self.drop(sprite)
        self.sprites.clear()

    def plan(self, state: TableState) -> Plan:
        """How the state would lie. The last few are kept, since each is asked for several times."""
        plan = next((plan for planned, plan in self._plans if planned is state), None)
        if not plan:
            where = arrange(self._frame, state)
            self._plans.append((state, plan := (where, placements_for(state, where))))
        return plan

    def prepare(self, state: TableState, key: Key) -> None:
        """Draws a picture that a later state will need."""
        self.pixmap(self.plan(state)[1][key].picture)

    def show_state(self, state: TableState, *, hastily: bool = False) -> Change:
        """Puts whatever differs in its place at once, leaving the rest to any motion it is in.

        If `hastily`, what has only changed its size is stretched, and waits for `sharpen`.
        """
        self.arrangement, placements = self.plan(state)
        left = [self.sprites.pop(key) for key in self.sprites.keys() - placements.keys()]
        self._extras.update(left)
        change = Change([], [], left)
        for key, placement in placements.items():
            sprite = self.sprites.get(key)
            if sprite is None:
                change.arrived.append(self.add(key, placement))
            elif sprite.placement != placement:
                assert sprite.placement
                change.changed.append((sprite, sprite.placement, sprite.pos(), sprite.scale()))
                self._set_placement(sprite, placement, hastily=hastily)
        return change

    @property
    def has_stand_ins(self) -> bool:
        return any(sprite.is_stand_in for sprite in self.sprites.values())

    def sharpen(self, *, every: bool) -> None:
        """Draws what a stand-in waits for. One a frame keeps up the pace when a table shifts."""
        for sprite in self.sprites.values():
            if sprite.is_stand_in and sprite.placement and sprite.property("turn") == 1:
                sprite.set_pixmap(self.pixmap(sprite.placement.picture))
                if not every:
                    return

    def draw_deferred(self) -> None:
        self.defers_pictures = False
        self.sharpen(every=True)

    def hide_printing_under(self, cover: QRect) -> None:
        """Hides whatever of it would show in part from under a widget, and shows the rest."""
        for (kind, _), sprite in self.sprites.items():
            if kind is Kind.PRINTING and sprite.placement:
                sprite.setVisible(not cover.intersects(qrect(sprite.placement.place)))

    def add(self, key: Key, placement: Placement) -> Sprite:
        sprite = self.sprites[key] = self.add_extra(key, placement)
        self._extras.remove(sprite)
        return sprite

    def add_extra(self, key: Key, placement: Placement) -> Sprite:
        """Adds a sprite that is no part of the table at rest, and must be dropped."""
        sprite = Sprite(key[0])
        sprite.setZValue(depth(key))
        self._set_placement(sprite, placement)
        self._scene.addItem(sprite)
        self._extras.add(sprite)
        return sprite

    def drop(self, sprite: Sprite) -> None:
        self._extras.discard(sprite)
        self._scene.removeItem(sprite)

    def pixmap(self, picture: Picture) -> QPixmap:
        return self._rendered(picture, self._ratio, self.theme)

    def resting_place(self, placement: Placement) -> QPointF:
        """The origin on the grid of device pixels, where a pixmap is copied and not resampled."""
        return QPointF((placement.origin * self._ratio).toPoint()) / self._ratio

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit(event.rect())

    def _set_placement(
        self, sprite: Sprite, placement: Placement, *, hastily: bool = False
    ) -> None:
        old, new = sprite.placement and sprite.placement.picture, placement.picture
        if hastily and old and old != new and old.subject and old.subject == new.subject:
            sprite.stand_in(min(new.width / old.width, new.height / old.height))
        elif self.defers_pictures:
            sprite.stand_in(1)
        elif old != new:
            sprite.set_pixmap(self.pixmap(new))
        sprite.placement = placement
        sprite.setPos(self.resting_place(placement))
        sprite.setScale(1)
