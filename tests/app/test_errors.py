"""Errors that nothing expected."""

import sys
from contextlib import contextmanager

import pytest

from openjack.app.errors import ErrorHandler

pytestmark = pytest.mark.qt_no_exception_capture


@contextmanager
def failing(rig, log, monkeypatch, target):
    """Wired as a launch wires it."""

    def fail(*_):
        raise RuntimeError("a slip of the pen")

    errors = ErrorHandler(log)
    errors.happened.connect(rig.app.recover)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", errors.catch)
        patch.setattr(target, fail)
        yield
    rig.breathe()


def test_a_kiosk_logs_it_and_demonstrates_again(start, tmp_path, monkeypatch):
    rig, log = start("--kiosk"), tmp_path / "errors.log"
    rig.key("A")
    with failing(rig, log, monkeypatch, "openjack.model.round.Dealer.deal"):
        rig.key("Return")
    assert "RuntimeError: a slip of the pen" in log.read_text(encoding="utf-8")
    assert rig.demonstrating and not rig.stage.notice.isVisible()
    rig.press("A", "Return")
    assert rig.game.round


@pytest.mark.parametrize(
    ("target", "cards"),
    [("openjack.model.round.Dealer.play", 2), ("openjack.scene.table_view.TableView.add", 3)],
)
def test_elsewhere_there_is_a_notice_and_the_game_is_as_last_saved(
    table, start, tmp_path, monkeypatch, target, cards
):
    rig, log = table("2S 7D 3H KC 4S"), tmp_path / "errors.log"
    rig.press("Return")
    with failing(rig, log, monkeypatch, target):
        rig.window.commanded.emit(rig.director.state.legal[0])
    assert "your game is safe" in rig.heard[-1] and len(rig.director.state.hands[0].cards) == cards
    rig.press("S")
    rig.close()
    assert start().game.bankroll == 900


def test_the_log_is_bounded(qtbot, tmp_path):
    errors = ErrorHandler(tmp_path / "errors.log")
    for number in range(300):
        errors.catch(ValueError, ValueError(f"{'x' * 10_000} number {number}"), None)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 512 * 1024
    assert "number 299" in (tmp_path / "errors.log").read_text(encoding="utf-8")


def test_a_log_that_cannot_be_written_does_not_stop_recovery(qtbot, tmp_path):
    (tmp_path / "file").touch()
    errors = ErrorHandler(tmp_path / "file" / "errors.log")
    with qtbot.waitSignal(errors.happened):
        errors.catch(ValueError, ValueError(), None)
