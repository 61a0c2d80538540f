"""The counting course in words: what each step explains, asks and answers."""

from collections.abc import Sequence
from itertools import pairwise

from openjack.coach.counting import SYSTEMS, System
from openjack.coach.index_plays import IndexPlay
from openjack.model import Action
from openjack.model.cards import RANKS, Card
from openjack.model.rules import has_shuffling_machine
from openjack.text.catalogue import plural, tr
from openjack.text.chart_cells import index_move, index_sentence
from openjack.text.coaching import situation_name
from openjack.text.exhibits import Exhibit
from openjack.text.options import value_name
from openjack.text.phrases import chips, decks, in_quarters, rank_names, signed_count
from openjack.training.course import Course, Step, marks_to_a_deck
from openjack.training.exercise import Hands, Question, Reply
from openjack.training.progress import Result


def caution() -> str:
    return tr(
        "Counting gives a small edge at best, with large swings. None of this is advice to gamble."
    )


def step_name(step: Step) -> str:
    return {
        Step.VALUES: tr("Card values"),
        Step.SINGLES: tr("Count a deck"),
        Step.PAIRS: tr("Count in pairs"),
        Step.TABLES: tr("Count whole tables"),
        Step.TRAY: tr("Read the tray"),
        Step.TRUE_COUNT: tr("True count"),
        Step.INDEX_PLAYS: tr("Index plays"),
        Step.BETS: tr("Bet by the count"),
    }[step]


def count_name(system: System) -> str:
    """The count that plays and bets go by."""
    return tr("True count") if system.is_balanced else tr("Running count")


def explanation(step: Step, course: Course) -> list[str]:
    rules, system = course.rules, course.system
    match step:
        case Step.VALUES:
            return [
                tr(
                    "Tens and Aces favour you, and low cards the dealer. So the more low cards "
                    "have gone, the better for you the rest of the shoe is."
                ),
                tr(
                    "{0} gives each card a value. Learn these, then give the value of each card "
                    "that you are shown."
                ).format(value_name("system", system.name)),
            ]
        case Step.SINGLES:
            return [
                tr(
                    "Start from 0, and add each card’s value as it comes. That sum is the running "
                    "count."
                ),
                tr(
                    "One deck goes by, and you are asked for the count four times. Carry on from "
                    "it each time."
                ),
                *_first_count(course),
            ]
        case Step.PAIRS:
            return [
                tr(
                    "Counters take two cards at a glance. A high card and a low one often cancel, "
                    "and then there is nothing to add."
                ),
                tr("Start from 0. You are asked for the running count four times."),
            ]
        case Step.TABLES:
            return [
                tr(
                    "At a table you see many hands at once. Pass over the cards that cancel, and "
                    "add what is left."
                ),
                tr("Start from 0, and give the running count after each of four tables."),
            ]
        case Step.TRAY:
            part = (
                tr("half a deck")
                if marks_to_a_deck(rules.decks) == 2
                else tr("a quarter of a deck")
            )
            return [
                tr(
                    "A count means more when fewer cards are left. Played cards go into the tray, "
                    "where each long mark is one deck."
                ),
                tr(
                    "Your table has {0}. Take away those in the tray, and say how many are left, "
                    "to {1}."
                ).format(decks(rules), part),
            ]
        case Step.TRUE_COUNT:
            return [
                tr(
                    "The true count is the running count divided by the decks that are left. "
                    "Plays and bets go by it."
                ),
                tr("Always round down: +7 with 2 decks left is +3, and −7 is −4."),
            ]
        case Step.INDEX_PLAYS:
            return [
                tr(
                    "On a few hands the best play changes with the count. The count at which it "
                    "changes is the play’s index."
                ),
                tr(
                    "These are worked out for your table, the most valuable first. Learn a few, "
                    "then add more."
                ),
            ]
    return [
        tr(
            "Most of a counter’s edge comes from betting more when the count is high. A ramp says "
            "how many units to bet."
        ),
        tr("A unit is the table’s minimum: {0} chips here.").format(chips(rules.min_bet)),
    ]


def casino_explanation(course: Course) -> list[str]:
    machine = tr(
        "Your table shuffles after every round, so counting gains nothing there. You are asked "
        "for the count of the last round, and the report comes every 20 rounds."
    )
    return [
        tr("Play your own game with no help: totals, the count and the cards left are hidden."),
        tr(
            "Now and then, and at each shuffle, you are asked for the running count when you "
            "press Deal. Your bets are held against your ramp, and each shoe ends with a report."
        ),
        *([machine] if has_shuffling_machine(course.rules) else _first_count(course)),
    ]


def illustration(step: Step, course: Course) -> list[Exhibit]:
    system = course.system
    if step is Step.VALUES or step.counts_a_deck:
        cards = [Card(rank, "SHCD"[place % 4]) for place, rank in enumerate(RANKS[1:] + RANKS[0])]
        return [
            Exhibit(
                signed_count(tag), tuple(card for card in cards if system.count_of([card]) == tag)
            )
            for tag in sorted(set(system.tags), reverse=True)
        ]
    if step is Step.TRAY:
        whole = course.rules.decks
        return [
            Exhibit(
                tr("{0} left", "decks").format(in_quarters(whole * (1 - share))),
                tray=(whole, int(52 * whole * share)),
            )
            for share in (0.25, 0.5)
        ]
    return []


def ramp_steps(course: Course) -> list[str]:
    """The counts that each step of the ramp is for."""
    counts = list(course.ramp)
    names = [tr("{0} or less").format(signed_count(counts[1] - 1))]
    for count, following in pairwise(counts[1:]):
        ends = signed_count(count), signed_count(following - 1)
        names.append(ends[0] if following - count == 1 else tr("{0} to {1}", "range").format(*ends))
    return [*names, tr("{0} or more").format(signed_count(counts[-1]))]


def units(number: float) -> str:
    return plural("{0} unit", "{0} units", int(number)).format(int(number))


def facing(hands: Hands) -> list[Exhibit]:
    """Hands to show. Of two, the first is the dealer's and the other the player's."""
    captions = (tr("Dealer"), tr("You")) if len(hands) == 2 else [""] * len(hands)
    return [Exhibit(caption, hand) for caption, hand in zip(captions, hands, strict=True)]


def exhibits(step: Step, question: Question, course: Course) -> list[Exhibit]:
    """What is shown while the question is asked."""
    shown, given = facing(question.hands), signed_count(question.given)
    if question.discards is not None:
        caption = tr("Shoe of {0}").format(decks(course.rules))
        shown.append(Exhibit(caption, tray=(course.rules.decks, question.discards)))
    if step is Step.TRUE_COUNT:
        shown.insert(0, Exhibit(tr("Running count"), figure=given))
    elif step in (Step.INDEX_PLAYS, Step.BETS):
        shown.append(Exhibit(count_name(course.system), figure=given))
    return shown or [Exhibit(cards=(None,))]


def asking(step: Step, question: Question) -> str:
    if question.play:
        return tr("{0}: what is the play?").format(situation_name(question.play.situation))
    return {
        Step.VALUES: tr("What does this card add to the count?"),
        Step.TRAY: tr("How many decks are left in the shoe?"),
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
            return tr("{0} counts {1}").format(rank_names(question.hands[0]), answer)
        case Step.TRAY:
            gone = in_quarters(course.rules.decks - float(question.answer))
            return tr("With {0} of {1} in the tray, that leaves {2}").format(
                gone, decks(course.rules), answer
            )
        case Step.TRUE_COUNT:
            sentence = tr("Decks left: {1}. {0} divided by {1}, rounded down, is {2}")
            return sentence.format(given, in_quarters(question.decks_left), answer)
        case Step.BETS:
            return tr("At {0} your ramp bets {1}").format(given, units(float(question.answer)))
    return tr("The running count was {0}").format(answer)


def miss(step: Step, question: Question, reply: Reply | None, course: Course) -> str:
    right = correction(step, question, course)
    if reply is None or isinstance(reply, Action):
        return right
    is_sayable = not reply % 0.25
    return (
        tr("Not {0}. {1}").format(reply_name(step, question, reply), right) if is_sayable else right
    )


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return tr("{0} min {1} s").format(minutes, rest) if minutes else tr("{0} s").format(rest)


def result_name(result: Result) -> str:
    accuracy = tr("{0}%").format(100 * result.right // result.asked)
    return (
        tr("{0} in {1}").format(accuracy, duration(result.seconds)) if result.seconds else accuracy
    )


def best(result: Result | None) -> str:
    return tr("Best: {0}").format(result_name(result)) if result else ""


def mastered(known: int, every: int) -> str:
    return tr("{0} of {1} hands mastered").format(known, every)


def about_index_plays(system: str, plays: Sequence[IndexPlay] | None) -> str:
    if plays is None:
        return tr("Working out the index plays for this table…")
    sentence = (
        tr("Your {0} index plays. S≥4 means to stand instead, at a true count of +4 or more.")
        if SYSTEMS[system].is_balanced
        else tr(
            "Your {0} index plays. S≥4 means to stand instead, at a running count of +4 or more."
        )
    )
    return sentence.format(value_name("system", system))


def _first_count(course: Course) -> list[str]:
    if not (first := course.system.first_count(course.rules.decks)):
        return []
    sentence = tr("At your table of {0}, {1} starts each shoe from {2}, and needs no true count.")
    return [
        sentence.format(
            decks(course.rules), value_name("system", course.system.name), signed_count(first)
        )
    ]
