"""Makes the README's GIF. Run it with the local environment's Python."""

from pathlib import Path

from openjack.app.application import Application
from openjack.app.process import use_no_display
from openjack.model import Action
from openjack.model.recorded_game import RecordedGame
from openjack.recording.export import write_video
from openjack.session.tables import ThemeName
from openjack.session.video import VideoOptions

GIF = Path(__file__).resolve().parents[1] / "docs" / "clip.gif"
CARDS = "6S 6D 5H KC QH 9S"
MOVES = (Action.DEAL, Action.DOUBLE)

if __name__ == "__main__":
    use_no_display()
    qt = Application()
    game = RecordedGame(seed=1, cards=CARDS)
    for move in MOVES:
        game.act(move)
    assert game.record
    options = VideoOptions(size=(640, 360), is_gif=True, verdicts=True)
    write_video(GIF, [(game.record, ThemeName.EMERALD)], 1, options)
