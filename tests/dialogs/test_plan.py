"""Plan, in the real window."""

import math
import re
import threading

import pytest

from openjack.coach import simulate
from openjack.coach.counting import SYSTEMS
from openjack.coach.simulator import estimates
from openjack.model.rules import legal_bet
from openjack.session import planner
from openjack.session.settings import PlanNumbers
from openjack.training.plan import bet_of
from tests.support.histories import fill
from tests.support.running import wait


@pytest.fixture
def plan(start, monkeypatch):
    """Opens Plan at Reno, whose edge is clear after few rounds, and waits for any short run."""

    def plan(rounds=1_200_000, table="reno", **options):
        monkeypatch.setattr(planner, "ROUNDS", rounds)
        rig = start(table=table, **options)
        rig.button("Plan").click()
        if rounds < 10**9:
            rig.simulate()
        return rig

    return plan


def wait_for_rounds(rig, rounds):
    wait_until(lambda: rig.screen.planner.rounds > rounds)


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        wait(20)
    pytest.fail("the run does not go on")


def step(rig, row, *keys):
    rig.button(row).setFocus()
    rig.press(*keys)


def figure(rig, name, column=0):
    (line,) = (line for line in rig.screen.figures.lines if line.name == name)
    return line.figures[column]


def number(text):
    return float(re.sub(r"[,%±]", "", text).replace("−", "-"))


def verdict(rig):
    return rig.screen.banner.verdict.text()


def running(spawned):
    return [child for child in spawned if child.poll() is None]


def test_the_figures_are_those_of_simulate_in_chips_and_hours(plan):
    rig = plan(system="zen", plan=PlanNumbers(1000, 60))
    rules = rig.settings.current.rules
    run = simulate(rules, 3_000_000, "zen", SYSTEMS["zen"].ramp(1), indices=6, seed=5)
    win, swing, edge, risk, needed, hours, n0, score = (
        number(line.figures[0].value) for line in rig.screen.figures.lines
    )
    margin = number(figure(rig, "Win an hour").doubt)
    assert margin == pytest.approx(1.96 * 300 * run.sd_per_round / math.sqrt(1.2e6), rel=0.06)
    assert win == pytest.approx(300 * run.win_per_round, abs=2 * margin)
    assert swing == pytest.approx(5 * math.sqrt(60) * run.sd_per_round, rel=0.01)
    assert edge == pytest.approx(100 * win / (300 * run.mean_bet), rel=0.02)
    assert risk == pytest.approx(100 * math.exp(-2000 * win / swing**2), abs=1)
    assert needed == pytest.approx(1000 * math.log(0.05) / math.log(risk / 100), rel=0.05)
    assert (hours, n0, score) == pytest.approx(((swing / win) ** 2, 60 * hours, 1e6 / n0), rel=0.03)
    assert verdict(rig).startswith("An edge, but too small a bankroll.")
    assert verdict(rig) in rig.heard
    step(rig, "Bankroll", *["Right"] * 8)
    assert rig.heard[-1].startswith("You have an edge.")


def test_the_ramp_bankroll_and_hours_change_figures_at_once_with_no_run(plan):
    rig = plan()
    estimate = rig.screen.planner.estimate
    for row, part in (
        ("+5", "figures"),
        ("Bankroll", "figures"),
        ("Rounds", "fan"),
        ("Trip", "fan"),
    ):
        before = getattr(rig.screen, part).text()
        step(rig, row, "Left")
        assert getattr(rig.screen, part).text() != before
        assert not rig.engine.simulator.busy
    assert rig.screen.planner.estimate is estimate
    assert rig.app.sessions.course.units == (1, 1, 2, 4, 6, 7)
    rig.close()
    assert plan().settings.current.plan == PlanNumbers(7500, 90, 15)


def test_another_table_is_a_new_run_and_changes_nothing_in_the_game(plan):
    rig = plan(rounds=200_000)
    settings, before = rig.settings.current, rig.screen.figures.text()
    step(rig, "Table", "Left")
    assert figure(rig, "Edge").value == "–"
    step(rig, "System", "Right")
    step(rig, "Index", "Left")
    rig.simulate()
    assert rig.screen.figures.text() != before
    assert rig.button("−1 or less").text() == "−1 or less: 10"
    assert rig.settings.current == settings
    for row, key in (("Table", "Right"), ("System", "Left"), ("Index", "Right")):
        step(rig, row, key)
    assert rig.screen.figures.text() == before
    assert not rig.screen.planner.is_running


def test_it_says_plainly_that_there_is_no_edge(plan):
    rig = plan(table="party-pit")
    assert verdict(rig).startswith("You have no edge. Even perfect play loses")
    shown = [figure(rig, name).value for name in ("Risk", "Hours", "Bankroll needed", "SCORE")]
    assert shown == ["100%", "Never", "No sum will do", "0"]
    rig.click("Suggest")
    rig.think()
    assert rig.message.startswith("No ramp gives an edge")
    rig.click("Use this")
    assert rig.screen.heading == "Suggest a ramp"


def test_it_sharpens_and_can_be_cancelled_and_taken_up_again(plan, spawned):
    rig = plan(rounds=10**11)
    wait_for_rounds(rig, 0)
    rig.click("Cancel")
    rig.simulate()
    rounds, rough = rig.screen.planner.rounds, number(figure(rig, "Win an hour").doubt)
    assert "Stopped at" in verdict(rig)
    assert not running(spawned)
    rig.click("Go on")
    wait_for_rounds(rig, 2 * rounds)
    rig.click("Cancel")
    assert number(figure(rig, "Win an hour").doubt) < rough


@pytest.mark.parametrize("way", ["back", "replaced", "exit"])
def test_leaving_mid_run_leaves_nothing_running(plan, spawned, way):
    rig = plan(rounds=10**11)
    wait_for_rounds(rig, 1_200_000)
    assert running(spawned)
    if way == "exit":
        rig.close()
    else:
        rig.press("Escape") if way == "back" else rig.app.menu.reopen()
        rig.breathe()
        rig.simulate()
    assert not running(spawned)


def test_as_you_play_is_less_the_cost_of_the_profiles_mistakes(plan, tmp_path):
    rig = plan()
    assert figure(rig, "Edge", 1).value == "–"
    rig.close()
    fill(tmp_path, 30)
    rig = plan()
    wait_until(lambda: "Grading" not in rig.screen.notes.text())
    tally = rig.grader.cache.tally()
    perfect, own = (number(figure(rig, "Edge", column).value) for column in (0, 1))
    assert perfect - own == pytest.approx(100 * tally.cost_of_mistakes[0], rel=0.01)
    assert f"going by {tally.decisions} unaided decisions" in rig.screen.notes.text()
    assert verdict(rig).startswith("No edge as you play.")


@pytest.mark.parametrize(("bankroll", "is_safe"), [(300, False), (20_000, True), (10**9, True)])
def test_a_suggested_ramp_keeps_to_the_limits_the_spread_and_the_risk(plan, bankroll, is_safe):
    rig = plan(plan=PlanNumbers(bankroll), system="ko")
    rules = rig.settings.current.rules
    rig.click("Suggest")
    rig.press("Left")
    rig.think()
    assert rig.message.startswith("This wins most" if is_safe else "No ramp keeps")
    shown = rig.screen.words
    rig.click("Use this")
    bets = [bet_of(rules, units) for units in rig.settings.current.ramp]
    assert all(bet == legal_bet(rules, bet) and f": {bet}." in shown for bet in bets)
    assert bets[0] < bets[-1] <= 10 * bets[0]
    assert (bets[-1] == rules.max_bet) == (bankroll == 10**9)
    assert (rig.screen.plan().outlook.risk(bankroll) <= 0.05) == is_safe
    assert rig.button("+5").text() == f"+5 or more: {bets[-1]}"


def test_the_bankroll_is_typed_or_stepped_by_touch(plan):
    rig = plan(rounds=1000)
    step(rig, "Bankroll", "Return")
    for text in ("9", "lots", "9" * 40):
        rig.screen.field.setText(text)
        rig.press("Return")
        assert rig.screen.note.text() == "Type a whole number from 10 to 1,000,000,000."
    rig.screen.field.setText(" 12.345")
    rig.press("Return")
    row = rig.button("Bankroll: 12,345")
    for side, bankroll in ((1, 15_000), (-1, 10_000)):
        rig.tap_at(rig.arrow(row, side))
        assert rig.settings.current.plan.bankroll == bankroll


@pytest.mark.parametrize("size", [(640, 360), (360, 480)])
def test_the_keys_show_and_say_all_of_every_part(plan, size):
    rig = plan(rounds=1000, size=size)
    screen, seen = rig.screen, {}
    for _ in range(30):
        part = screen.focusWidget()
        seen[part] = part.visibleRegion() + seen.get(part, part.visibleRegion())
        rig.press("Down")
    assert set(seen) == set(screen.stops)
    assert all(region.boundingRect().height() == part.height() for part, region in seen.items())
    assert {each.text() for each in (screen.figures, screen.counts, screen.fan)} <= set(rig.heard)


def test_a_kiosk_has_no_plan(start):
    rig = start("--kiosk")
    rig.press("Return", "Escape", "Escape")
    labels = [row.label for row in rig.screen.rows]
    assert "Learn" in labels
    assert "Plan" not in labels


def test_cancel_shows_while_the_index_plays_are_awaited(plan, monkeypatch):
    held = threading.Event()
    monkeypatch.setattr(estimates, "index_column", lambda *_: held.wait(60))
    rig = plan(rounds=10**11)
    wait_until(lambda: "Without index plays" in verdict(rig))
    rig.click("Cancel")
    held.set()
    assert rig.screen.banner.button.text() == "Go on"
    assert "Stopped" in verdict(rig)


def test_a_bet_that_the_table_caps_steps_down_from_the_cap(plan):
    rig = plan(rounds=1000, ramp=(1, 1, 2, 4, 6, 200))
    step(rig, "+5 or more: 500", "Left")
    assert rig.button("+5").text() == "+5 or more: 400"


def test_a_ramp_for_another_table_is_told_on_leaving_and_that_table_is_kept(plan):
    rig = plan(rounds=1000)
    step(rig, "Table", "Left")
    rig.press("Escape")
    assert not rig.notice
    rig.click("Plan")
    assert rig.button("Table").text() == "Table: Downtown"
    step(rig, "+5 or more: 80", "Right")
    rig.press("Escape")
    assert rig.notice == "The counting course now grades this ramp. At Reno it bets 5 to 45."
    rig.settings.change("table", "london")
    rig.click("Plan")
    assert rig.button("Table").text() == "Table: London"


def test_the_keypad_stays_whole_as_the_note_over_it_changes(plan):
    rig = plan(rounds=1000)
    step(rig, "Bankroll", "Return", "0", "Return", "1")
    key = rig.button("00")
    assert key.visibleRegion().boundingRect() == key.rect()
