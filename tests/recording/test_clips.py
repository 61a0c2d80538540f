"""Clips, written to files and decoded."""

from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap

from openjack.layout.clip import arrange_clip, clip_frame
from openjack.model.cards import Card
from openjack.model.record import Replay
from openjack.recording.clip.layers import ClipPainter, Layer
from openjack.recording.clip.placements import Run
from openjack.recording.clip.round import ClipRound
from openjack.recording.export import write_video
from openjack.scene.art.captions import paint_title
from openjack.scene.pictures import Picture, card_picture
from openjack.scene.themes import theme_named
from openjack.session.clip.storyboard import Storyboard, advice_on
from openjack.session.tables import ThemeName
from openjack.session.video import PORTRAIT, VideoOptions
from tests.support.clips import any_record, examples, record_of
from tests.support.video import BRIGHTNESS, DecodedVideo, pixels, worst_patch

pytestmark = pytest.mark.usefixtures("qapp")
SMALL = (270, 480)
GREEN = ThemeName.EMERALD
# In levels of brightness: what the encoder may change by itself.
NOISE = 6


@pytest.fixture
def made(tmp_path):
    names = count()

    def made(*records, theme=GREEN, size=SMALL, **options):
        path = tmp_path / f"{next(names)}.{'gif' if options.get('is_gif') else 'mp4'}"
        rounds = [(record, theme) for record in records]
        write_video(path, rounds, len(rounds), VideoOptions(size=size, **options))
        video = DecodedVideo(path)
        video.path = path
        return video

    return made


def drawn(record, ms, theme=GREEN, run=None, size=SMALL, **options):
    """A frame as it is before encoding. A negative time is from the end."""
    options = VideoOptions(size=size, **options)
    clip = ClipRound(record, theme, options, run or Run(), advice_on(record))
    clip.paint(painter := ClipPainter(QSize(*size)), ms % clip.storyboard.ms)
    return pixels(QPixmap.fromImage(painter.image))


def bare_table(size):
    frame = clip_frame(size, "", is_run=False, has_quiz=False)
    (painter := ClipPainter(QSize(*size))).show(frame, theme_named(GREEN), [])
    return pixels(QPixmap.fromImage(painter.image))


def part(place):
    """The rows and columns of a place, in a small portrait picture."""
    left, top, right, bottom = (round(n / 4) for n in (*place[:2], place.right, place.bottom))
    return slice(top, bottom), slice(left, right)


def caption_of(record, *, has_quiz=False, is_run=False):
    frame = clip_frame(SMALL, "", is_run=is_run, has_quiz=has_quiz)
    return part(arrange_clip(frame, Replay(record).ending).caption)


@pytest.mark.parametrize(
    ("size", "margins", "name"),
    [
        (PORTRAIT, (250, 450, 120), "blackjack"),
        (SMALL, (62, 112, 30), "split"),
        ((640, 360), (18, 18, 32), "seven"),
        ((360, 360), (18, 18, 18), "typical"),
    ],
)
def test_the_margins_hold_only_the_bare_table(made, size, margins, name):
    asks = name == "typical"
    video = made(examples()[name], size=size, title="W" * 100, quiz=asks, verdicts=asks)
    bare, (top, bottom, side) = bare_table(size), margins
    for number in range(0, len(video.frames), 20 if size == PORTRAIT else 9):
        picture = video.picture(number)
        assert worst_patch(picture, bare) > 100
        picture[top:-bottom, side:-side] = bare[top:-bottom, side:-side]
        assert worst_patch(picture, bare) < NOISE


@pytest.mark.parametrize(
    ("won", "lost", "actions"),
    [
        ("TS 9D TH 3C 5D", "TS 9D TH 3C 9S", "stand"),
        ("TS TD 9H 7C", "TS TD 9H KC", "stand"),
        ("TS 9D 6H 8C 5D", "TS 9D 6H 8C KD", "hit"),
    ],
    ids=["a draw", "the hole card", "a bust"],
)
def test_a_win_and_a_loss_are_alike_until_the_card_turns_and_tell_nothing_until_it_lands(
    made, won, lost, actions
):
    records = [record_of(cards, actions) for cards in (won, lost)]
    one, other = (made(record, record_of("AS 9D KH 8C")) for record in records)
    frames = range(min(len(one.frames), len(other.frames)))
    turned = next(n for n in frames if worst_patch(one.picture(n), other.picture(n)) > NOISE)
    # A card lands with a sound. Before that, the two differ in nothing but the card.
    landed = round(60 * min(at for at in one.sounds() if at > turned / 60 + 0.3))
    assert turned > 120 and 20 < landed - turned < 35
    for number in range(turned, landed):
        differs = abs(one.picture(number) - other.picture(number)).max(axis=2) > 80
        rows, columns = np.nonzero(differs)
        assert not differs.any() or (np.ptp(rows) < 108 and np.ptp(columns) < 78)
    heard = [[at for at in video.sounds() if at < landed / 60] for video in (one, other)]
    assert heard[0] == pytest.approx(heard[1], abs=0.002)
    assert worst_patch(one.picture(landed + 3), other.picture(landed + 3)) > 50


def test_the_sound_is_in_step_through_quizzes_and_slow_cards(made):
    record = record_of("TS 9D TH 8C", "stand")
    video, band = made(record, record, quiz=True), caption_of(record, has_quiz=True, is_run=True)
    bands = np.array([frame.to_ndarray(format="rgb24")[band].copy() for frame in video.frames])

    def appearances(shows):
        """The times at which something comes, after a second without it."""
        frames = np.flatnonzero(shows)
        return frames[np.diff(frames, prepend=-999) > 60] / 60

    red, green, blue = bands.transpose(3, 0, 1, 2)
    is_gold, middle = (red > 200) & (green > 160) & (blue < 140), np.s_[:, 21:45, 76:128]
    callouts = appearances(is_gold[middle].mean((1, 2)) > 0.3)
    plates = appearances((green < 50).mean((1, 2)) > 0.3)  # Of each quiz and each result.
    ring = np.s_[:, 3:33, -36:-4]
    gold = ((red > 180) & (blue < 150))[ring].sum((1, 2))
    ticks = [
        at for at in (np.flatnonzero(np.diff(gold) > 60) + 1) / 60 if at - 1.9 < plates[2] < at
    ]
    assert (len(callouts), len(plates), len(ticks)) == (2, 4, 1)
    for seen in (*callouts, *plates, *ticks):
        assert (
            -0.005 < min(seen - video.sounds(), key=abs) < 2.5 / 60
        )  # A plate takes a frame to grow.
    assert video.seconds == pytest.approx(len(video.frames) / 60, abs=0.05)


@pytest.mark.parametrize("name", examples())
def test_it_opens_on_cards_and_moves_at_once(name):
    record = examples()[name]
    first = drawn(record, 0)
    assert (first.min(axis=2) > 230).mean() > 0.03
    assert worst_patch(first, drawn(record, 400)) > 50


def test_a_greater_win_has_more_sparks_and_a_greater_loss_shakes_harder():
    def stir(cards, action, after_ms):
        """How many pixels differ from the result at rest."""
        record = record_of(cards, action)
        held = Storyboard(record, VideoOptions()).beats[-1].hold_ms
        return (abs(drawn(record, after_ms - held) - drawn(record, -1)).max(axis=2) > 40).sum()

    push, won = stir("TS TD TH TC", "stand", 600), stir("TS 9D TH 8C", "stand", 600)
    assert 0 == push < won < 0.6 * stir("5S 9D 6H 8C TD", "double", 600)
    assert 0 < stir("TS 9D 7H TC", "stand", 30) < stir("5S 9D 6H TC 2D", "double", 30)


def test_a_run_shows_its_total_once_each_round_has_ended(made):
    won, lost = record_of("TS 9D TH 8C", "stand"), record_of("5S TD 6H TC 2D", "double")
    video, total = made(won, lost), part(clip_frame(SMALL, "", is_run=True, has_quiz=False).total)

    def shows(number, record, ms, run):
        return worst_patch(video.picture(number)[total], drawn(record, ms, run=run)[total]) < NOISE

    assert shows(0, won, 0, Run(1, 2)) and not shows(0, won, -1, Run(1, 2))
    assert shows(-1, lost, -1, Run(2, 2, Fraction(100)))
    assert not shows(-1, lost, -1, Run(2, 2, Fraction(0)))


@pytest.mark.parametrize("seed", range(6))
def test_a_frame_is_the_same_whichever_came_before_it(seed):
    record, options = any_record(seed), VideoOptions(size=SMALL, quiz=True, title="Again")
    clip = ClipRound(record, GREEN, options, Run(2, 3), advice_on(record))
    played = ClipPainter(QSize(*SMALL))
    for number, ms in enumerate(np.linspace(0, clip.storyboard.ms - 1, 300)):
        clip.paint(played, ms)
        if number % 50 == 49:
            clip.paint(fresh := ClipPainter(QSize(*SMALL)), ms)
            assert worst_patch(*(pixels(QPixmap.fromImage(p.image)) for p in (played, fresh))) < 1


def test_layers_that_only_change_their_order_are_painted_again():
    frame, theme = clip_frame(SMALL, "", is_run=False, has_quiz=False), theme_named(GREEN)
    layers = [Layer(card_picture(card, 200), 500, 800) for card in (None, Card("A", "S"))]
    (painter := ClipPainter(QSize(*SMALL))).show(frame, theme, layers)
    assert painter.show(frame, theme, layers[::-1]).patches
    assert not painter.show(frame, theme, layers[::-1]).patches


@pytest.mark.parametrize("theme", [GREEN, ThemeName.SAPPHIRE, ThemeName.NEON])
def test_a_gif_is_silent_loops_keeps_time_and_does_not_band_the_felt(made, theme):
    record = examples()["blackjack"]
    gif = made(record, theme=theme, size=(360, 640), is_gif=True)
    length = ClipRound(record, theme, VideoOptions(), Run()).storyboard.ms / 1000
    assert gif.codecs == ["gif"] and gif.seconds == pytest.approx(length, abs=0.05)
    assert b"NETSCAPE2.0\x03\x01\x00\x00" in gif.path.read_bytes()[:1000]
    true = drawn(record, -1, theme, size=(360, 640))
    # A band's edge is a step in the error from one patch to the next. Undithered, it is 1.3.
    errors = (gif.picture() - true)[:80].reshape(20, 4, 90, 4, 3).mean(axis=(1, 3)) @ BRIGHTNESS
    assert abs(np.diff(errors)).max() < 1 and worst_patch(gif.picture(), true) < NOISE


@pytest.mark.parametrize(
    "title", ["Hi", "W" * 100, "word " * 20, "牌" * 100, "ضربة حظ " * 12, "Ǻgypt " * 16, "<b>&amp;"]
)
@pytest.mark.parametrize("size", [PORTRAIT, (1920, 1080)])
def test_a_title_fits_its_place(title, size):
    place = clip_frame(size, title, is_run=True, has_quiz=False).title
    roomy = Picture(paint_title, (title, *place[2:]), place.width + 200, place.height + 200)
    rows, columns = np.nonzero(pixels(roomy.rendered(1)).max(axis=2) > 100)
    assert 40 < np.ptp(rows) < place.height and 40 < np.ptp(columns) < place.width


def test_a_title_is_plain_text():
    record = examples()["bust"]
    assert worst_patch(drawn(record, 0, title="<b>Hi</b>"), drawn(record, 0, title="Hi")) > 50
    assert worst_patch(drawn(record, 0, title="A&B"), drawn(record, 0, title="AB")) > 50
