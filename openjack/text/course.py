"""The counting course in words: what each step explains, and how well it was done."""

from collections.abc import Sequence
from itertools import pairwise

from openjack.coach.counting import HI_LO, SYSTEMS, System
from openjack.coach.index_plays import IndexPlay
from openjack.model.cards import RANKS, Card
from openjack.model.rules import has_shuffling_machine
from openjack.text.catalogue import tr
from openjack.text.exhibits import Exhibit
from openjack.text.options import value_name
from openjack.text.phrases import chips, decks, in_quarters, signed_count
from openjack.text.spoken import joined
from openjack.training.course import Course, Step, marks_to_a_deck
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


def goes_by(system: System) -> str:
    if system.is_balanced:
        return tr("These counts are true counts.")
    return tr("These counts are running counts.")


def explanation(step: Step, course: Course) -> list[str]:
    rules, system = course.rules, course.system
    match step:
        case Step.VALUES:
            return [
                tr(
                    "Tens and Aces favour you, and low cards the dealer. So the more low cards "
                    "have been played, the better your chances with the rest."
                ),
                _about(system),
                tr("Learn these values. Then give the value of each card that you are shown."),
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
                joined(
                    tr(
                        "These are for your table, the most valuable first. Learn a few, then add "
                        "more."
                    ),
                    goes_by(system),
                ),
            ]
    unit = tr("A unit is the table’s minimum bet, which is {0} here.").format(chips(rules.min_bet))
    return [
        tr(
            "Most of a counter’s edge comes from betting more when the count is high. A ramp says "
            "how many units to bet."
        ),
        joined(unit, goes_by(system)),
    ]


def casino_explanation(course: Course) -> list[str]:
    machine = tr(
        "Your table shuffles after every round, so counting gains nothing there. You are asked "
        "for the count of the last round, and the report comes every 20 rounds."
    )
    return [
        tr(
            "Play your own game as in a casino: the table hides the totals, the count and the "
            "number of cards left. Hint and the coach still work."
        ),
        tr(
            "Now and then, and after each shuffle, Deal first asks for the running count. Each "
            "shoe ends with a report on your counts, bets and plays."
        ),
        joined(
            tr(
                "To have index plays graded, set Advice to By the count. Bets are graded by your "
                "ramp."
            ),
            goes_by(course.system),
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


def working_out() -> str:
    return tr("Working out the index plays for this table…")


def about_index_plays(system: str, plays: Sequence[IndexPlay] | None) -> str:
    if plays is None:
        return working_out()
    sentence = (
        tr("Your {0} index plays. S≥4 means to stand instead, at a true count of +4 or more.")
        if SYSTEMS[system].is_balanced
        else tr(
            "Your {0} index plays. S≥4 means to stand instead, at a running count of +4 or more."
        )
    )
    return sentence.format(value_name("system", system))


def _about(system: System) -> str:
    name = value_name("system", system.name)
    if system is HI_LO:
        return tr("Hi-Lo is the usual system, and the one to begin with.")
    if not system.is_balanced:
        return tr("{0} is nearly as strong as Hi-Lo, and easier: it needs no dividing.").format(
            name
        )
    if not system.tags[0]:
        return tr(
            "{0} leaves Aces out, which is better for plays and worse for bets than Hi-Lo."
        ).format(name)
    return tr("{0} weighs the cards more finely than Hi-Lo, and is harder to keep.").format(name)


def _first_count(course: Course) -> list[str]:
    if not (first := course.system.first_count(course.rules.decks)):
        return []
    sentence = tr(
        "Under {1}, only a single deck starts from 0. At your table of {0}, start from {2} after "
        "each shuffle."
    )
    return [
        sentence.format(
            decks(course.rules), value_name("system", course.system.name), signed_count(first)
        )
    ]
