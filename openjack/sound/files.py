"""The sounds as WAV files, since QSoundEffect plays only from a URL."""

import wave
from pathlib import Path

from openjack.sound.names import Sound
from openjack.sound.synthesis import SAMPLE_RATE, samples

_FULL_SCALE = 2**15 - 1


def write_wav(sound: Sound, folder: Path) -> Path:
    path = folder / f"{sound}.wav"
    with path.open("wb") as file, wave.open(file, "wb") as wav:
        wav.setnchannels(1)
        wav.setsampwidth(2)
        wav.setframerate(SAMPLE_RATE)
        wav.writeframes((samples(sound) * _FULL_SCALE).round().astype("int16").tobytes())
    return path
