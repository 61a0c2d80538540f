"""A clip's export against the time that it plays for, the size of its file, and its preview."""

import random
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.exporting import export
from benchmarks.trials import verdict
from openjack.app.app import App
from openjack.coach.advice import BASIC_STRATEGY
from openjack.dialogs.video import SaveVideo
from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.session.tables import TableName
from openjack.storage.store import Store
from tests.support.clips import STRIP
from tests.support.running import breathe, choose, running_app, wait_for_coach

_ROUNDS, _RUN, _MOVES = 21, 100, 200
_GIFS = "640x360", "360x640", "640x640"


def _play_round(store: Store, game: RecordedGame) -> None:
    """By the chart, as most people nearly do."""
    store.save(game, game.act(Action.DEAL))
    while Action.DEAL not in game.legal_actions:
        store.save(game, game.act(BASIC_STRATEGY.choose(game.table())))


def _exports(root: Path) -> bool:
    folders = [root / str(seed) for seed in range(_ROUNDS)]
    for seed, folder in enumerate(folders):
        folder.mkdir()
        with closing(Store(folder / "game.sqlite3")) as store:
            store.begin_game(game := RecordedGame(Rules(), seed=seed))
            _play_round(store, game)

    def each(name: str, size: str) -> list[dict[str, float]]:
        return [export(folder, name, "--style", "clip", "--size", size) for folder in folders]

    export(folders[0], "warm.gif", "--style", "clip")  # It writes the bytecode.
    clips = each("clip.mp4", "1080x1920")
    speeds = [clip["plays for ms"] / clip["ms"] for clip in clips]
    print(f"the median round plays for {median(c['plays for ms'] for c in clips) / 1000:.1f} s")
    found = (
        f"1080x1920 at {median(speeds):.2f}x its playing speed, and the least {min(speeds):.2f}x"
    )
    met = [verdict(found, "at least 2x", min(speeds) >= 2), _is_small("MP4", clips, 4)]
    return all(met + [_is_small(f"{size} GIF", each("clip.gif", size), 3) for size in _GIFS])


def _is_small(name: str, clips: list[dict[str, float]], most: int) -> bool:
    sizes = [clip["file MB"] for clip in clips]
    found = f"{name}: median {median(sizes):.2f} MB, largest {max(sizes):.2f} MB"
    return verdict(found, f"a median under {most} MB", median(sizes) < most)


def _jumps(app: App, screen: SaveVideo, name: str) -> bool:
    """Each lasts until the frame is painted, with whatever the solver has to say of it."""
    slider, chance, times = screen.preview.slider, random.Random(name), []
    for _ in range(_MOVES):
        began = time.perf_counter()
        slider.setValue(chance.randrange(slider.maximum()))
        wait_for_coach(app)
        screen.preview.repaint()
        times.append(1000 * (time.perf_counter() - began))
    found = f"preview, {name}: median {median(times):.0f} ms, longest {max(times):.0f} ms"
    return verdict(found, "within 100 ms", max(times) < 100)


def _preview() -> bool:
    with running_app(size=(1920, 1080), table=TableName.STRIP) as app:
        store, game = app.sessions.play.store, RecordedGame(STRIP, bankroll=10**6, seed=1)
        game.chooser = BASIC_STRATEGY.choose
        game.change_table(STRIP, 4)
        game.set_bets([100, 100, 100])
        store.begin_game(game)
        for _ in range(_RUN):
            _play_round(store, game)
        app.history.save_video(1)
        screen = app.screens.top
        assert isinstance(screen, SaveVideo)
        choose(app, *["Last round"] * (_RUN - 1))
        met = [_jumps(app, screen, "seven seats")]
        choose(app, "Quiz", "Chart")
        met.append(_jumps(app, screen, "with quiz and verdicts"))
        choose(app, "Style")
        breathe()
        return all([*met, _jumps(app, screen, "in the table's style")])


def main() -> bool:
    with TemporaryDirectory() as root:
        return all([_exports(Path(root)), _preview()])


if __name__ == "__main__":
    sys.exit(not main())
