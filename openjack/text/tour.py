"""What is said of the tour: its tables, what differs at each, and how a visit went."""

from typing import TYPE_CHECKING

from openjack.coach.strategy import EVEN_MONEY
from openjack.model import Rules
from openjack.session.tables import Table
from openjack.session.tour import STAR_PERCENTS, Stop, stars_for
from openjack.text.catalogue import plural, tr
from openjack.text.coaching import hand_name, move_name, rank_name, situation_name
from openjack.text.phrases import chips
from openjack.text.rules import Phrase, phrases
from openjack.text.statistics import accuracy
from openjack.text.table import table_name
from openjack.text.tables import extras
from openjack.training.progress import Result
from openjack.training.short_games import ROUNDS, GameMode, ShortGame

if TYPE_CHECKING:
    from openjack.training.chart_changes import ChartChange


def purpose() -> str:
    text = tr("Each visit is {0} rounds. Play {1}% of your moves right to open the next table.")
    return text.format(ROUNDS[GameMode.TOUR], STAR_PERCENTS[1])


def stars(count: int) -> str:
    return plural("{0} star", "{0} stars", count).format(count)


def stars_so_far(stops: list[Stop]) -> str:
    won = sum(stop.stars for stop in stops)
    return tr("{0} of {1} stars").format(won, len(STAR_PERCENTS) * len(stops))


def standing(stop: Stop, unfinished: ShortGame | None) -> str:
    if unfinished and unfinished.rounds:
        return tr("{0} of {1} rounds dealt").format(len(unfinished.rounds), unfinished.length)
    if stop.best:
        return tr("Best {0}").format(accuracy(stop.best))
    return tr("Not visited") if stop.is_open else tr("Not open yet")


def why_closed(stop: Stop, before: Stop) -> str:
    text = tr("{0}% at {1} opens {2}. For free play, it is open now under Tables.")
    return text.format(STAR_PERCENTS[1], table_name(before.table), table_name(stop.table))


def terms(bankroll: int) -> str:
    text = tr(
        "{0} rounds, from a separate stake of {1}, with no hints. Stars go by your moves alone: "
        "one at {2}%, two at {3}% and three at {4}%."
    )
    return text.format(ROUNDS[GameMode.TOUR], chips(bankroll), *STAR_PERCENTS)


def differences(table: Table) -> list[Phrase]:
    """The rules in which it differs from Standard. For Standard itself, all that it states."""
    usual = phrases(Rules())
    unusual = [phrase for phrase in phrases(table.rules) if phrase not in usual]
    return [*unusual, *(Phrase("", extra) for extra in extras(table))] or usual


def rules_of_thumb() -> list[str]:
    """Most of the Standard table's chart."""
    return [
        tr("Stand on hard 17 or more, and on 13 to 16 against a 2 to 6."),
        tr("Stand on hard 12 against a 4, 5 or 6. Otherwise hit up to 16."),
        tr("Double 11 except against an Ace, 10 against 2 to 9, and 9 against 3 to 6."),
        tr("Never stand on soft 17 or less. Always split Aces and eights, and never tens."),
        tr("Never take insurance."),
    ]


def change(changed: "ChartChange") -> str:
    first = changed.situations[0]
    upcards = ", ".join(rank_name(each.upcard) for each in changed.situations)
    if first == EVEN_MONEY:
        hand = situation_name(first)
    else:
        hand = tr("{0} against {1}").format(hand_name(first.kind, first.number), upcards)
    moves = (move_name(action, first) for action in (changed.action, changed.usual))
    return tr("{0}: {1}, not {2}").format(hand, *moves)


def verdict(result: Result, earlier: Result | None, following: Stop | None) -> str:
    if not result.is_pass:
        if earlier and earlier.is_pass:
            return tr("Your best here is still {0}").format(accuracy(earlier))
        text = tr("You needed {0} right moves for {1}%")
        return text.format(result.pass_mark, STAR_PERCENTS[1])
    if not (earlier and earlier.is_pass):
        return (
            tr("{0} is now open").format(table_name(following.table))
            if following
            else tr("You have finished the tour")
        )
    if result.beats(earlier):
        return tr("Your best visit yet")
    return tr("Perfect") if stars_for(result) == len(STAR_PERCENTS) else tr("Well done")
