"""Plays each event's sound as it lands, at the volume that the player chose."""

from PySide6.QtCore import QObject, QTimer, Signal

from openjack.model.events import Event
from openjack.model.table_state import TableState
from openjack.session.settings import Settings
from openjack.sound.cues import Sound, sound_of
from openjack.sound.player import SoundPlayer


class SoundBoard(QObject):
    """Turns events into sounds, and follows the settings for sound and volume."""

    cued = Signal(object)  # Sound, whether or not it can be heard.

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self.player = SoundPlayer(self)
        self.muted = False
        self._volume = settings.volume
        self._sounded: set[Sound] = set()
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        self.player.set_volume(settings.sound * settings.volume / 100)
        if settings.volume != self._volume:
            self._volume = settings.volume
            self._play(Sound.CHIPS)

    def hear(self, event: Event, state: TableState) -> None:
        """Plays an event's sound. Cards that land at once make one, since their sum would clip."""
        sound = sound_of(event, state)
        if sound is None or sound in self._sounded:
            return
        if not self._sounded:
            QTimer.singleShot(0, self, self._sounded.clear)
        self._sounded.add(sound)
        self._play(sound)
        self.cued.emit(sound)

    def _play(self, sound: Sound) -> None:
        if not self.muted:
            self.player.play(sound)
