"""What is printed on the felt, and the captions of what stands on it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from openjack.model.rules import Rules, has_shuffling_machine
from openjack.model.table_state import TableState
from openjack.text.catalogue import plural, tr
from openjack.text.phrases import chips


class PrintedRules(NamedTuple):
    """The three lines of every table, and this one's `further` rules, the most important first."""

    pays: str
    dealer: str
    insurance: str
    further: tuple[str, ...]


def printed_rules(rules: Rules) -> PrintedRules:
    return PrintedRules(
        tr("BLACKJACK PAYS {0} TO {1}").format(*rules.blackjack_pays.as_integer_ratio()),
        tr("Dealer must hit soft 17") if rules.hit_soft_17 else tr("Dealer must stand on all 17s"),
        tr("INSURANCE PAYS 2 TO 1"),
        tuple(_further_rules(rules)),
    )


def shoe_captions(state: TableState) -> tuple[str, ...]:
    """The words under the shoe, longest first. The table shows the first that fits."""
    if has_shuffling_machine(state.rules):
        return tr("Shuffling machine"), tr("Shuffler")
    return (tr("{0} left").format(state.cards_left) * (state.shows_totals and state.shows_chips),)


def cut_card_caption() -> str:
    return tr("Last round", "on the cut card")


def insurance_tags(stake: Fraction) -> tuple[str, ...]:
    amount = chips(stake)
    return tr("Insurance {0}").format(amount), tr("Ins. {0}", "insurance").format(amount), amount


def row_caption(is_own: bool, number: int, *, is_in_play: bool) -> str:
    """For a compact row that has no cards in it."""
    if is_in_play:
        return tr("In play")
    return (tr("Your spot {0}") if is_own else tr("Player {0}")).format(number + 1)


def empty_circle_captions(*, is_only: bool) -> tuple[str, ...]:
    return (tr("Bet here"), tr("Bet", "on a circle")) if is_only else (tr("Add spot"),)


def _further_rules(rules: Rules) -> Iterator[str]:
    if rules.hole_card != "peek":
        yield tr("No hole card")
    if rules.hole_card == "original-bets":
        yield tr("Original bets only")
    if rules.double_on != "any":
        yield tr("Double on 9 to 11") if rules.double_on == "9-11" else tr("Double on 10 or 11")
    if rules.early_surrender == "all":
        yield tr("Early surrender")
    elif rules.early_surrender == "ten" and rules.surrender:
        yield tr("Early surrender, late against an Ace")
    elif rules.early_surrender == "ten":
        yield tr("Early surrender, not against an Ace")
    elif rules.surrender:
        yield tr("Late surrender")
    if rules.charlie:
        yield tr("{0}-card Charlie wins").format(rules.charlie)
    if not rules.double_after_split:
        yield tr("No double after split")
    if rules.resplit_aces:
        yield tr("Aces may be resplit")
    if rules.hit_split_aces:
        yield tr("Split Aces may hit")
    if (hands := rules.max_hands) != Rules.max_hands:
        yield plural("Split to {0} hand", "Split to {0} hands", hands).format(hands)
