"""The words for what a session has to tell, and the status line that shows them."""

from typing import NamedTuple

from openjack.coach.reasons import Reason
from openjack.coach.strategy import Situation
from openjack.model.table_state import Phase, TableState
from openjack.session import messages
from openjack.session.messages import Message, Prompt
from openjack.session.view import Mode, ViewState
from openjack.text import coaching, formats, lesson, table
from openjack.text.catalogue import tr
from openjack.text.phrases import action_name, signed_count
from openjack.text.reasons import reason_words
from openjack.text.refusals import reason_against

# What the status line says, and whether that should stand out.
Status = tuple[str, bool]


class CoachWords(NamedTuple):
    """A message in two parts, and a `key` to any figures that come with it."""

    headline: str = ""
    reason: str = ""
    key: str = ""


def words_of(message: Message | None) -> str:
    headline, reason, _ = parts_of(message)
    return f"{headline}. {reason}" if reason else headline


def parts_of(message: Message | None) -> CoachWords:
    match message:
        case messages.Recommendation(advice, by_shoe, reason):
            key = tr("Buttons show average chips won or lost")
            return CoachWords(coaching.recommendation(advice, by_shoe), reason_words(reason), key)
        case messages.Verdict(chosen, advice, by_shoe, reason):
            # It stays while play moves on, and so names its hand.
            verdict = coaching.verdict_on(chosen, advice, by_shoe)
            return CoachWords(verdict, _for_hand(advice.situation, reason))
        case messages.Correction(situation, action, reason):
            move = coaching.move_name(action, situation)
            headline, key = tr("The chart says {0}"), tr("Press {0} to go on")
            return CoachWords(headline.format(move), _for_hand(situation, reason), key.format(move))
        case messages.Guidance(moves, is_reminder=False):
            return CoachWords(*lesson.guidance(moves))
    return CoachWords(_one_line(message))


def coach_words(view: ViewState) -> CoachWords:
    return parts_of(view.coach_message)


def status_line(state: TableState, view: ViewState) -> Status:
    """The status line at rest, or as an event lands."""
    if view.alert:
        return words_of(view.alert), True
    warning = table.warning(state) if view.mode is Mode.PLAY else ""
    if remark := words_of(view.coach_message):
        shoe = tr("A new shoe") if table.has_new_shoe(state) else ""
        return "  ·  ".join(filter(None, [remark, warning, shoe])), True
    text = table.status(state)
    if view.short and view.short.has_flat_bets and state.phase is Phase.BETTING:
        text = tr("Deal when you are ready")
    if view.mode is Mode.PLAY and view.prompt and not warning:
        return words_of(view.prompt), True
    # Only the player's own game says what to press, but any says what the dealer is doing.
    if view.mode is not Mode.PLAY and not (text and state.phase is Phase.DEALING):
        text = words_of(view.prompt)
    return text, bool(warning)


def status_while_moving(view: ViewState) -> Status:
    """The status line from a move until its first event lands."""
    return words_of(view.remark or view.prompt), bool(view.remark)


def _for_hand(situation: Situation, reason: Reason | None) -> str:
    return ". ".join(filter(None, [coaching.situation_name(situation), reason_words(reason)]))


def _one_line(message: Message | None) -> str:
    match message:
        case Prompt():
            return _prompt(message)
        case messages.Refused(command, state):
            return reason_against(command, state)
        case messages.ChartMove(situation, action):
            return coaching.chart_play(situation, action)
        case messages.Guidance(moves):
            return tr("Follow the lesson for now. {0}").format(lesson.guidance(moves)[0])
        case messages.CountSoFar(running, includes_table=True):
            sentence = tr("The running count is {0}, with the cards on the table")
            return sentence.format(signed_count(running))
        case messages.CountSoFar(running):
            return tr("Count on from {0}, starting with the next deal").format(
                signed_count(running)
            )
        case messages.ScoreSoFar(right, asked):
            return tr("Moves right so far: {0} of {1}").format(right, asked)
        case messages.ReplayTitle(sequence):
            return tr("Replay of round {0}").format(formats.number(sequence))
        case messages.ReplayedMove(action, even_money):
            return f"{action_name(action, even_money)}."
    return ""


def _prompt(prompt: Prompt) -> str:
    question = tr("Drill: what does the chart say?")
    return {
        Prompt.DRILL_QUESTION: question,
        Prompt.DRILL_BEGINS: tr("{0} Escape ends it.").format(question),
        Prompt.KEEP_LAST_COUNT: tr("Remember the old shoe’s count: Deal asks for it"),
        Prompt.RIGHT_COUNT: tr("Your count is right"),
        Prompt.NO_HINTS: tr("There are no hints in this game"),
        Prompt.FLAT_BETS: tr("Every round of this game has the same bet"),
        Prompt.LAST_ROUND_OVER: tr("That was the last round"),
        Prompt.OUT_OF_CHIPS: tr("You are out of chips"),
        Prompt.CHOOSE_A_MOVE: tr("Choose a move"),
        Prompt.RIGHT_ANSWER: tr("Right", "a correct answer"),
        Prompt.ONLY_A_REPLAY: tr("This is a replay. Escape or the menu button ends it"),
    }[prompt]
