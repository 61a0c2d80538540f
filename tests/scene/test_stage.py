from openjack.scene.props import Kind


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
