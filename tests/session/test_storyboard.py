"""The order, pace and words of a clip."""

import pytest

from openjack.coach import action_values
from openjack.model import Action, Rules
from openjack.model.events import RoundEnded
from openjack.session.clip.storyboard import Storyboard, advice_on, length_ms
from openjack.session.clip.topics import Answer, Callout, Question
from openjack.session.video import VideoOptions
from openjack.text.clip import caption, spoken
from openjack.text.results import Message
from tests.support.clips import any_record, record_of

NO_HOLE_CARD = Rules(hole_card="none")


def storyboard(record, **options):
    return Storyboard(record, VideoOptions(**options), advice_on(record))


def told(board):
    lines = [spoken(caption(beat.topic, beat.state)) for beat in board.beats if beat.hold_ms]
    return [line for line, last in zip(lines, ["", *lines], strict=False) if line and line != last]


@pytest.mark.parametrize(
    ("cards", "actions", "rules", "slow"),
    [
        ("AS 9D KH 8C", "", None, "KH"),
        ("TS 9D KH 8C", "stand", None, "8C"),
        ("TS 9D KH 3C 2D 5H", "stand", None, "5H"),
        ("TS TD 6H 7C KD", "hit", None, "KD"),
        ("TS TD 6H 7C 4D", "hit stand", None, "4D 7C"),
        ("5S TD 6H 7C 9D", "hit stand", None, "7C"),
        ("TS AD KH QC", "decline", None, "QC"),
        ("TS TD 6H 7C", "surrender", Rules(surrender=True), ""),
        ("TS 9D KH 8C", "stand", NO_HOLE_CARD, "8C"),
        # A blackjack is shown alike whether or not the dealer will tie it.
        ("AS TD KH AC", "", None, "KH AC"),
        ("AS TD KH 8C", "", NO_HOLE_CARD, "KH 8C"),
        ("AS TD KH AC", "", NO_HOLE_CARD, "KH AC"),
    ],
)
def test_the_deciding_card_is_slow_and_so_is_one_that_could_bust(cards, actions, rules, slow):
    beats = storyboard(record_of(cards, actions, rules)).beats
    slowest = max(beat.move_ms for beat in beats if not beat.is_slow)
    assert [str(beat.event.card) for beat in beats if beat.move_ms > 3 * slowest] == slow.split()


def test_it_tells_the_hand():
    assert told(storyboard(record_of("TS TD 3H 6C 7D 9S", "hit stand"))) == [
        "Hard 13 against 10",
        "Hard 13 against 10, Dealer checks for blackjack",
        "Hard 13 against 10",
        "Hit",
        "Hard 20 against 10",
        "Stand",
        "Dealer shows 10, You have 20",
        "Dealer hits 16, You have 20",
        "Dealer busts, You have 20",
        "You win +100, Dealer hits 16 and busts with 25",
    ]


@pytest.mark.parametrize(
    ("cards", "action", "verdict"),
    [
        ("TS 9D 6H 8C KD", "hit", "Hit, The chart agrees"),
        ("TS 9D 6H 8C", "stand", "Stand, The chart says Hit"),
        ("TS 4D 2H TC KD", "hit", "Hit, The chart says Stand, but these cards favoured Hit"),
    ],
)
def test_verdicts_are_shown_only_if_they_are_asked_for(cards, action, verdict):
    record = record_of(cards, action)
    assert verdict in told(storyboard(record, verdicts=True))
    assert "chart" not in str(told(storyboard(record)))


def test_a_quiz_counts_down_before_the_closest_decision_and_then_gives_the_values():
    # Hard 5, 12 and 16 against a ten. The last is the closest that there is.
    board = storyboard(record_of("2S TD 3H 7C 7D 4S 5H", "hit hit hit"), quiz=True)
    topics = [b.topic for b in board.beats if isinstance(b.topic, Question | Answer | Callout)]
    kinds = [type(b.topic) for b in board.beats if not b.event and b.topic in topics]
    assert kinds == [Callout, Callout, Question, Question, Question, Answer, Callout]
    lines = told(board)
    asked = lines.index("What would you do?, Hard 16 against 10, Hit, Stand")
    values = action_values(Rules(), "2374", "T")
    worth = f"Hit {100 * values[Action.HIT]:.2f}, Stand {100 * values[Action.STAND]:.2f}"
    assert lines[asked + 1].endswith(f"a bet of 100, {worth}".replace("-", "−"))


def test_a_callout_goes_when_its_hand_busts_or_the_next_hand_is_dealt_to():
    board = storyboard(record_of("8S 6D 8H TC TH KS 9H QH", "split hit stand"))
    landing = {
        str(b.event.card): spoken(caption(b.topic, b.state))
        for b in board.beats
        if b.move_ms and hasattr(b.event, "card")
    }
    assert [landing[card] for card in ("TH", "KS", "9H")] == ["Split", "Bust", "Hand 2 of 2"]


def test_a_round_with_no_choice_has_no_quiz():
    record = record_of("AS 9D KH 8C")
    assert storyboard(record, quiz=True).beats == storyboard(record).beats


def test_a_greater_result_is_held_longer_whatever_the_bet():
    def held(cards, actions, bet=100):
        return storyboard(record_of(cards, actions, bets=[bet])).beats[-1].hold_ms

    push, win = held("TS TD TH TC", "stand"), held("TS 9D TH 8C", "stand")
    assert push < win < held("AS 9D KH 8C", "") < held("5S 9D 6H 8C TD", "double")
    assert win == held("TS 9D TH 8C", "stand", bet=1000) == held("TS 9D 7H TC", "stand")


@pytest.mark.parametrize("seed", range(40))
def test_any_round_has_a_callout_for_each_decision_and_its_result_last(seed):
    record = any_record(seed)
    board = storyboard(record, quiz=True, verdicts=True)
    called = [b.topic.action for b in board.beats if isinstance(b.topic, Callout) and not b.event]
    assert called == list(record.actions) and Action.DEAL not in called
    assert length_ms([record], VideoOptions(quiz=True, verdicts=True)) == pytest.approx(board.ms)
    *earlier, last = board.beats
    assert isinstance(last.event, RoundEnded)
    assert not any(isinstance(caption(beat.topic, beat.state), Message) for beat in earlier)
    opening = board.landed_at(0).state
    assert opening.dealer and not any(hand.outcome for hand in opening.all_hands)
    assert board.landed_at(0) is not board.landed_at(1000)
