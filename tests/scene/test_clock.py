"""The table's clock, at rates that are given, since no screen here has one."""

import pytest

from openjack.scene.clock import Beat, FrameClock


def frames_in_a_second(rate, stalls=()):
    """The time that each frame moves on by, with a timer that wakes a little late."""
    beat, now, steps = Beat(rate, 0), 0.0, []
    while now < 1000:
        now += beat.wait_ms(now) + 0.2 + (50 if len(steps) in stalls else 0)
        steps.append(beat.take(now))
    return steps, now


@pytest.mark.parametrize("rate", [30, 59.94, 60, 75, 120, 144, 240])
def test_it_ticks_once_a_frame_by_even_steps(rate):
    steps, _ = frames_in_a_second(rate)
    assert len(steps) == pytest.approx(rate, abs=1.1)
    assert set(steps) == {1000 / rate}


@pytest.mark.parametrize("rate", [0, -1, 1, float("nan"), 100_000])
def test_a_rate_that_makes_no_sense_is_taken_for_sixty(rate):
    assert set(frames_in_a_second(rate)[0]) == {1000 / 60}


def test_a_stall_skips_frames_and_loses_no_time():
    steps, now = frames_in_a_second(144, stalls=(10, 50))
    assert len(steps) < 135 and sum(steps) == pytest.approx(now, abs=7)


def test_the_clock_asks_the_rate_at_each_start_and_is_silent_once_stopped(qtbot, qapp):
    rates, steps = [50, 200], []
    clock = FrameClock(qapp, steps.append, lambda: rates[0])
    for period in (20, 5):
        clock.start()
        qtbot.waitUntil(lambda: len(steps) > 3)
        clock.stop()
        assert {step % period for step in steps} == {0}
        del steps[:], rates[0]
    qtbot.wait(30)
    assert steps == []


def test_the_director_takes_the_rate_of_the_screen_that_the_table_is_on(table, qtbot, monkeypatch):
    rig, steps = table("TS 9D TH 9C"), []
    screen = type("Screen", (), {"refreshRate": lambda self: 40})()
    monkeypatch.setattr(rig.stage.table, "screen", lambda: screen)
    monkeypatch.setattr(rig.director, "_move", steps.append)
    rig.director.stepped = False
    rig.key("Return")
    qtbot.waitUntil(lambda: len(steps) > 3)
    monkeypatch.undo()
    assert {step % 25 for step in steps} == {0}
