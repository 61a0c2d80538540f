"""Plan's figures and sentences."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from openjack.coach.forecast import MARGIN, Outlook, Ranged
from openjack.model.rules import Rules, has_shuffling_machine
from openjack.session.settings import PlanNumbers
from openjack.session.tables import Table
from openjack.text import formats
from openjack.text.catalogue import plural, tr
from openjack.text.options import Described
from openjack.text.phrases import chips
from openjack.text.spoken import joined
from openjack.text.statistics import grading
from openjack.text.table import table_name
from openjack.training.grades import Tally
from openjack.training.plan import bet_of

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
    return "−" * (shown < 0) + formats.number(abs(shown), f",.{max(0, places)}f")


def with_sign(number: float) -> str:
    return "+" * (round(number, 2) > 0) + rounded(number)


def percent(share: float, form: Callable[[float], str] = rounded) -> str:
    return tr("{0}%").format(form(100 * share))


def chance(share: float) -> str:
    """A chance that is never rounded to none or to a certainty."""
    if share < 0.001:
        return tr("under {0}").format(_to_places(0.001, 1))
    if 0.99 < share < 1:
        return tr("over {0}").format(_to_places(0.99, 0))
    return _to_places(share, 1 if share < 0.0995 else 0)


def hours(number: int) -> str:
    return plural("{0} hour", "{0} hours", number).format(formats.number(number))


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
            tr("usual luck, up or down"),
            lambda at: at.swing * math.sqrt(pace),
            lambda figure: _give_or_take(figure, lambda swing: rounded(swing, 4)),
        ),
        line(tr("Edge"), tr("of all that you bet"), lambda at: at.win / at.mean_bet, _edge),
        line(tr("Risk"), tr("of ever losing it all"), lambda at: at.risk(bankroll), _risk),
        line(
            tr("Bankroll needed"),
            tr("for a risk of {0}").format(number_name("risk", numbers.risk)),
            lambda at: at.bankroll_for(risk),
            lambda figure: _between(figure, tr("No sum will do")),
        ),
        line(tr("Hours"), tr("until skill outweighs luck"), lambda at: at.n0 / pace, _between),
        line(tr("N0 (N-zero)"), tr("the same, in rounds"), lambda at: at.n0, _between),
        line(tr("SCORE"), tr("about 50 is a good game"), lambda at: at.score, _between),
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


def verdict(
    perfect: Outlook, own: Outlook | None, numbers: PlanNumbers, is_running: bool
) -> tuple[str, bool | None]:
    """A few words on whether there is an edge, and whether that is good news, bad or neither."""
    is_clear = abs(perfect.win) > MARGIN * perfect.win_error
    if perfect.win <= 0 and is_running and not is_clear:
        return tr("No edge so far"), None
    if perfect.win <= 0:
        return tr("You have no edge"), False
    if own and own.win <= 0:
        return tr("No edge as you play"), False
    if not is_clear:
        return tr("Too close to call"), None
    if perfect.risk(numbers.bankroll) > numbers.risk / 100:
        return tr("An edge, but too small a bankroll"), None
    return tr("You have an edge"), True


def summary(perfect: Outlook, own: Outlook | None, numbers: PlanNumbers, rules: Rules) -> str:
    pace, bankroll = numbers.rounds_an_hour, numbers.bankroll
    win = rounded(abs(perfect.win) * pace)
    if perfect.win <= 0:
        why = tr("A shuffling machine leaves nothing to count.") * has_shuffling_machine(rules)
        return joined(tr("Even perfect play loses {0} chips an hour.").format(win), why)
    if own and own.win <= 0:
        text = tr("Perfect play wins {0} chips an hour. With your mistakes it loses {1}.")
        return text.format(win, rounded(-own.win * pace))
    text = tr("Perfect play wins {0} chips an hour. The risk of ever losing your {1} is {2}.")
    return text.format(win, chips(bankroll), chance(perfect.risk(bankroll)))


def status(rounds: int, goal: int, *, is_running: bool) -> str:
    done = rounds // _MILLION if rounds >= _MILLION else rounded(rounds / _MILLION)
    if is_running:
        return tr("Sharpening: {0} of {1} million rounds.").format(
            done, max(rounds, goal) // _MILLION
        )
    if not rounds:
        return tr("Stopped at the start.")
    if rounds < goal:
        return tr("Stopped at {0} million rounds.").format(done)
    return tr("From {0} million simulated rounds.").format(done)


def mistakes(tally: Tally, behind: int) -> str:
    """What "As you play" rests on."""
    if behind > 0:
        return grading(behind)
    if not tally.decisions:
        return tr("“As you play” fills in once you have played without advice.")
    text = plural(
        "“As you play” takes off {0} of each bet for mistakes, going by {1} unaided decision.",
        "“As you play” takes off {0} of each bet for mistakes, going by {1} unaided decisions.",
        tally.decisions,
    )
    few = tr("That is too few to rely on.") * (tally.decisions < _FEW_DECISIONS)
    return joined(
        text.format(percent(tally.cost_of_mistakes[0]), formats.number(tally.decisions)), few
    )


def assumptions() -> str:
    return tr(
        "Under each figure is its uncertainty, which holds 19 times in 20. You play one spot, "
        "alone, and never lose the count. Learn teaches the count and the index plays, which are "
        "moves that change with it, and grades you on this ramp."
    )


def ramp_changed(table: Table, ramp: Sequence[int]) -> str:
    ends = (chips(bet_of(table.rules, units)) for units in (min(ramp), max(ramp)))
    text = tr("The counting course now grades this ramp. At {0} it bets {1} to {2}.")
    return text.format(table_name(table), *ends)


def suggestion(outlook: Outlook, numbers: PlanNumbers) -> str:
    risk, wanted = outlook.risk(numbers.bankroll), numbers.risk / 100
    bankroll, limit = chips(numbers.bankroll), number_name("risk", numbers.risk)
    win = _give_or_take(outlook.ranged(lambda at: at.win * numbers.rounds_an_hour))
    text = tr("With perfect play it wins {0} chips an hour, at a risk of {1}.")
    result = text.format(" ".join(win).replace(" ", "\N{NO-BREAK SPACE}"), chance(risk))
    if risk <= wanted:
        return joined(tr("This wins most for a bankroll of {0}.").format(bankroll), result)
    return joined(
        tr("No ramp keeps the risk to {0} with {1} chips.").format(limit, bankroll),
        tr("This is the safest."),
        result,
        tr("For {0} it needs {1}.").format(limit, rounded(outlook.bankroll_for(wanted))),
    )


def no_suggestion(rules: Rules) -> str:
    if has_shuffling_machine(rules):
        return tr("No ramp gives an edge here. A shuffling machine leaves nothing to count.")
    return tr("No ramp within this spread gives an edge here. Try a wider one, or another table.")


def _to_places(share: float, places: int) -> str:
    return percent(share, lambda figure: formats.number(figure, f".{places}f"))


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
    # A far end in the millions says little, and would shrink the near one past reading.
    if figure.high < max(_MILLION, 10 * figure.low):
        return Figure(value, _span(rounded(figure.low), rounded(figure.high)))
    if math.isfinite(figure.low):
        return Figure(value, tr("at best {0}").format(rounded(figure.low)))
    return Figure(value)


def _span(low: str, high: str) -> str:
    return "" if low == high else tr("{0} to {1}", "range").format(low, high)
