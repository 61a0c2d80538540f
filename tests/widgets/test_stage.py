import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from openjack.scene.pictures import qrect
from openjack.scene.placement import Kind
from openjack.session.settings import Coaching


def test_the_bankroll_counts_up_only_for_winnings(table):
    rig = table("TS TD 6H KC TS 9D TH 9C", surrender=True)
    for key, counts in (("R", False), ("S", True)):
        rig.press("Return")
        rig.key(key)
        assert any(rig.stage.title.property("count") < 1 for _ in rig.frames()) is counts
        rig.rest()


@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (390, 844), (360, 480)])
def test_the_coach_is_large_on_the_felt_and_covers_no_card(table, size):
    rig = table("TS TD 6H KC", size=size, coach=Coaching.ALWAYS, count=True)
    rig.press("Return")
    rig.think()
    coach, status = rig.stage.coach, rig.stage.status
    assert (
        coach.isVisible()
        and status.text() == "Best play: Hit. " + coach.words.reason.split(". ")[0]
    )
    assert "Buttons show average chips" in status.shown[0] + coach.words.reason
    assert coach.height() > status.height()
    cards = [s.placement.place for s in rig.stage.table.sprites.values() if s.kind is Kind.CARD]
    for widget in (coach, status.count):
        assert not any(widget.geometry().intersects(qrect(card)) for card in cards)
    assert rig.stage.rect().adjusted(8, 0, -8, 0).contains(status.count.geometry())
    rig.press("S")
    rig.settings.change("coach", Coaching.AFTER_MISTAKES)
    rig.game.set_next_shoe(1, "TS TD 6H KC")
    rig.press("Return", "S")
    rig.think()
    assert coach.isVisible() and not coach.geometry().intersects(status.count.geometry())


def test_while_cards_move_the_buttons_keep_their_words(table, monkeypatch):
    rig, written = table("TS 9D 2H 9C 3S"), []
    rig.press("Return")
    rig.key("H")
    monkeypatch.setattr("openjack.widgets.button.write", lambda *a, **_: written.append(a[2]))
    rig.stage.bar.grab()
    assert rig.director.busy and {"Hit", "Stand"} <= set(written)


def test_while_a_pair_parts_neither_its_total_nor_the_prompt_remains(table):
    rig = table("8S 6D 8H TC 8D")
    rig.press("Return")
    rig.key("P")
    rig.director.advance(200)
    assert rig.stage.status.text() == ""
    assert rig.stage.table.sprites[Kind.BADGE, 0].opacity() == 0
    rig.rest()
    assert rig.stage.table.sprites[Kind.BADGE, 0].opacity() == 1


@pytest.mark.parametrize("size", [(1362, 234), (250, 700), (300, 200), (1, 1)])
def test_a_window_that_is_forced_below_its_least_size_crops_nothing(table, size):
    rig = table("8S TD 8H 7C")
    rig.press("Return")
    # As a tiling window manager does.
    rig.resize(*size)
    assert rig.window.size().toTuple() == size
    shown = [button for button in rig.stage.bar.buttons.values() if button.isVisible()]
    rig.press("Escape")
    shown += rig.screen.rows
    assert not rig.window.grab().isNull()
    if min(size) > 1:
        assert all(button.visibleRegion().boundingRect() == button.rect() for button in shown[:4])
        assert rig.window.rect().contains(rig.screen.body.geometry())


def test_the_reason_for_a_refusal_gives_way_when_the_next_card_lands(table):
    rig = table("TS 9D TH 9C")
    rig.press("Return", "S")
    rig.engine.sessions.start_replay(rig.store.rounds(1, 1)[0])
    while not rig.director.busy:
        rig.director.advance(100)
    for _ in range(2):
        rig.key("H")
        assert rig.stage.status.text().startswith("This is a replay")
        rig.director.advance(300)
        assert rig.stage.status.text() == "Replay of round 1"


@pytest.mark.parametrize("size", [(390, 844), (640, 360), (360, 480), (1280, 720), (1920, 1080)])
def test_the_marks_cover_no_part_of_the_bankroll(start, size):
    stage = start("--seed", "3", size=size, casino=True).stage
    title, top = QImage(stage.title.size(), QImage.Format.Format_RGB32), stage.marks.y()
    title.fill(0)
    stage.title.render(title, renderFlags=QWidget.RenderFlag.DrawChildren)
    # The rows with pale ink. The bankroll's comma hangs lowest.
    rows = [
        y
        for y in range(title.height())
        for x in range(title.width() // 2, title.width())
        if title.pixelColor(x, y).blue() > 150
    ]
    assert "Casino conditions" in stage.marks.text() and max(rows) < top
