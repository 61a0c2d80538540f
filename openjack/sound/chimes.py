"""The tunes of a round's result, all in C so that any two agree when they overlap."""

from openjack.sound.waves import Wave, mix, ring

# MIDI note numbers.
C4, E_FLAT4, G4, C5, D5, E5, G5, C6, E6, G6 = 60, 63, 67, 72, 74, 76, 79, 84, 88, 91

# Each partial's multiple of the note's pitch, its gain, and its share of the note's decay.
_Timbre = tuple[tuple[float, float, float], ...]
_MARIMBA: _Timbre = ((1, 1, 1), (2, 0.1, 0.6), (3.98, 0.2, 0.25), (9.2, 0.03, 0.08))
# The slightly sharp twin beats against the note, as the two halves of a real bell do.
_BELL: _Timbre = (
    (1, 1, 1),
    (1.004, 0.25, 0.9),
    (2, 0.26, 0.55),
    (3.01, 0.1, 0.3),
    (5.4, 0.04, 0.1),
)


def win() -> Wave:
    """A rising major chord."""
    return mix(
        [
            (0.0, 0.5, _note(_MARIMBA, C4, decay=0.14)),
            (0.0, 0.7, _note(_BELL, C5, decay=0.11)),
            (0.085, 0.75, _note(_BELL, E5, decay=0.12)),
            (0.17, 0.95, _note(_BELL, G5, decay=0.17)),
        ]
    )


def blackjack() -> Wave:
    """The win's chord carried up to the octave, and struck again in full with a sparkle on top."""
    return mix(
        [
            (0.0, 0.5, _note(_MARIMBA, C4, decay=0.12)),
            (0.0, 0.65, _note(_BELL, C5, decay=0.1)),
            (0.075, 0.7, _note(_BELL, E5, decay=0.1)),
            (0.15, 0.75, _note(_BELL, G5, decay=0.1)),
            (0.27, 0.55, _note(_MARIMBA, C4, decay=0.22)),
            (0.275, 0.35, _note(_MARIMBA, G4, decay=0.22)),
            (0.28, 0.4, _note(_MARIMBA, E5, decay=0.22)),
            (0.27, 0.8, _note(_BELL, C6, decay=0.25)),
            (0.4, 0.3, _note(_BELL, E6, decay=0.18)),
            (0.5, 0.22, _note(_BELL, G6, decay=0.18)),
        ]
    )


def push() -> Wave:
    """One note twice: neither up nor down."""
    note = _note(_MARIMBA, D5, decay=0.07)
    return mix([(0, 1, note), (0.13, 0.8, note)])


def loss() -> Wave:
    """A falling minor third, played with a soft mallet."""
    return mix(
        [
            (0.0, 1.0, _note(_MARIMBA, E_FLAT4, decay=0.08, attack=0.009)),
            (0.16, 0.95, _note(_MARIMBA, C4, decay=0.12, attack=0.009)),
        ]
    )


def _note(timbre: _Timbre, midi_note: int, decay: float, attack: float = 0.003) -> Wave:
    hertz = 440 * 2 ** ((midi_note - 69) / 12)
    return mix(
        (0, gain, ring(hertz * multiple, decay * share, attack)) for multiple, gain, share in timbre
    )
