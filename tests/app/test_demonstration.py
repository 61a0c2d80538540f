from openjack.model.events import RoundEnded
from openjack.session.settings import Pace
from tests.support.histories import fill


def watch(rig, rounds):
    """Yields at each step of the clock, until that many rounds have ended."""
    ended = []
    rig.director.landed.connect(lambda event: isinstance(event, RoundEnded) and ended.append(event))
    rig.think()
    while len(ended) < rounds:
        rig.director.advance(500)
        yield


def test_it_plays_at_a_pace_to_watch(start):
    rig = start("--demo", "--seed", "1", pace=Pace.INSTANT)
    seconds = sum(0.5 for _ in watch(rig, 15))
    assert 4 < seconds / 15 < 12


def test_it_is_silent_but_a_recording_hears_it(start, monkeypatch):
    rig, played, cued = start("--kiosk"), [], []
    monkeypatch.setattr(rig.sound.player, "play", played.append)
    rig.sound.cued.connect(cued.append)
    for _ in watch(rig, 1):
        rig.breathe()
    assert cued and not played
    rig.press("A", "Return")
    assert played


def test_its_fixed_text_moves(start):
    rig = start("--kiosk")
    invitation = rig.kiosk_view.invitation
    places = [(rig.stage.pos().toTuple(), invitation.pos().toTuple()) for _ in watch(rig, 12)]
    table, text = map(set, zip(*places, strict=True))
    assert len(table) > 8 and len(text) > 2
    rig.key("A")
    assert rig.stage.pos().isNull()


def test_it_follows_a_rotation(start):
    rig = start("--kiosk")
    for size in ((1080, 1920), (640, 360), (1920, 1080)):
        rig.resize(*size)
        assert rig.stage.rect().contains(rig.kiosk_view.invitation.geometry())
        assert rig.app.venue_view.surround.size().toTuple() == size
        assert rig.window.rect().contains(rig.stage.geometry())


def test_any_input_brings_the_menu_and_the_saved_game_as_it_was(start, tmp_path):
    path = fill(tmp_path, 5)
    stored = path.read_bytes()
    rig = start("--demo")
    list(watch(rig, 2))
    assert path.read_bytes() == stored
    rig.key("Return")
    assert rig.screen.selected_row.label == "Resume"
    assert rig.store.last_sequence == 5
