"""What is said of the tables, of sitting down at one, and of a copy's limits."""

from fractions import Fraction

from openjack.coach.side_bets import side_bet_edge
from openjack.model.company import MOST_COMPUTER_PLAYERS
from openjack.model.rules import most_seats, open_spots
from openjack.session.tables import MOST_COPIES, LimitFault, Limits, Table, greatest
from openjack.text.catalogue import plural, tr
from openjack.text.coaching import edge_sentence, percent
from openjack.text.phrases import chips, limits
from openjack.text.rules import phrases
from openjack.text.side_bets import side_bet_name
from openjack.text.table import table_name


def stakes(table: Table) -> str:
    sentence = tr("{0}, in steps of {1}. A new game here has {2} chips.")
    return sentence.format(limits(table.rules), chips(table.rules.bet_step), chips(table.bankroll))


def extras(table: Table) -> list[str]:
    """What it has besides its rules: spots, side bets and computer players."""
    spots, company = open_spots(table.rules, table.company), table.company
    parts = [tr("Up to {0} spots").format(spots)] * (spots > 1)
    names = [side_bet_name(name) for name in table.rules.side_bets]
    parts += [", ".join(names) if len(names) < 3 else tr("Three side bets")] * bool(names)
    players = plural("{0} computer player", "{0} computer players", company)
    return parts + [players.format(company)] * bool(company)


def seats(table: Table) -> str:
    """The spots and side bets, with the edge of each, and what computer players do."""
    rules, spots = table.rules, open_spots(table.rules, table.company)
    edges = (
        f"{side_bet_name(n)} {percent(side_bet_edge(n, rules.decks))}" for n in rules.side_bets
    )
    sentences = [
        tr("You may bet on up to {0} spots.").format(spots) if spots > 1 else tr("One spot."),
        tr("Side bets, and their house edge: {0}.").format(", ".join(edges))
        * bool(rules.side_bets),
        company_purpose(table) * bool(table.company),
    ]
    return " ".join(filter(None, sentences))


def company_purpose(table: Table) -> str:
    if most_seats(table.rules) < table.rules.max_spots + MOST_COMPUTER_PLAYERS:
        text = tr(
            "Computer players share the shoe, which serves {0} seats in all, your spots included."
        )
        return text.format(most_seats(table.rules))
    return tr("Computer players share the shoe, play by the chart, and leave your chips alone.")


def cost(edge: float) -> str:
    """What the edge comes to."""
    if edge >= 0:
        sentence = tr("{0}: perfect play loses about {1} of every 10,000 chips bet.")
    else:
        sentence = tr("{0}: perfect play wins about {1} for every 10,000 chips bet.")
    return sentence.format(edge_sentence(edge), chips(round(10_000 * abs(edge))))


def spoken(table: Table, edge: float | None) -> str:
    """All that a table's card shows, but for its name."""
    parts = [limits(table.rules), *(phrase.text for phrase in phrases(table.rules)), *extras(table)]
    return ". ".join(parts if edge is None else [edge_sentence(edge), *parts]) + "."


def copied(table: Table, copy: Table) -> str:
    sentence = tr("{0} stays as it is. You are now at your own copy, {1}.")
    return sentence.format(table_name(table), table_name(copy))


def moving_to(table: Table) -> str:
    return tr("You move to {0} after this round.").format(table_name(table))


def company_to_come(table: Table) -> str:
    if not table.company:
        return tr("The computer players leave after this round.")
    text = plural(
        "{0} computer player from the next round.",
        "{0} computer players from the next round.",
        table.company,
    )
    return text.format(table.company)


def too_many() -> str:
    return tr("You can keep at most {0} tables of your own. Delete one first.").format(MOST_COPIES)


def short_of_chips(table: Table, bankroll: Fraction, *, in_round: bool) -> str:
    """Why a player is offered a new game on sitting down, and what the choices would do."""
    is_below = bankroll < table.rules.min_bet
    sentences = [
        tr("Your {2} chips are too few for {0}, where the minimum bet is {1}.")
        if is_below
        else tr("Your {2} chips will not last long at {0}, where the minimum bet is {1}."),
        tr("A new game there starts with {3}, and ends this one."),
    ]
    if in_round:
        sentences.append(tr("It would first settle the round in play, standing on every hand."))
    if is_below and in_round:
        sentences.append(tr("If you keep this game, and still have too few, they go up to {3}."))
    elif is_below:
        sentences.append(tr("If you keep this game, its statistics go on, with {3} chips."))
    amounts = chips(table.rules.min_bet), chips(bankroll), chips(table.bankroll)
    return " ".join(sentences).format(table_name(table), *amounts)


def limit_name(limit: str) -> str:
    return {
        "min_bet": tr("Minimum bet"),
        "max_bet": tr("Maximum bet"),
        "bet_step": tr("Bets go up by"),
        "bankroll": tr("Bankroll of a new game"),
    }[limit]


def why_not_limit(limit: str, fault: LimitFault | None, typed: Limits | None = None) -> str:
    """Why a limit is refused. With no `fault`, it is that it is no whole number."""
    reason = {
        None: tr("{0}: type a whole number of chips, such as 25."),
        LimitFault.TOO_SMALL: tr("{0}: it must be at least 1."),
        LimitFault.TOO_LARGE: tr("{0}: it can be at most {1}."),
        LimitFault.BELOW_MINIMUM: tr("{0}: it cannot be less than the minimum bet, {2}."),
        LimitFault.WITHIN_A_STEP: tr("{0}: the next bet after the minimum is {3}."),
    }[fault]
    least, step = (typed.min_bet, typed.bet_step) if typed else (0, 0)
    return reason.format(limit_name(limit), *map(chips, (greatest(limit), least, least + step)))
