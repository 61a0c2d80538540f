import pytest

from openjack.scene.placement import Kind


def test_a_reset_bankroll_is_not_left_to_the_status_line(table):
    rig = table("TS TD 6H KC")
    rig.press(*["Up"] * 18, "Return", "S")
    assert rig.stage.notice.isVisible()
    assert "reset to 1,000" in rig.stage.notice.text()
    assert sum("reset" in said for said in rig.heard) == 1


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
