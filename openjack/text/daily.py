"""What is said of each day's shoe."""

from openjack.text import formats
from openjack.text.catalogue import tr
from openjack.text.phrases import chips, signed
from openjack.text.statistics import accuracy
from openjack.training.progress import Day
from openjack.training.short_games import ShortGame


def terms(short: ShortGame) -> str:
    text = tr(
        "Everyone gets the same cards today: {0} rounds of {1} chips at the Standard table, with "
        "no hints and a fresh shoe for each round. Your first attempt is the one that counts."
    )
    return text.format(short.length, chips(short.stakes.total))


def figures(day: Day) -> dict[str, str]:
    return {
        tr("Accuracy"): accuracy(day.result),
        tr("Your result"): signed(day.net),
        tr("By the chart"): signed(day.by_chart),
    }


def against_chart(day: Day) -> str:
    if (lead := day.net - day.by_chart) > 0:
        text = tr("{0} ahead of the chart")
    else:
        text = tr("{0} behind the chart") if lead else tr("Level with the chart")
    return text.format(chips(abs(lead)))


def comparison(day: Day) -> str:
    if day.net > day.by_chart and day.result.right < day.result.asked:
        return tr("{0}: a mistake can be lucky.").format(against_chart(day))
    return tr("{0}, on the same cards.").format(against_chart(day))


def listed(name: str, day: Day) -> tuple[str, str, str]:
    detail = tr("You {0}, the chart {1}").format(signed(day.net), signed(day.by_chart))
    return formats.day(name), detail, accuracy(day.result)


def to_share(name: str, day: Day) -> str:
    """It tells of no card, no move, and no round's result, nor whether the shoe wins."""
    marks = "".join("✅" if is_flawless else "❌" for is_flawless in day.flawless)
    half = len(marks) // 2
    heading = tr("openjack, the shoe of {0}").format(formats.day(name))
    result = tr("{0} right. {1}").format(accuracy(day.result), against_chart(day))
    return "\n".join([heading, marks[:half], marks[half:], result])
