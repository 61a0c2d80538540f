"""Learn and the counting course, in the real window."""

import re

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtTest import QTest

from openjack.coach.strategy import Situation, situation_of
from openjack.dialogs.summaries import ShoeReport
from openjack.model import Action
from openjack.scene.placement import Kind
from openjack.session.settings import Pace
from openjack.text.keys import ACTION_KEYS
from openjack.training.lesson import LESSON
from openjack.training.progress import Result
from openjack.widgets import cards_picture
from openjack.widgets.button import Button
from openjack.widgets.chart_lines import Legend, RowLine
from tests.support.running import walk_away


def follow(rig, *rows):
    for row in rows:
        rig.button(row).click()
        rig.think()


def type_in(rig, text):
    """As an input method would, since a keyboard has no key for some signs."""
    field = rig.screen.field
    field.setText(text)
    rig.press("Return")


def to_the_question(rig):
    while "Count on from" in rig.screen.prompt.text():
        rig.press("Return")


def answer(rig):
    to_the_question(rig)
    reply = rig.screen.question.answer
    if isinstance(reply, Action):
        rig.press(ACTION_KEYS[reply])
    else:
        type_in(rig, f"{reply:g}")


def finish(rig):
    screen = rig.screen
    while rig.screen is screen:
        answer(rig)


def test_the_first_lesson_is_offered_once_and_leads_to_a_game(start):
    rig = start()
    rig.tap("First lesson")
    assert rig.screen is None and rig.heard[-1].startswith("Press Deal. Get closer to 21")
    rig.press("Return")
    assert "You have King of spades" in rig.heard[-1] and "Press Stand. A King" in rig.heard[-1]
    rig.press(*[ACTION_KEYS.get(m, "Return") for h in LESSON for m in (Action.DEAL, *h.moves)][1:])
    rig.tap("Finish")
    assert rig.screen.heading == "Lesson complete"
    rig.press("Return")
    assert rig.screen is None and rig.stage.title.text() == "Bankroll 1,000. Bet 100."
    rig.press("Escape")
    follow(rig, "Learn")
    assert rig.screen.selected_row.text() == "Next: Drill" and rig.button("First").ticked


@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (390, 844), (360, 480)])
def test_all_of_the_lessons_words_can_be_read_and_cover_no_card(start, size):
    rig = start(size=size)
    follow(rig, "First lesson")
    for key in [ACTION_KEYS.get(m, "Return") for h in LESSON for m in (Action.DEAL, *h.moves)]:
        rig.press(key)
        coach, sprites = rig.stage.coach, rig.stage.table.sprites.values()
        cards = [sprite.placement.place for sprite in sprites if sprite.kind is Kind.CARD]
        assert coach.isVisible() and coach.words.reason
        assert not any(
            coach.geometry().contains(QPoint(*map(round, card.centre))) for card in cards
        )


@pytest.mark.parametrize(("system", "steps"), [("hi-lo", 8), ("ko", 7), ("halves", 8)])
def test_enter_and_the_right_answers_lead_through_the_whole_course(start, system, steps):
    rig = start(system=system, card_speed=0, decks=2)
    follow(rig, "Learn", "Card values")
    for _ in range(steps):
        rig.think()
        rig.press("Return")
        finish(rig)
        assert "Perfect" in rig.heard[-1]
        rig.press("Return")
    assert rig.screen.heading == "Casino conditions"
    rig.close()
    rig = start()
    follow(rig, "Learn")
    assert sum(row.ticked for row in rig.screen.rows) == steps
    assert rig.button("Count in pairs").detail.startswith("Best: 100%")
    assert rig.screen.selected_row.text() == "Next: Casino conditions"


def test_a_correction_stays_until_the_right_choice_is_made(start):
    rig = start()
    follow(rig, "Learn", "Card values", "Start")
    question = rig.screen.question
    right, wrong = f"{question.answer:g}", "0" if question.answer else "-1"
    QTest.keyClicks(rig.screen.field, wrong)
    rig.press("Return", "Return", "Return")
    assert rig.screen.question is question and "Choose it to go on" in rig.screen.prompt.text()
    type_in(rig, right)
    finish(rig)
    assert "Right: 19 of 20" in rig.heard[-1] and " counts " in rig.heard[-1]


def test_a_count_can_be_given_by_touch_alone_and_a_wrong_one_stepped_through(start):
    rig = start(card_speed=0, size=(390, 844))
    follow(rig, "Learn", "Count in pairs", "Start")
    for _ in range(7):
        rig.tap("Next", quick=True)
    for key in ("2", "1", "Delete", "0", "−", "Answer"):
        rig.tap(key)
    question = rig.screen.question
    assert rig.screen.exercise.replies == [-20] and rig.heard[-1].startswith("Not −20. The running")
    rig.tap("Card by card")
    rig.press(*["Right"] * 15)
    assert rig.heard[-1].startswith("Card 12 of 12. Count before")
    assert rig.heard[-1].endswith(
        f"Count after: {question.answer:+g}.".replace("-", "−").replace("+0", "0")
    )
    rig.tap("Back")
    rig.tap("Continue")
    assert rig.screen.question.given == question.answer and rig.screen.question is not question


def test_an_answer_is_taken_whole_and_may_be_typed_while_the_last_cards_show(start):
    rig = start(card_speed=0)
    for row, presses in (("Bet by", []), ("Count whole", ["Return"])):
        follow(rig, "Learn", row, "Start")
        rig.press(*presses, "1", "0", "0", "Return")
        assert rig.screen.exercise.replies == [100]
        rig.press("Escape", "Escape", "Escape")


def test_what_is_no_number_is_refused_and_is_no_answer(start):
    rig = start()
    follow(rig, "Learn", "True count", "Start")
    type_in(rig, "three")
    assert rig.heard[-1].startswith("Type a number") and not rig.screen.exercise.replies


@pytest.mark.parametrize(("speed", "row", "ms"), [(4, "Count a deck", 250), (1, "Count in", 2000)])
def test_each_tick_of_a_timed_drill_paints_the_next_cards(start, speed, row, ms):
    rig, painted = start(card_speed=speed), []
    follow(rig, "Learn", row, "Start")
    screen = rig.screen
    (timer,) = (child for child in screen.children() if isinstance(child, QTimer))
    screen.picture.painted.connect(lambda: painted.extend(screen.picture.exhibits[0].cards))
    for _ in screen.question.flashes:
        assert timer.isActive()
        timer.timeout.emit()
        assert timer.interval() == ms
    assert tuple(painted) == screen.question.counted
    # As when the window is minimised, and then restored.
    screen.hide()
    assert not timer.isActive()
    screen.show()
    assert timer.isActive()
    screen.field.setFocus()
    rig.press("Escape")
    assert rig.screen is not screen


def test_the_ramp_is_edited_and_kept(start):
    rig = start()
    follow(rig, "Learn", "Bet by", "Edit the ramp")
    rig.press("Down", "Right", "Right", "Escape")
    assert "+1: 3 units" in rig.screen.words
    rig.close()
    assert start().settings.current.ramp == (1, 3, 2, 4, 6, 8)


def test_a_step_of_the_ramp_does_not_leap_from_its_least_to_its_most(start):
    rig = start(ramp=(1, 500, 2, 4, 6, 8))
    follow(rig, "Learn", "Bet by", "Edit the ramp")
    rig.press("Left", "Down", "Right")
    assert rig.settings.current.ramp == (1, 500, 2, 4, 6, 8)


@pytest.mark.parametrize("decks", [6, 8])
def test_the_tray_is_large_enough_to_read_in_a_low_window(start, decks):
    rig = start(size=(640, 360), decks=decks)
    follow(rig, "Learn", "Read the tray", "Start")
    assert rig.screen.picture.height() >= 200
    for button in rig.screen.findChildren(Button):
        assert not button.isVisible() or button.visibleRegion().boundingRect() == button.rect()


@pytest.mark.parametrize("size", [(640, 360), (390, 844), (360, 480)])
def test_a_pictures_captions_stay_within_it(start, size, monkeypatch):
    rig, places = start(size=size), []
    follow(rig, "Learn", "True count", "Start")
    monkeypatch.setattr(cards_picture, "write", lambda _, place, *a, **k: places.append(place))
    rig.screen.picture.grab()
    assert places and all(0 <= p.left() < p.right() <= rig.screen.picture.width() for p in places)


def cell_at(rig, label, column):
    line = next(
        line
        for line in rig.screen.findChildren(RowLine)
        if line.label == label and line.isVisible()
    )
    return line.cells[column], line.mapTo(
        rig.window, QPoint(round(line.width() * (2.4 + column) / 11.9), 9)
    )


@pytest.mark.parametrize("way", ["keys", "touch"])
def test_a_cell_opens_its_values_and_reason_and_can_be_drilled(start, way, qtbot):
    rig = start()
    follow(rig, "Strategy")
    if way == "keys":
        rig.press(*["Down"] * 10, *["Right"] * 4)
        assert rig.heard[-1] == "Hard 16 against 6: Stand."
        rig.press("Return")
    else:
        rig.tap_at(cell_at(rig, "16", 4)[1])
    qtbot.waitUntil(lambda: rig.screen.heading == "Hard 16 against 6")
    rig.think()
    assert "The dealer busts 42%" in rig.heard[-1] and "Stand: −15." in rig.heard[-1]
    follow(rig, "Drill this")
    rig.rest()
    assert situation_of(rig.director.state) == Situation("hard", 16, 6)
    rig.press("H", "Escape", "Escape")
    follow(rig, "Mastery")
    legends = " ".join(legend.text() for legend in rig.screen.findChildren(Legend))
    assert "Split" in legends and "Not yet met" in legends
    assert cell_at(rig, "16", 4)[0].spoken.endswith("Missed last time.")


def test_the_chart_shows_the_index_plays_being_learned(start):
    rig = start(index_plays=12)
    follow(rig, "Strategy")
    rig.click("Index plays")
    assert rig.screen.bar.isVisible()
    rig.think()
    shown = {
        label: cell_at(rig, label, column)[0].departure
        for label, column in (("16", 8), ("12", 2), ("8", 4), ("14", 8))
    }
    assert (
        shown == {"16": "S≥0", "12": "H<0", "8": "D≥2", "14": ""} and not rig.screen.bar.isVisible()
    )


def test_the_chart_names_every_rule_and_saves_as_one_page(start, documents):
    rig = start(charlie=5, early_surrender="all", index_plays=50)
    follow(rig, "Strategy")
    rules = rig.screen.summary.text().split("  ·  ")
    assert len(rules) == 13 and {"Double on any two cards", "No late surrender"} < set(rules)
    follow(rig, "Index plays", "Save PDF")
    (path,) = documents.iterdir()
    assert rig.message == f"The card is saved as {path}"
    assert (
        path.read_bytes().startswith(b"%PDF")
        and len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 1
    )


def test_a_card_that_cannot_be_saved_says_why(start, documents):
    documents.touch()
    rig = start()
    follow(rig, "Strategy", "Save PDF")
    assert rig.message.startswith("Nothing was saved: ")


def to_a_count_check(rig):
    while not rig.screen:
        legal = rig.director.state.legal
        rig.press("S" if Action.STAND in legal else "N" if Action.DECLINE in legal else "Return")


def test_casino_conditions_hide_totals_and_cards_left_through_a_split(table):
    rig = table("8S 6D 8H TC 3S 2H", casino=True, count=True)
    rig.press("Return", "P")
    sprites = rig.stage.table.sprites
    assert not [key for key in sprites if key[0] is Kind.BADGE]
    assert sprites[Kind.CAPTION, 0].placement.picture.arguments[0] == ("",)
    assert not rig.stage.status.count.isVisible() and "3 of spades." in rig.heard[-1]


def test_a_shoe_under_casino_conditions_ends_with_its_report(start):
    rig = start("--seed", "3", decks=2, pace=Pace.FAST)
    follow(rig, "Learn", "Casino", "Play this way")
    to_a_count_check(rig)
    rounds = rig.store.last_sequence
    rig.press("Escape", "Return")
    type_in(rig, "40")
    rig.press("Return")
    assert (
        rig.screen is None and rig.store.last_sequence == rounds and not rig.director.state.deciding
    )
    asked, watch = 1, rig.play.watch
    while not rig.screen:
        to_a_count_check(rig)
        asked, rounds = asked + 1, rig.store.last_sequence
        assert ("before the shuffle" in rig.screen.prompt.text()) == rig.play.watch.has_ended
        answer(rig)
        assert rig.screen or rig.director.state.deciding or rig.store.last_sequence > rounds
    rig.think()
    report = rig.heard[-1]
    assert (
        f"Counts right: {asked - 1} of {asked}." in report
        and f" of {rounds}. Plays right" in report
    )
    assert "Round 1: you bet 100 at a count of 0, where your ramp bets 50" in report
    off_ramp = sum(not bet.is_right for bet in watch.bets)
    assert "Stand instead of Hit" in report and report.count("your ramp bets") == off_ramp > 6
    follow(rig, "Check 1: it was")
    assert rig.screen.heading == "Card by card"
    rig.press("Escape", "Escape")
    assert rig.stage.status.text() == "Count on from 0, starting with the next deal"
    rig.press("Return")
    assert rig.screen is None and len(rig.play.watch.bets) == 1


def test_a_right_count_is_told_in_the_status_line_and_covers_no_card(start):
    rig = start("--seed", "3", decks=2)
    follow(rig, "Learn", "Casino", "Play this way")
    to_a_count_check(rig)
    answer(rig)
    assert rig.stage.status.text() == "Your count is right" and not rig.stage.notice.isVisible()
    assert "Your count is right." in rig.heard[-1]
    rig.press("S" if Action.STAND in rig.director.state.legal else "Return")
    assert rig.stage.status.text() != "Your count is right"


def test_the_report_lists_a_repeated_mistake_once(table):
    rig = table("6S TD 5H 9C  7S KD 4H 9D", casino=True)
    rig.press("Return", "S", "Return", "S")
    rig.app.screens.push(ShoeReport(rig.stage, rig.app.engine.worker, rig.play.watch))
    rig.think()
    assert rig.heard[-1].count("Hard 11 against 10") == 1 and "2 times" in rig.heard[-1]


def test_progress_belongs_to_the_profile_and_goes_into_its_backup(start, tmp_path):
    rig, best = start(), {"tray": Result(9, 10, 20)}
    learner, profiles = rig.app.sessions.learner, rig.app.profiles
    learner.add_result("tray", best["tray"])
    follow(rig, "Backup", "Back up now")
    rig.work()
    first = profiles.folder.current
    profiles.switch_to(profiles.folder.add("Anna"))
    assert learner.progress.bests == {}
    profiles.delete(first)
    assert not list(tmp_path.glob("progress*"))
    rig.app.menu.reopen()
    for row in ("Backup", "Restore a", "Player 1", "Restore"):
        rig.button(row).click()
        rig.work()
    assert learner.progress.bests == best


def test_a_kiosk_keeps_no_progress_and_saves_no_card(start, tmp_path):
    rig = start("--kiosk")
    rig.press("A", "Escape", "Escape")
    rig.app.sessions.learner.finish_lesson()
    follow(rig, "Strategy")
    with pytest.raises(ValueError, match="not enough"):
        rig.button("Save PDF")
    walk_away(rig)
    assert not rig.app.sessions.learner.progress.has_had_lesson
    assert not list(tmp_path.rglob("progress*"))


def test_a_tap_on_its_left_arrow_lowers_a_step_of_the_ramp(start):
    rig = start()
    for row in ("Learn", "Casino", "Edit"):
        rig.click(row)
    top = rig.button("+5")
    rig.tap_at(rig.arrow(top, -1))
    assert rig.settings.current.ramp == (1, 1, 2, 4, 6, 7)
    rig.tap_at(rig.arrow(top, 1))
    assert rig.settings.current.ramp == (1, 1, 2, 4, 6, 8)
