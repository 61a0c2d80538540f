"""Where everything is at a moment of one beat of a clip."""

import math
from collections.abc import Iterator
from fractions import Fraction

from openjack.layout.clip import ClipFrame, ClipPlaces
from openjack.layout.frame import CARD_HEIGHT
from openjack.layout.rect import Point
from openjack.model import events
from openjack.recording.clip import result
from openjack.recording.clip.easing import mixed, overshooting, smooth, within
from openjack.recording.clip.layers import Layer
from openjack.recording.clip.placements import Key, Part, Run, countdown, total_placement
from openjack.scene.art import shoe, tray
from openjack.scene.pictures import card_picture
from openjack.scene.placement import Placement
from openjack.session.clip.storyboard import Beat
from openjack.session.clip.topics import Question
from openjack.text.clip import Decision, Narration

Placements = dict[Key, Placement]

# How much larger a slow card is while it is lifted, and its least width then in pixels.
_LIFT, _LEAST_LIFTED = 1.16, 210
# As shares of its motion: when a slow card has been lifted, begins to turn, and has turned.
_SLOW_PHASES = 0.38, 0.55, 0.88
_POP_MS, _CHIPS_MS, _COUNT_MS, _PEEK_MS = 240, 380, 600, 450
_TOP_CARD = Part.CARD, 1000


class Motion:
    """A beat's way from the placements `before` it to those `after`."""

    def __init__(
        self,
        beat: Beat,
        before: Placements,
        after: Placements,
        frame: ClipFrame,
        where: ClipPlaces,
        run: Run,
    ) -> None:
        self._beat, self._before, self._after = beat, before, after
        self._frame, self._where, self._run = frame, where, run

    def layers(self, ms: float) -> list[Layer]:
        """This long after the beat began. Words change only once its motion is over."""
        if ms < self._beat.move_ms:
            return list(self._moving(ms / self._beat.move_ms))
        return list(self._landed(ms - self._beat.move_ms))

    def _moving(self, share: float) -> Iterator[Layer]:
        shown, is_slow = self._shown_card(), self._beat.is_slow
        glide = smooth(within(share, 0, _SLOW_PHASES[0]) if is_slow else share)
        layers: dict[Key, Layer] = {}
        for key, old in self._before.items():
            if key in self._after:
                layers[key] = _between(old, self._after[key], glide)
            elif key[0] is Part.CARD:
                layers[key] = self._sweeping(old, share)
            else:
                layers[key] = _at_rest(old) if key[0] is Part.PRINTING else _fading(old, share)
        if shown:
            lying, card = layers.pop(shown, None), self._after[shown]
            if is_slow:
                layers[_TOP_CARD] = self._slowly(self._before.get(shown), card, share)
            elif lying:
                layers[_TOP_CARD] = _turned(lying._replace(picture=card.picture), smooth(share))
            else:
                layers[_TOP_CARD] = self._flying(card, share)
        return (layers[key] for key in sorted(layers))

    def _shown_card(self) -> Key | None:
        """The card that is dealt or turned."""
        match self._beat.event:
            case events.CardDealt(_, _, serial):
                return Part.CARD, serial
            case events.HoleTurned():
                return Part.CARD, self._beat.state.dealer_serials[1]
        return None

    def _in_shoe(self, card: Placement) -> Layer:
        place, width = self._where.shoe, card.picture.arguments[1]
        angle = shoe.ANGLE - round(card.picture.arguments[2] / 90) * 90
        scale = shoe.CARD * place.width / width
        return Layer(card.picture, *place.at(*shoe.MOUTH), scale, angle=angle)

    def _flying(self, card: Placement, share: float) -> Layer:
        flight = mixed(self._in_shoe(card), _at_rest(card), 1 - (1 - share) ** 2)
        return _turned(flight, smooth(within(share, 0.35, 0.95)))

    def _slowly(self, old: Placement | None, new: Placement, share: float) -> Layer:
        """Lifts it face down, holds it, turns it over, and lays it in its place."""
        face, width, tilt, _ = new.picture.arguments
        lifted, turns, has_turned = _SLOW_PHASES
        large = max(_LIFT * width, _LEAST_LIFTED)
        # One that will lie sideways needs room to swing round.
        across, down = (0.82 * large,) * 2 if tilt == 90 else (large / 2, CARD_HEIGHT * large / 2)
        safe = self._frame.table
        # It grows to the right, so that the ranks of the cards before it still show.
        x = min(max(new.origin.x() + (large - width) / 2, safe.left + across), safe.right - across)
        y = min(max(new.origin.y(), safe.top + down), safe.bottom - down)
        high = Layer(card_picture(face, large), x, y)
        start = _at_rest(old) if old else self._in_shoe(new)._replace(angle=shoe.ANGLE)
        start = start._replace(picture=high.picture, scale=start.scale * width / large)
        end = _at_rest(new)._replace(scale=width / large, angle=tilt)
        layer = mixed(start, high, smooth(within(share, 0, lifted)))
        layer = mixed(layer, end, within(share, has_turned, 1) ** 2)
        return _turned(layer, smooth(within(share, turns, has_turned)))

    def _sweeping(self, card: Placement, share: float) -> Layer:
        place, width = self._where.tray, card.picture.arguments[1]
        small = tray.CARD * place.height / width
        pile = Layer(card.picture, *place.centre, small, angle=tray.ANGLE / 3)
        layer = mixed(_at_rest(card), pile, smooth(share))
        return layer._replace(opacity=1 - within(share, 0.75, 1))

    def _landed(self, ms: float) -> Iterator[Layer]:
        gone = {key: old for key, old in self._before.items() if key[0] is Part.STAKE}
        for key, placement in sorted((gone | self._after).items()):
            if key[0] is Part.CAPTION and isinstance(self._beat.event, events.RoundEnded):
                yield from result.burst(self._beat.state, placement.place, self._frame.table, ms)
            if key in self._after:
                yield self._settling(key, placement, ms)
            elif ms < _CHIPS_MS and not self._beat.move_ms:
                yield self._chips_to(self._house, placement, ms / _CHIPS_MS)

    def _settling(self, key: Key, placement: Placement, ms: float) -> Layer:
        layer, old, beat = _at_rest(placement), self._before.get(key), self._beat
        is_new = old is None or _words_of(old) != _words_of(placement)
        # Whatever starts here must be over by the end of the beat.
        pop, slide = (within(ms, 0, min(most, beat.hold_ms)) for most in (_POP_MS, _CHIPS_MS))
        match key[0], beat.topic:
            case Part.COUNTDOWN, Question(left):
                return layer._replace(picture=countdown(left - ms / 1000, placement.place))
            case Part.CAPTION, events.RoundEnded():
                return result.landing(layer, beat.state, ms)
            case Part.CAPTION, _ if is_new:
                return _arriving(layer, placement.picture.arguments[0], pop)
            case Part.TOTAL, events.RoundEnded(net) if ms < _COUNT_MS:
                so_far = Fraction(round(net * Fraction(smooth(ms / _COUNT_MS))))
                return _at_rest(total_placement(placement.place, self._run, so_far))
            case Part.PAYOUT, _ if old is None:
                return self._chips_to(self._house, placement, 1 - slide)
            case Part.STAKE | Part.BADGE, _ if is_new:
                return layer._replace(scale=1 + 0.16 * math.sin(math.pi * pop) * (pop < 1))
            case Part.CARD, _ if isinstance(beat.event, events.DealerPeeked):
                is_hole = key[1] == beat.state.dealer_serials[1]
                peek = 0.22 * math.sin(math.pi * smooth(ms / _PEEK_MS))
                return _turned(layer, peek) if is_hole and ms < _PEEK_MS else layer
        return layer

    @property
    def _house(self) -> Point:
        return self._where.dealer.badge.centre

    def _chips_to(self, point: Point, chips: Placement, share: float) -> Layer:
        layer = mixed(_at_rest(chips), Layer(chips.picture, *point), smooth(share))
        return layer._replace(opacity=1 - within(share, 0.7, 1))


def _at_rest(placement: Placement) -> Layer:
    return Layer(placement.picture, placement.origin.x(), placement.origin.y())


def _words_of(placement: Placement) -> object:
    """What a label or a stack shows, whatever its size."""
    return placement.picture.arguments[0]


def _between(old: Placement, new: Placement, share: float) -> Layer:
    """The old picture, on its way to the new one's place and size."""
    growth = min(new.place.width / old.place.width, new.place.height / old.place.height)
    return mixed(_at_rest(old), _at_rest(new)._replace(scale=growth), share)


def _fading(old: Placement, share: float) -> Layer:
    return _at_rest(old)._replace(opacity=1 - within(share, 0, 0.5))


def _arriving(layer: Layer, caption: object, share: float) -> Layer:
    """A decision springs out, and narration only comes up a little."""
    if isinstance(caption, Narration):
        return layer._replace(y=layer.y + 14 * (1 - smooth(share)), opacity=min(1, 0.4 + share))
    least = 0.45 if isinstance(caption, Decision) else 0.9
    return layer._replace(scale=least + (1 - least) * overshooting(share))


def _turned(card: Layer, turn: float) -> Layer:
    """From 0, face down, to 1. Until halfway it is a back, of which the face changes nothing."""
    face, width, tilt, _ = card.picture.arguments
    if face is None and turn > 0.25:
        return card
    if turn <= 0.5 and face is not None:
        card = card._replace(picture=card_picture(None, width, 90 if tilt == 90 else 0))
    return card._replace(squeeze=max(0.02, abs(math.cos(math.pi * turn))))
