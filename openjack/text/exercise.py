"""An exercise of the counting course in words: what it shows, asks and answers."""

from openjack.coach.counting import System
from openjack.model import Action
from openjack.text.catalogue import plural, tr
from openjack.text.chart_cells import index_move, index_sentence
from openjack.text.coaching import situation_name
from openjack.text.exhibits import Exhibit
from openjack.text.phrases import decks, in_quarters, rank_names, signed_count
from openjack.training.course import Course, Step
from openjack.training.exercise import Hands, Question, Reply


def count_name(system: System) -> str:
    """The count that plays and bets go by."""
    return tr("True count") if system.is_balanced else tr("Running count")


def units_name(number: float) -> str:
    return plural("{0} unit", "{0} units", int(number)).format(int(number))


def facing(hands: Hands) -> list[Exhibit]:
    """Hands to show. Of two, the first is the dealer's and the other the player's."""
    captions = (tr("Dealer"), tr("You")) if len(hands) == 2 else [""] * len(hands)
    return [Exhibit(caption, hand) for caption, hand in zip(captions, hands, strict=True)]


def exhibits(step: Step, question: Question, course: Course) -> list[Exhibit]:
    """What is shown while the question is asked."""
    shown, given = facing(question.hands), signed_count(question.given)
    if question.discards is not None:
        caption = tr("Played so far, of {0}").format(decks(course.rules))
        shown.append(Exhibit(caption, tray=(course.rules.decks, question.discards)))
    if step is Step.TRUE_COUNT:
        shown.insert(0, Exhibit(tr("Running count"), figure=given))
    elif step in (Step.INDEX_PLAYS, Step.BETS):
        shown.append(Exhibit(count_name(course.system), figure=given))
    return shown or [Exhibit(cards=(None,))]


def asking(step: Step, question: Question) -> str:
    if question.play:
        return tr("{0}: what is the play?").format(situation_name(question.play.situation))
    if question.is_of_old_shoe:
        return tr("What was the running count before the shuffle?")
    return {
        Step.VALUES: tr("What does this card add to the count?"),
        Step.TRAY: tr("How many decks are still to be dealt?"),
        Step.TRUE_COUNT: tr("What is the true count, rounded down?"),
        Step.BETS: tr("How many units do you bet?"),
    }.get(step, tr("What is the running count?"))


def reply_name(step: Step, question: Question, reply: Reply) -> str:
    if isinstance(reply, Action):
        assert question.play
        return index_move(question.play, reply)
    return in_quarters(reply) if step in (Step.TRAY, Step.BETS) else signed_count(reply)


def correction(step: Step, question: Question, course: Course) -> str:
    """The right answer, and what makes it so."""
    answer, given = reply_name(step, question, question.answer), signed_count(question.given)
    if question.play:
        return tr("{0}. At {1}, that makes it {2}").format(
            index_sentence(question.play), given, answer
        )
    match step:
        case Step.VALUES:
            return tr("The {0} counts {1}").format(rank_names(question.hands[0]), answer)
        case Step.TRAY:
            gone = in_quarters(course.rules.decks - float(question.answer))
            return tr("With {0} of {1} in the tray, that leaves {2}").format(
                gone, decks(course.rules), answer
            )
        case Step.TRUE_COUNT:
            sentence = tr(
                "The running count of {0}, divided by {1} for the decks left, rounds down to {2}"
            )
            return sentence.format(given, in_quarters(question.decks_left), answer)
        case Step.BETS:
            return tr("At {0} your ramp bets {1}").format(given, units_name(float(question.answer)))
    return tr("The running count was {0}").format(answer)


def miss(step: Step, question: Question, reply: Reply | None, course: Course) -> str:
    right = correction(step, question, course)
    if reply is None or isinstance(reply, Action):
        return right
    is_sayable = not reply % 0.25
    return (
        tr("Not {0}. {1}").format(reply_name(step, question, reply), right) if is_sayable else right
    )
