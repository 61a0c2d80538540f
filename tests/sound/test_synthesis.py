import subprocess
import sys
import wave

import numpy as np
import pytest

from openjack.sound.cues import Sound
from openjack.sound.synthesis import samples, write_wav
from openjack.sound.waves import SAMPLE_RATE

CARDS = [Sound.DEAL, Sound.FLIP]
RESULTS = [Sound.WIN, Sound.BLACKJACK, Sound.PUSH, Sound.LOSS]
every_sound = pytest.mark.parametrize("sound", Sound)


def peak(sound):
    return np.abs(samples(sound)).max()


def share_in_strongest_pitches(sound):
    """The share of the energy in the strongest hundredth of the spectrum."""
    power = np.sort(np.abs(np.fft.rfft(samples(sound))) ** 2)
    return power[-len(power) // 100 :].sum() / power.sum()


@every_sound
def test_samples_are_mono_shared_and_read_only(sound):
    assert samples(sound).dtype == np.float32
    assert samples(sound).ndim == 1
    assert samples(sound) is samples(sound)
    assert not samples(sound).flags.writeable


@every_sound
def test_a_sound_is_the_same_each_time_it_is_made(sound):
    first = samples(sound)
    samples.cache_clear()
    assert np.array_equal(samples(sound), first)


@every_sound
def test_no_sound_clicks(sound):
    heard = samples(sound)
    assert heard[0] == heard[-1] == 0
    assert np.abs(heard[:3]).max() < 0.01
    assert np.abs(heard[-48:]).max() < 0.001
    assert abs(heard.mean()) < 0.001


def test_a_result_with_chips_and_a_card_cannot_clip():
    assert max(map(peak, RESULTS)) + peak(Sound.CHIPS) + max(map(peak, CARDS)) < 1


@pytest.mark.parametrize("sound", [*CARDS, Sound.CHIPS])
def test_a_landing_is_heard_at_once(sound):
    assert np.abs(samples(sound)).argmax() / SAMPLE_RATE < 0.02


@every_sound
def test_only_results_are_notes(sound):
    share = share_in_strongest_pitches(sound)
    assert share > 0.9 if sound in RESULTS else share < 0.4


def test_blackjack_is_the_loudest_result_and_a_loss_the_quietest():
    by_energy = sorted(RESULTS, key=lambda sound: np.square(samples(sound)).sum())
    assert by_energy[-2:] == [Sound.WIN, Sound.BLACKJACK]
    assert min(RESULTS, key=peak) is Sound.LOSS


def test_a_wav_file_holds_the_samples(tmp_path):
    with wave.open(str(write_wav(Sound.CHIPS, tmp_path))) as wav:
        assert (wav.getnchannels(), wav.getframerate()) == (1, SAMPLE_RATE)
        stored = np.frombuffer(wav.readframes(wav.getnframes()), dtype=np.int16)
    assert np.allclose(stored / 2**15, samples(Sound.CHIPS), atol=1e-4)


def test_the_cues_need_no_numpy_and_the_synthesis_no_qt():
    script = """
import sys
sys.modules["PySide6"] = None
import openjack.sound.cues
assert "numpy" not in sys.modules
import openjack.sound.synthesis
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
