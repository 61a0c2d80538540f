"""Counting down decks at four cards a second: whether every card is painted, and for how long."""

import sys
import time
from itertools import pairwise
from statistics import median

from benchmarks.trials import show, verdict
from openjack.app.app import App
from openjack.dialogs.exercise import ExerciseScreen
from openjack.model.cards import Card
from openjack.training.course import Step
from tests.support.running import press, running_app, wait

_SPEED = 4
_DECKS = 3
_SIZES = ((1280, 720), (1920, 1080))


def count_a_deck(app: App) -> tuple[int, int, list[float]]:
    """How many cards there were, how many were not painted, and each one's milliseconds in view."""
    app.training.course.open_step(Step.SINGLES)
    press(app, "Return")
    screen = app.screens.top
    assert isinstance(screen, ExerciseScreen)
    first_paints: list[tuple[Card | None, float]] = []

    def note_paint() -> None:
        (card,) = screen.picture.exhibits[0].cards
        if not first_paints or first_paints[-1][0] != card:
            first_paints.append((card, 1000 * time.perf_counter()))

    screen.picture.painted.connect(note_paint)
    dealt = [card for question in screen.exercise.questions for card in question.counted]
    for question in screen.exercise.questions:
        while "Count on" in screen.prompt.text():
            wait(20)
        wait(20)
        screen.field.setText(str(question.answer))
        press(app, "Return")
    for _ in ("the summary", "the step"):
        press(app, "Escape")
    shown = {card: end - start for (card, start), (_, end) in pairwise(first_paints) if card}
    return len(dealt), len(set(dealt) - shown.keys()), list(shown.values())


def main() -> bool:
    dropped = 0
    for size in _SIZES:
        with running_app(size=size, card_speed=_SPEED) as app:
            cards, missed, times = zip(*(count_a_deck(app) for _ in range(_DECKS)), strict=True)
        ms = [each for deck in times for each in deck]
        figures = {"least ms": min(ms), "median ms": median(ms), "most ms": max(ms)}
        show(f"{size[0]}x{size[1]}, {sum(cards)} cards", figures)
        dropped += sum(missed)
    return verdict(f"{dropped} cards dropped", "none", not dropped)


if __name__ == "__main__":
    sys.exit(not main())
