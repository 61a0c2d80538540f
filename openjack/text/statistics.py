"""The statistics in words."""

from fractions import Fraction
from math import erfc, sqrt

from openjack.coach.strategy import Mistake
from openjack.text import formats
from openjack.text.catalogue import plural, tr
from openjack.text.coaching import move_name, situation_name
from openjack.text.phrases import chips, signed
from openjack.training.grades import Tally
from openjack.training.progress import Result
from openjack.training.stretches import LEAST_DECISIONS, Bests

# Beyond this, the normal curve says little about a game with such lumpy results.
_RAREST = 10_000
_ABOUT_AVERAGE = 0.3  # Standard deviations.


def counted(tally: Tally) -> list[tuple[str, str]]:
    def share(number: int, whole: int = tally.rounds) -> str:
        return (
            tr("{0} ({1}%)").format(formats.number(number), round(100 * number / whole))
            if whole
            else "–"
        )

    return [
        (tr("Rounds"), formats.number(tally.rounds)),
        (tr("Wins"), share(tally.wins)),
        (tr("Pushes"), share(tally.pushes)),
        (tr("Losses"), share(tally.losses)),
        (tr("Blackjacks"), share(tally.blackjacks, tally.spots)),
        (tr("Dealer busts", "how many times"), share(tally.dealer_busts)),
        (tr("Unaided decisions"), formats.number(tally.decisions)),
        (tr("Accuracy"), accuracy(Result(tally.correct, tally.decisions))),
    ]


def accuracy(result: Result) -> str:
    # Rounded down, so that 100% means no mistake at all.
    tenths = 1000 * result.right // max(1, result.asked)
    return tr("{0}%").format(formats.number(tenths / 10, "g")) if result.asked else "–"


def out_of(right: int, asked: int) -> str:
    return tr("{0} of {1}").format(right, asked)


def right_moves(result: Result) -> dict[str, str]:
    return {tr("Moves right"): out_of(result.right, result.asked)}


def bests(found: Bests) -> list[tuple[str, str]]:
    return [
        (tr("Best accuracy"), accuracy(found.accuracy) if found.accuracy else "–"),
        (tr("Right in a row"), formats.number(found.streak)),
        (tr("Rounds on one stake"), formats.number(found.rounds)),
    ]


def about_bests() -> str:
    return tr("These are of free play. Best accuracy needs {0} decisions.").format(LEAST_DECISIONS)


def about_short_games() -> str:
    return tr("Games other than free play add only to the decisions and accuracy of all time.")


def split(tally: Tally) -> list[tuple[str, str]]:
    names = tr("House edge"), tr("Side bets’ edge"), tr("Mistakes"), tr("Luck"), tr("Result")
    return list(zip(names, map(signed, (*tally.parts, tally.net)), strict=True))


def grading(behind: int) -> str:
    return tr("Grading your rounds: {0} to go.").format(formats.number(behind))


def luck(tally: Tally) -> str:
    if not tally.rounds:
        return tr(
            "Play a round, and its figures appear here. Rounds with preset cards are left out."
        )
    # Rounding can lose a game of small bets that follows one of vast bets.
    deviations = float(tally.parts.luck) / tally.spread if tally.spread else 0.0
    one_in = 1 / max(erfc(abs(deviations) / sqrt(2)) / 2, 1 / _RAREST)
    lucky = deviations > 0
    if abs(deviations) < _ABOUT_AVERAGE:
        sentence = tr("Your luck has been about average.")
    elif abs(deviations) < 1:
        sentence = (
            tr("Your luck has been a little better than average.")
            if lucky
            else tr("Your luck has been a little worse than average.")
        )
    elif one_in >= _RAREST:
        sentence = (
            tr("Your luck has been extraordinary: fewer than 1 player in {0} would be luckier.")
            if lucky
            else tr("Your luck has been dreadful: fewer than 1 player in {0} would be unluckier.")
        )
    elif lucky:
        sentence = tr("You have been lucky: about 1 player in {0} would be luckier.")
    else:
        sentence = tr("You have been unlucky: about 1 player in {0} would be unluckier.")
    return sentence.format(formats.number(round(float(f"{one_in:.2g}"))))


def plot(tally: Tally) -> str:
    expected, spread = tally.parts.expected, Fraction(2 * tally.spread)
    return tr(
        "A plot of your winnings, which end at {0}. Correct play would expect {1}, "
        "give or take {2}."
    ).format(signed(tally.net), signed(round(expected)), chips(round(spread)))


def mistake(mistake: Mistake) -> tuple[str, str, str]:
    """The situation, what was done in it, and the cost."""
    done = plural("{0} instead of {1}, once", "{0} instead of {1}, {2} times", mistake.times)
    moves = (move_name(action, mistake.situation) for action in (mistake.chosen, mistake.better))
    cost = signed(-Fraction(mistake.cost))
    return (
        situation_name(mistake.situation),
        done.format(*moves, formats.number(mistake.times)),
        cost,
    )
