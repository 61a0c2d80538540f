"""How to play, for the table in force."""

from openjack.model import Rules
from openjack.text.catalogue import tr
from openjack.text.keys import enter_key, window_keys
from openjack.text.phrases import chips, decks, odds

# A heading, and under it terms with what is said of each. A paragraph has no term.
Section = tuple[str, list[tuple[str, str]]]


def how_to_play(rules: Rules, *, kiosk: bool = False) -> list[Section]:
    return [
        (tr("The game"), [("", paragraph) for paragraph in _game(rules)]),
        (tr("Your moves"), _moves(rules)),
        (tr("Keys"), _keys(rules) + ([] if kiosk else _owners_keys())),
        (tr("Mouse and touch"), _pointing()),
    ]


def _game(rules: Rules) -> list[str]:
    if rules.max_bet is None:
        bets = tr("This table deals from {0}, and takes bets from {1} up, in steps of {3}.")
    else:
        bets = tr("This table deals from {0}, and takes bets from {1} to {2}, in steps of {3}.")
    return [
        tr(
            "Get closer to 21 than the dealer, without going over. Number cards count their value "
            "and faces 10. An Ace counts 11, or 1 if that would bust the hand; while it counts 11 "
            "the hand is called soft."
        ),
        tr(
            "A win pays 1 to 1. A tie is a push, and the bet comes back. An Ace and a ten-value "
            "card on the deal is a blackjack, which pays {0}."
        ).format(odds(rules.blackjack_pays)),
        tr("The dealer draws to 16, hits a soft 17, and stands on anything better.")
        if rules.hit_soft_17
        else tr("The dealer draws to 16, and stands on every 17."),
        bets.format(decks(rules), *map(chips, (rules.min_bet, rules.max_bet or 0, rules.bet_step))),
    ]


def _moves(rules: Rules) -> list[tuple[str, str]]:
    any_two = tr("On any two cards, after a split too: double the bet and take exactly one card.")
    first_two = tr("On your first two cards: double the bet and take exactly one card.")
    split = tr(
        "Make two hands of two cards of equal value, with a second bet, up to four hands. "
        "Split Aces get one card each, and 21 on a split hand is not a blackjack."
    )
    moves = [
        (tr("Hit"), tr("Take a card. A hand that reaches 21 stands by itself.")),
        (tr("Stand"), tr("Keep the hand as it is.")),
        (tr("Double"), any_two if rules.double_after_split else first_two),
        (tr("Split"), split),
    ]
    if rules.surrender:
        moves.append((tr("Surrender"), tr("Give up your first two cards for half the bet back.")))
    insurance = tr(
        "When the dealer shows an Ace: a side bet of half your own, which pays 2 to 1 if the "
        "dealer has blackjack. Holding a blackjack, you are offered even money instead."
    )
    return [*moves, (tr("Insure"), insurance)]


def _keys(rules: Rules) -> list[tuple[str, str]]:
    return [
        (tr("{0}, Space").format(enter_key()), tr("Deal")),
        ("H, S, D, P", tr("Hit, stand, double, split")),
        *([("R", tr("Surrender"))] if rules.surrender else []),
        (tr("Y or I, N"), tr("Take insurance or even money, or decline")),
        (tr("Arrows, −, +"), tr("Lower or raise the bet")),
        ("?", tr("Hint")),
        ("T", tr("Have the screen reader say the whole table")),
        (tr("Escape"), tr("Menu, and back")),
    ]


def _owners_keys() -> list[tuple[str, str]]:
    return [("V", tr("Save the last round as a video")), *window_keys()]


def _pointing() -> list[tuple[str, str]]:
    chip = tr("Adds to the bet. Min goes back to the minimum, and the wheel steps it.")
    return [
        (tr("A chip"), chip),
        (tr("Title bar"), tr("Opens the menu, as do the status line and a tap with two fingers.")),
        (tr("Swipe"), tr("In the menu and Options: up or down to select, sideways to change.")),
    ]
