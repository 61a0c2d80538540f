import numpy as np
import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QImage

from openjack.cli.flags import UsageError, parse_flags
from openjack.recording.capture import Shot
from openjack.recording.encoder import Encoder
from openjack.recording.files import VideoFile
from tests.support.video import DecodedVideo

SIZE = QSize(64, 64)


@pytest.mark.parametrize(
    ("given", "name"), [("big win", "big win.mp4"), ("é勝.mp4", "é勝.mp4"), ("a.MP4", "a.MP4")]
)
def test_names(given, name):
    assert parse_flags(["--record", given]).record.name == name


@pytest.mark.parametrize("given", ["a.avi", "a.mp4.txt", ""])
def test_other_names_are_refused(given):
    with pytest.raises(UsageError, match="--record"):
        parse_flags(["--record", given])


def test_a_name_that_is_taken_gets_a_number(tmp_path):
    taken = [tmp_path / "a.mp4", tmp_path / "a (2).mp4"]
    for path in taken:
        path.write_text("precious")
    file = VideoFile.numbered(taken[0])
    file.finish()
    assert file.path.name == "a (3).mp4"
    assert [path.read_text() for path in taken] == ["precious"] * 2


def encode_noise(path):
    encoder, random = Encoder(VideoFile(path), SIZE), np.random.default_rng(1)
    for frame in range(40):
        image = QImage(random.bytes(64 * 64 * 4), 64, 64, QImage.Format.Format_Grayscale8).copy()
        encoder.add(Shot(SIZE, [(QPoint(), image)]), frame / 20)
    encoder.end()
    encoder.run()
    return encoder


def test_wherever_the_disk_fills_the_whole_fragments_are_kept(qapp, tmp_path, disk_of):
    whole = encode_noise(tmp_path / "whole.mp4").file.path.stat().st_size
    kept = []
    # The last few fall in the index that closes the file.
    for room in (0, 500, *range(2000, whole - 3000, whole // 12), whole - 900, whole - 1):
        path = tmp_path / f"{room}.mp4"
        with disk_of(room):
            encoder = encode_noise(path)
        assert encoder.failure == "File too large"
        assert path.exists() == encoder.file.is_playable
        kept.append(len(DecodedVideo(path).frames) if path.exists() else 0)
        assert kept[-1] >= 40 * room / whole - 12
    assert kept == sorted(kept)
