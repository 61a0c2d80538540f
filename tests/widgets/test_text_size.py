"""The words on the table at twice their size, in a language that is 40% longer."""

from itertools import combinations

import pytest

from openjack.scene.art.printing import printing_for
from openjack.scene.fitted_lines import fitted_lines
from openjack.scene.typeface import font, text_width
from openjack.session.settings import Coaching
from openjack.text.felt import PrintedRules
from openjack.text.table import hand_label
from tests.support.drawn_text import english_words, watching_text
from tests.support.pseudo_language import install_pseudo_language, lengthened


@pytest.mark.parametrize("size", [(640, 360), (1280, 720)])
def test_all_that_the_table_shows_and_says_is_translated_and_whole(start, monkeypatch, size):
    def check():
        rig.think()
        rig.stage.grab()

    install_pseudo_language(monkeypatch)
    flags = "--cards", "8S AD 8H 7C 3D TH 9C", "--table", "Las Vegas Strip"
    with watching_text() as drawn:
        rig = start(*flags, size=size, text_size=200, coach=Coaching.ALWAYS, count=True)
        for key in ("Return", "Up", "Return", "Y", "P", "D", "R", "S", "T", "A", "A"):
            rig.press(key)
            check()
        rig.settings.apply(rig.settings.current.with_company(rig.settings.current.table, 4))
        for key in ("Return", "N", "S", "S", "S"):
            rig.press(key)
            check()
        rig.app.training.start_lesson()
        for key in ("Return", "H", "S"):
            rig.press(key)
            check()
    assert len({each.text for each in drawn}) > 60
    assert {each.text for each in drawn if not each.is_whole} == set()
    assert english_words(" ".join([*(each.text for each in drawn), *rig.heard])) <= {"openjack"}


@pytest.mark.parametrize(("size", "growth"), [((1280, 720), 1.3), ((640, 360), 1.1)])
def test_the_words_of_a_hint_grow_and_keep_apart(table, monkeypatch, size, growth):
    install_pseudo_language(monkeypatch)
    rig = table("AS KD 6H TC", size=size, coach=Coaching.ALWAYS)
    rig.press("Return")
    rig.think()
    stage, sizes = rig.stage, []
    badge = hand_label(rig.director.state.hands[0]).total[0]
    for percent in (100, 200):
        with watching_text() as every:
            rig.settings.change("text_size", percent)
            rig.think()
            stage.retranslate()  # Which draws every picture afresh.
            stage.grab()
        drawn = {each.text: each.pixels for each in every}
        texts = ["900", stage.marks.text(), stage.coach.words.headline, badge]
        sizes.append({text: drawn[text] for text in (*texts, stage.bar.shown[0].note)})
    usual, large = sizes
    assert all(large[text] >= growth * usual[text] for text in usual), sizes
    parts = [part.geometry() for part in (stage.title, stage.coach, stage.bar)]
    assert all(map(stage.rect().contains, [*parts, stage.marks.geometry()]))
    assert not any(one.intersects(other) for one, other in combinations(parts, 2))


def test_a_notice_stays_in_a_window_that_shrinks(table):
    rig = table("TS TD 6H KC", text_size=200)
    rig.press("Return")
    rig.stage.notice.post(lengthened("The video was saved in your Videos folder"))
    for size in ((640, 360), (360, 480)):
        rig.resize(*size)
        assert rig.stage.rect().contains(rig.stage.notice.geometry()), size


def test_a_long_status_wraps_and_then_gives_up_its_end_sooner_than_shrink_past_reading(qapp):
    first = lengthened("Your move on spot 2, hand 3 of 4")
    two = f"{first}  ·  {lengthened('Cut card: the last round of this shoe')}"
    for text, shown in ((two, two), (f"{two}  ·  {first * 3}", two)):
        lines, pixels = fitted_lines(text, 15, 10, 348, 20)
        assert len(lines) == 2 and pixels >= 9
        assert " ".join(lines).replace("·", "").split() == shown.replace("·", "").split()
        assert all(text_width(line, font(pixels)) <= 348 for line in lines)


@pytest.mark.parametrize("size", [(240, 59), (390, 97), (900, 75)])
def test_long_printed_rules_fit_their_arcs(qapp, size):
    english = "BLACKJACK PAYS 3 TO 2", "Dealer must stand on all 17s", "INSURANCE PAYS 2 TO 1"
    printing = printing_for(PrintedRules(*map(lengthened, english), ()), 0, *size)
    lengths = [line.type.length(line.text) for line in printing.lines]
    assert max(lengths) * size[1] <= size[0]
    assert lengths[0] < 4.3, "its ends would rise out of the picture"
