"""Sound files kept ready to play on the default audio device, whichever that is."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QObject, QtMsgType, QUrl
from PySide6.QtMultimedia import QAudioDevice, QMediaDevices, QSoundEffect

from openjack.sound.cues import Sound


class Output(QObject):
    """A QSoundEffect for each sound, made again when the default device changes."""

    def __init__(self, files: Mapping[Sound, Path], parent: QObject) -> None:
        super().__init__(parent)
        self._files = files
        self._effects: dict[Sound, QSoundEffect] = {}
        self._device = QAudioDevice()
        _start_backend_quietly()
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._follow_default_device)
        self._follow_default_device()

    def play(self, sound: Sound, volume: float) -> None:
        """Plays at a volume from 0 to 1, on the scale by which the ear judges it."""
        if effect := self._effects.get(sound):
            # Loudness grows as about the 0.6th power of amplitude.
            effect.setVolume(volume ** (1 / 0.6))
            effect.play()

    def close(self) -> None:
        self._devices.audioOutputsChanged.disconnect(self._follow_default_device)
        self._drop_effects()

    def _drop_effects(self) -> None:
        for effect in self._effects.values():
            effect.stop()
            effect.deleteLater()
        self._effects.clear()

    def _follow_default_device(self) -> None:
        device = QMediaDevices.defaultAudioOutput()
        if device == self._device:
            return
        self._device = device
        self._drop_effects()
        # An effect with no device would warn, wrongly, about its file's format.
        if device.isNull():
            return
        for sound, path in self._files.items():
            self._effects[sound] = QSoundEffect(device, self)
            self._effects[sound].setSource(QUrl.fromLocalFile(path))


def _start_backend_quietly() -> None:
    # The PulseAudio backend's complaint that it has no server has no category of its own.
    uncategorized = QLoggingCategory.defaultCategory()
    was_enabled = uncategorized.isWarningEnabled()
    uncategorized.setEnabled(QtMsgType.QtWarningMsg, False)
    try:
        QMediaDevices.audioOutputs()
    finally:
        uncategorized.setEnabled(QtMsgType.QtWarningMsg, was_enabled)
