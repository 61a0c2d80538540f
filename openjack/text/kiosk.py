"""What a kiosk says to its visitors, and the Kiosk page to its operator."""

from fractions import Fraction

from openjack.model import Rules
from openjack.model.cards import parse_cards
from openjack.session.tables import BUILT_IN
from openjack.session.venue import Venue
from openjack.session.venue_file import VenueFile
from openjack.storage.boards import BoardEntry, Boards, NewerBoards
from openjack.text.catalogue import plural, tr
from openjack.text.causes import cause
from openjack.text.exhibits import Exhibit
from openjack.text.phrases import chips, signed
from openjack.text.statistics import accuracy
from openjack.text.table import table_name
from openjack.training.short_games import ROUNDS, GameMode, stake_at


def free_to_play() -> str:
    return tr("Free to play. Play chips only")


def venue_name(venue: Venue) -> str:
    return venue.name or tr("Blackjack")


def introduction() -> list[tuple[list[Exhibit], str]]:
    """Three pictures, each with its sentence."""

    def hand(caption: str, cards: str) -> Exhibit:
        return Exhibit(caption, parse_cards(cards))

    return [
        (
            [hand(tr("21"), "AS KH")],
            tr("Get nearer to 21 than the dealer. Faces are 10, and an Ace is 1 or 11."),
        ),
        (
            [hand(tr("23: bust"), "TC 6D 7S")],
            tr("Hit takes a card, and Stand stops. Go over 21 and you lose."),
        ),
        (
            [hand(tr("You: 20"), "QD TS"), hand(tr("Dealer: 18"), "9C 9H")],
            tr("Then the dealer draws until 17 or more. The higher hand wins."),
        ),
    ]


def challenge_terms(rules: Rules) -> str:
    text = tr(
        "{0} rounds of {1}, from a stake of {2}, with no hints. The most accurate play leads, and "
        "chips break a tie. A right move is one with the best odds, whether it wins or not."
    )
    return text.format(ROUNDS[GameMode.CHALLENGE], chips(rules.first_bet), chips(stake_at(rules)))


def board_names() -> tuple[str, str]:
    return tr("Today"), tr("All time")


def entry_cells(entry: BoardEntry) -> tuple[str, str, str]:
    return entry.initials, accuracy(entry.result), signed(Fraction(entry.net, 100))


def spoken_boards(boards: Boards, places: int) -> str:
    def spoken(name: str, board: tuple[BoardEntry, ...]) -> str:
        entries = "; ".join(", ".join(entry_cells(entry)) for entry in board[:places])
        return tr("{0}: {1}.").format(name, entries or tr("Nobody yet"))

    return " ".join(map(spoken, board_names(), boards))


def boards_unsaved(error: OSError) -> str:
    if isinstance(error, NewerBoards):
        return tr("The boards are from a newer release of openjack, and cannot be changed.")
    return tr("The boards could not be saved: {0}").format(cause(error))


def table_choice(id: str) -> str:
    return next((table_name(each) for each in BUILT_IN if each.id == id), tr("As in Options"))


def idle_time(seconds: int) -> str:
    if seconds % 60:
        return plural("{0} second", "{0} seconds", seconds).format(seconds)
    return plural("{0} minute", "{0} minutes", seconds // 60).format(seconds // 60)


def file_trouble(file: VenueFile) -> str:
    if file.is_newer:
        return tr("{0} is from a newer release of openjack, and is left alone.").format(file.path)
    if file.faults == [file.path.name]:
        return tr("{0} cannot be read, so every setting is at its default.").format(file.path)
    if file.faults:
        text = tr("Not understood in {0}, and so left at the default: {1}")
        return text.format(file.path, ", ".join(file.faults)[:200])
    return ""
