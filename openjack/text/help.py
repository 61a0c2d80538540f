"""How to play, for the table in force."""

from collections.abc import Sequence

from openjack.model import Rules
from openjack.model.cards import parse_cards
from openjack.model.moves import asks_early_surrender
from openjack.model.rules import has_shuffling_machine, has_surrender
from openjack.text import side_bets
from openjack.text.catalogue import tr
from openjack.text.exhibits import Exhibit
from openjack.text.keys import enter_key, window_keys
from openjack.text.phrases import chips, dealt, decks, odds

# A heading, and under it terms with what is said of each. A paragraph has no term, and
# a list is a picture.
Entry = tuple[str, str] | list[Exhibit]
Section = tuple[str, Sequence[Entry]]


def how_to_play(rules: Rules, *, kiosk: bool = False) -> list[Section]:
    aim, winning, dealer, *others = (("", paragraph) for paragraph in _game(rules))
    hit, stand, double, split, *offers = _moves(rules)
    totals = _picture({"17": "KS 7H", tr("Soft 17"): "AD 6C", tr("Now hard 16"): "AD 6C 9S"})
    endings = _picture({tr("Blackjack"): "AS QH", "21": "7C 5D 9H", tr("Bust"): "JC 6H 8S"})
    doubled = _picture({tr("11 is doubled"): "7H 4S", tr("One card only"): "7H 4S 9D"})
    apart = _picture({tr("A pair"): "8S 8H", tr("One hand"): "8S KD", tr("The other"): "8H 3C"})
    return [
        (tr("The game"), [aim, totals, winning, endings, dealer, *others]),
        (tr("Your moves"), [hit, stand, double, doubled, split, apart, *offers]),
        *([(tr("Spots and side bets"), more)] if (more := _further_bets(rules)) else []),
        (tr("Keys"), _keys(rules) + ([] if kiosk else _owners_keys())),
        (tr("Mouse and touch"), _pointing()),
    ]


def _picture(hands: dict[str, str]) -> list[Exhibit]:
    return [Exhibit(caption, parse_cards(cards)) for caption, cards in hands.items()]


def _game(rules: Rules) -> list[str]:
    if rules.max_bet is None:
        bets = tr("This table deals from {0}, and takes bets from {1} up, in steps of {3}.")
    else:
        bets = tr("This table deals from {0}, and takes bets from {1} to {2}, in steps of {3}.")
    charlie = tr(
        "A hand of {0} cards that has not bust is a Charlie. It stops there, and wins 1 to 1 "
        "unless the dealer has blackjack."
    )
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
        _hole_card(rules),
        *([charlie.format(rules.charlie)] if rules.charlie else []),
        bets.format(decks(rules), *map(chips, (rules.min_bet, rules.max_bet or 0, rules.bet_step))),
        _shuffle(rules),
    ]


def _hole_card(rules: Rules) -> str:
    return {
        "peek": tr("Under an Ace or a ten, the dealer checks for blackjack before you play."),
        "none": tr(
            "There is no hole card: the dealer’s second card comes after you have played. If it "
            "makes a blackjack, it takes all your bets, doubles and splits included."
        ),
        "original-bets": tr(
            "There is no hole card: the dealer’s second card comes after you have played. If it "
            "makes a blackjack, it takes only your original bet, and doubles and splits come back."
        ),
    }[rules.hole_card]


def _shuffle(rules: Rules) -> str:
    if has_shuffling_machine(rules):
        return tr("A machine shuffles the cards after every round, so there is no count to keep.")
    if rules.cut:
        when = tr("The cut card comes out with about {0} to {1} cards left.").format(*rules.cut)
    else:
        when = tr("The cut card comes out once {0}% of the shoe is dealt.").format(dealt(rules))
    then = tr(
        "That round is the last before the shuffle. Each long mark on the discard tray is one deck."
    )
    return f"{when} {then}"


def _moves(rules: Rules) -> list[tuple[str, str]]:
    moves = [
        (tr("Hit"), tr("Take a card. A hand that reaches 21 stands by itself.")),
        (tr("Stand"), tr("Keep the hand as it is.")),
        (tr("Double"), _doubling(rules)),
        (tr("Split"), _splitting(rules)),
    ]
    if has_surrender(rules):
        moves.append((tr("Surrender"), _surrender(rules)))
    insurance = tr(
        "When the dealer shows an Ace: a side bet of half your own, which pays 2 to 1 if the "
        "dealer has blackjack. Holding a blackjack, you are offered even money instead."
    )
    return [*moves, (tr("Insure"), insurance)]


def _doubling(rules: Rules) -> str:
    when = {
        "any": tr("On any two cards: double the bet and take exactly one card."),
        "9-11": tr("On two cards that make hard 9, 10 or 11: double the bet and take one card."),
        "10-11": tr("On two cards that make hard 10 or 11: double the bet and take one card."),
    }[rules.double_on]
    after = tr("After a split too.") if rules.double_after_split else tr("Not after a split.")
    return f"{when} {after}"


def _splitting(rules: Rules) -> str:
    split = tr("Turn two cards of equal value into two hands, with a second bet, up to {0} hands.")
    hitting = tr("Split Aces may hit, but not double."), tr("Split Aces get one card each.")
    again = tr("They may be split again."), tr("They cannot be split again.")
    sentences = (
        split.format(rules.max_hands),
        hitting[not rules.hit_split_aces],
        *([again[not rules.resplit_aces]] if rules.max_hands > 2 else []),
        tr("21 on a split hand is not a blackjack."),
    )
    return " ".join(sentences)


def _surrender(rules: Rules) -> str:
    sentences = [tr("Give up your first two cards for half the bet back.")]
    if rules.early_surrender == "all":
        sentences.append(tr("You keep that half even if the dealer has blackjack."))
    elif rules.early_surrender == "ten":
        sentences.append(tr("Against a ten, you keep that half even if the dealer has blackjack."))
    if asks_early_surrender(rules, 10):
        sentences.append(tr("So you are asked before the dealer checks."))
    if rules.early_surrender == "ten":
        late = tr("Against an Ace it comes after the check."), tr("Not against an Ace.")
        sentences.append(late[not rules.surrender])
    return " ".join(sentences)


def _further_bets(rules: Rules) -> list[tuple[str, str]]:
    spots = tr(
        "You may play up to {0} hands at once, from left to right. Press an empty circle to bet "
        "on it. Each has its own limits, and all draw on your one bankroll."
    )
    beside = tr(
        "A side bet is from 1 chip up to its spot’s bet. It is judged on the first two cards, "
        "however you play them, and stays for later rounds. Press its box to see what it pays."
    )
    entries = [("", spots.format(rules.max_spots))] * (rules.max_spots > 1)
    entries += [("", beside)] * bool(rules.side_bets)
    for name in rules.side_bets:
        text = f"{side_bets.what_wins(name)} {side_bets.cost(name, rules.decks)}"
        entries.append((side_bets.side_bet_name(name), text))
    return entries


def _keys(rules: Rules) -> list[tuple[str, str]]:
    return [
        (tr("{0}, Space").format(enter_key()), tr("Deal")),
        ("H, S, D, P", tr("Hit, stand, double, split")),
        *([("R", tr("Surrender"))] if has_surrender(rules) else []),
        (tr("Y or I, N"), tr("Take insurance or even money, or decline an offer")),
        (tr("Arrows, −, +"), tr("Lower or raise the bet")),
        (tr("0 to 9"), tr("Type a bet")),
        ("X, C, U", tr("Double the bets, clear them, undo the last change")),
        (tr("Backspace"), tr("Take the top chip back")),
        *(
            [("A", tr("Add a spot")), (tr("Page Up, Page Down"), tr("Choose a spot"))]
            if rules.max_spots > 1
            else []
        ),
        *([("B", tr("Side bets"))] if rules.side_bets else []),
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
        (
            tr("A circle"),
            tr("Takes its top chip back. With several spots, first chooses that one."),
        ),
        (tr("Title bar"), tr("Opens the menu, as do the status line and a tap with two fingers.")),
        (tr("Swipe"), tr("In the menu and Options: up or down to select, sideways to change.")),
    ]
