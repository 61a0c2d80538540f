"""The words for what a session has to tell, and the status line that shows them."""

from openjack.model.table_state import Phase, TableState
from openjack.session import messages
from openjack.session.messages import Message, Prompt
from openjack.session.view import Mode, ViewState
from openjack.text import coaching, table
from openjack.text.catalogue import tr
from openjack.text.phrases import action_name
from openjack.text.refusals import reason_against

# What the status line says, and whether that should stand out.
Status = tuple[str, bool]


def words_of(message: Message | None) -> str:
    match message:
        case None:
            return ""
        case Prompt():
            return _prompt(message)
        case messages.Refused(command, state):
            return reason_against(command, state)
        case messages.Recommendation(advice, by_shoe):
            return coaching.recommendation(advice, by_shoe)
        case messages.Verdict(chosen, advice, by_shoe, is_one_of_several):
            hand = coaching.situation_name(advice.situation)
            verdict = coaching.verdict_on(chosen, advice, by_shoe)
            return f"{hand}. {verdict}" if is_one_of_several else verdict
        case messages.Correction(situation, action):
            text = tr("{0}: the chart says {1}. Press it to go on")
        case messages.ChartMove(situation, action):
            text = tr("{0}: {1}")
        case messages.ReplayTitle(sequence):
            return tr("Replay of round {0}").format(f"{sequence:,}")
        case messages.ReplayedMove(action, even_money):
            return f"{action_name(action, even_money)}."
    return text.format(coaching.situation_name(situation), coaching.move_name(action, situation))


def coach_words(view: ViewState) -> str:
    return words_of(view.advice.remark if view.advice else view.remark)


def status_line(state: TableState, view: ViewState) -> Status:
    """The status line at rest, or as an event lands."""
    if view.alert:
        return words_of(view.alert), True
    warning = table.warning(state) if view.mode is Mode.PLAY else ""
    if remark := coach_words(view):
        shoe = tr("A new shoe") if table.has_new_shoe(state) else ""
        return "  ·  ".join(filter(None, [remark, warning, shoe])), True
    text = table.status(state)
    # Only the player's own game says what to press, but any says what the dealer is doing.
    if view.mode is not Mode.PLAY and not (text and state.phase is Phase.DEALING):
        text = words_of(view.prompt)
    return text, bool(warning)


def status_while_moving(view: ViewState) -> Status:
    """The status line from a move until its first event lands."""
    return words_of(view.remark or view.prompt), bool(view.remark)


def _prompt(prompt: Prompt) -> str:
    question = tr("Drill: what does the chart say?")
    return {
        Prompt.DRILL_QUESTION: question,
        Prompt.DRILL_BEGINS: tr("{0} Escape ends it.").format(question),
        Prompt.CHOOSE_A_MOVE: tr("Choose a move"),
        Prompt.RIGHT_ANSWER: tr("Right", "a correct answer"),
        Prompt.ONLY_A_REPLAY: tr("This is a replay. Escape or the menu button ends it"),
    }[prompt]
