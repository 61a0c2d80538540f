"""Plan's figures and sentences."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from openjack.coach.forecast import MARGIN, Outlook, Ranged
from openjack.model.rules import Rules, has_shuffling_machine
from openjack.session.settings import PlanNumbers
from openjack.text.catalogue import plural, tr
from openjack.text.options import Described
from openjack.text.phrases import chips
from openjack.text.spoken import joined
from openjack.training.grades import Tally

# With fewer decisions than this, one mistake more or less can decide whether there is an edge.
_FEW_DECISIONS = 1000
_MILLION = 10**6


class Figure(NamedTuple):
    """A value, and its uncertainty if it has one."""

    value: str
    doubt: str = ""


class Line(NamedTuple):
    """A line of the table of figures, with one for each column."""

    name: str
    meaning: str
    figures: Sequence[Figure]


def rounded(number: float, figures: int = 3) -> str:
    """To so many significant figures, but no finer than hundredths."""
    places = min(2, figures - 1 - math.floor(math.log10(abs(number)))) if number else 0
    shown = round(number, places)
    return "−" * (shown < 0) + f"{abs(shown):,.{max(0, places)}f}"


def with_sign(number: float) -> str:
    return "+" * (round(number, 2) > 0) + rounded(number)


def percent(share: float, form: Callable[[float], str] = rounded) -> str:
    return tr("{0}%").format(form(100 * share))


def chance(share: float) -> str:
    """A chance that is never rounded to none or to a certainty."""
    if share < 0.001:
        return tr("under {0}").format(percent(0.001, "{:.1f}".format))
    if 0.99 < share < 1:
        return tr("over {0}").format(percent(0.99, "{:.0f}".format))
    return percent(share, ("{:.1f}" if share < 0.0995 else "{:.0f}").format)


def hours(number: int) -> str:
    return plural("{0} hour", "{0} hours", number).format(f"{number:,}")


def described(number: str) -> Described:
    """One of the `PlanNumbers`."""
    pace = tr("About 60 at a full table, and 200 alone with a quick dealer.")
    return {
        "bankroll": Described(tr("Bankroll"), tr("All that you could lose. Enter types it.")),
        "rounds_an_hour": Described(tr("Rounds an hour"), pace),
        "hours": Described(tr("Trip"), tr("How long the plot of likely bankrolls looks ahead.")),
        "spread": Described(tr("Spread"), tr("Your top bet, at most, against your lowest.")),
        "risk": Described(tr("Risk"), tr("The chance that you accept of losing the bankroll.")),
    }[number]


def number_name(number: str, value: int) -> str:
    forms = {"spread": tr("1 to {0}", "spread"), "risk": tr("{0}%")}
    return hours(value) if number == "hours" else forms.get(number, "{0}").format(chips(value))


def columns() -> tuple[str, str]:
    return tr("Perfect play"), tr("As you play")


def lines(outlooks: Sequence[Outlook | None], numbers: PlanNumbers) -> list[Line]:
    """The figures of each outlook. One that is not known has a dash."""
    pace, bankroll, risk = numbers.rounds_an_hour, numbers.bankroll, numbers.risk / 100

    def line(
        name: str, meaning: str, of: Callable[[Outlook], float], form: Callable[[Ranged], Figure]
    ) -> Line:
        figures = [form(each.ranged(of)) if each else Figure("–") for each in outlooks]
        return Line(name, meaning, figures)

    return [
        line(tr("Win an hour"), tr("on average"), lambda at: at.win * pace, _signed),
        line(
            tr("Swing an hour"),
            tr("give or take, 2 hours in 3"),
            lambda at: at.swing * math.sqrt(pace),
            _give_or_take,
        ),
        line(tr("Edge"), tr("of all that you bet"), lambda at: at.win / at.mean_bet, _edge),
        line(tr("Risk"), tr("of ever losing it all"), lambda at: at.risk(bankroll), _risk),
        line(
            tr("Bankroll needed"),
            tr("for a risk of {0}").format(number_name("risk", numbers.risk)),
            lambda at: at.bankroll_for(risk),
            lambda figure: _between(figure, tr("None will do")),
        ),
        line(tr("Hours"), tr("until skill outweighs luck"), lambda at: at.n0 / pace, _between),
        line(tr("N0"), tr("the same, in rounds"), lambda at: at.n0, _between),
        line(tr("SCORE"), tr("higher is a better game"), lambda at: at.score, _between),
    ]


def spoken(table: Sequence[Line], known: int) -> str:
    """The table's first `known` columns, one after the other."""
    said = []
    for place, column in enumerate(columns()[:known]):
        said.append(f"{column}.")
        for name, meaning, figures in table:
            figure = ", ".join(filter(None, figures[place]))
            said.append(tr("{0}, {1}: {2}.").format(name, meaning, figure))
    return joined(*said)


def verdict(perfect: Outlook, own: Outlook | None, is_running: bool) -> tuple[str, bool | None]:
    """A few words on whether there is an edge, and whether there is, if that is known."""
    is_clear = abs(perfect.win) > MARGIN * perfect.win_error
    if perfect.win <= 0 and is_running and not is_clear:
        return tr("No edge so far"), None
    if perfect.win <= 0:
        return tr("You have no edge"), False
    if not is_clear:
        return tr("Too close to call"), None
    if own and own.win <= 0:
        return tr("No edge as you play"), False
    return tr("You have an edge"), True


def summary(perfect: Outlook, own: Outlook | None, numbers: PlanNumbers) -> str:
    pace = numbers.rounds_an_hour
    win = rounded(abs(perfect.win) * pace)
    if perfect.win <= 0:
        return tr("Even perfect play loses {0} an hour.").format(win)
    if own and own.win <= 0:
        text = tr("Perfect play wins {0} an hour. Yours loses {1}.")
        return text.format(win, rounded(-own.win * pace))
    text = tr("Perfect play wins {0} an hour. Risk: {1}.")
    return text.format(win, chance(perfect.risk(numbers.bankroll)))


def status(rounds: int, goal: int, *, is_running: bool) -> str:
    done = rounds // _MILLION if rounds >= _MILLION else rounded(rounds / _MILLION)
    if is_running:
        return tr("Sharpening: {0} of {1} million rounds.").format(done, goal // _MILLION)
    if rounds < goal:
        return tr("Stopped at {0} million rounds.").format(done)
    return tr("From {0} million simulated rounds.").format(done)


def mistakes(tally: Tally, behind: int) -> str:
    """What "As you play" rests on."""
    if behind > 0:
        return tr("Grading your rounds: {0} to go.").format(f"{behind:,}")
    if not tally.decisions:
        return tr("“As you play” fills in once you have played without advice.")
    text = plural(
        "“As you play” takes off {0} of each bet for mistakes, going by {1} unaided decision.",
        "“As you play” takes off {0} of each bet for mistakes, going by {1} unaided decisions.",
        tally.decisions,
    )
    few = tr("So few can mislead.") * (tally.decisions < _FEW_DECISIONS)
    return joined(text.format(percent(tally.cost_of_mistakes[0]), f"{tally.decisions:,}"), few)


def assumptions(rules: Rules) -> str:
    return joined(
        tr("A shuffling machine leaves nothing to count.") * has_shuffling_machine(rules),
        tr("You play one spot, alone, and never lose the count."),
        tr("Under each figure is its uncertainty, which holds 19 times in 20."),
        tr("The ramp is the one that the counting course grades."),
    )


def suggestion(outlook: Outlook, numbers: PlanNumbers) -> str:
    risk, wanted = outlook.risk(numbers.bankroll), numbers.risk / 100
    win, bankroll = rounded(outlook.win * numbers.rounds_an_hour), chips(numbers.bankroll)
    if risk <= wanted:
        text = tr("This wins most: {0} an hour, with a risk of {1} to your bankroll of {2}.")
        return text.format(win, chance(risk), bankroll)
    return tr(
        "No ramp is so safe with a bankroll of {2}. This is the safest: it wins {0} an hour, with "
        "a risk of {1}. A bankroll of {3} would bring that down to {4}."
    ).format(
        win,
        chance(risk),
        bankroll,
        rounded(outlook.bankroll_for(wanted)),
        number_name("risk", numbers.risk),
    )


def no_suggestion(rules: Rules) -> str:
    if has_shuffling_machine(rules):
        return tr("No ramp gives an edge here. A shuffling machine leaves nothing to count.")
    return tr("No ramp within this spread gives an edge here. Try a wider one, or another table.")


def _give_or_take(figure: Ranged, form: Callable[[float], str] = rounded) -> Figure:
    return Figure(form(figure.value), _margin((figure.high - figure.low) / 2))


def _margin(size: float) -> str:
    return f"± {rounded(max(0.01, size), 2)}"


def _signed(figure: Ranged) -> Figure:
    return _give_or_take(figure, with_sign)


def _edge(figure: Ranged) -> Figure:
    margin = (figure.high - figure.low) / 2
    return Figure(percent(figure.value, with_sign), percent(margin, _margin))


def _risk(figure: Ranged) -> Figure:
    return Figure(chance(figure.value), _span(chance(figure.low), chance(figure.high)))


def _between(figure: Ranged, if_endless: str = "") -> Figure:
    value = rounded(figure.value) if math.isfinite(figure.value) else if_endless or tr("Never")
    if math.isfinite(figure.high):
        return Figure(value, _span(rounded(figure.low), rounded(figure.high)))
    if math.isfinite(figure.low):
        return Figure(value, tr("{0} or more").format(rounded(figure.low)))
    return Figure(value)


def _span(low: str, high: str) -> str:
    return "" if low == high else tr("{0} to {1}", "range").format(low, high)
