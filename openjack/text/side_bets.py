"""The side bets in words: their names, paytables and cost."""

from fractions import Fraction

from openjack.coach.side_bets import line_chances, side_bet_edge
from openjack.model.side_bets import LUCKY_LADIES, PAYTABLES, PERFECT_PAIRS, Line
from openjack.model.table_state import SideState
from openjack.text.catalogue import tr
from openjack.text.coaching import edge_sentence
from openjack.text.phrases import chips, odds


def side_bet_names(name: str) -> tuple[str, ...]:
    """What it is called, longest first."""
    if name == PERFECT_PAIRS:
        return tr("Perfect Pairs"), tr("Pairs", "side bet"), tr("PP", "Perfect Pairs")
    if name == LUCKY_LADIES:
        return tr("Lucky Ladies"), tr("Ladies", "side bet"), tr("LL", "Lucky Ladies")
    return (tr("21+3"),)


def side_bet_name(name: str) -> str:
    return side_bet_names(name)[0]


def what_wins(name: str) -> str:
    if name == PERFECT_PAIRS:
        return tr("Wins if your first two cards are of the same rank.")
    if name == LUCKY_LADIES:
        return tr("Wins if your first two cards make 20.")
    return tr("Wins if your two cards and the upcard make a poker hand.")


def line_name(line: Line) -> str:
    return {
        Line.PERFECT_PAIR: tr("Pair of one suit"),
        Line.COLOURED_PAIR: tr("Pair of one colour"),
        Line.MIXED_PAIR: tr("Red and black pair"),
        Line.SUITED_TRIPS: tr("Suited three of a kind"),
        Line.STRAIGHT_FLUSH: tr("Straight flush"),
        Line.THREE_OF_A_KIND: tr("Three of a kind"),
        Line.STRAIGHT: tr("Straight"),
        Line.FLUSH: tr("Flush"),
        Line.QUEENS_AND_BLACKJACK: tr("Queens of hearts, dealer blackjack"),
        Line.QUEENS_OF_HEARTS: tr("Two Queens of hearts"),
        Line.MATCHED_20: tr("20 of one rank and suit"),
        Line.SUITED_20: tr("20 of one suit"),
        Line.ANY_20: tr("Any other 20"),
    }[line]


def paytable(name: str, decks: int) -> list[tuple[str, str, str]]:
    """Each line's name, how often it comes, and what it pays."""
    chances = line_chances(name, decks)
    return [
        (line_name(line), _how_often(chances[line]), odds(Fraction(pays)))
        for line, pays in PAYTABLES[name].items()
    ]


def cost(name: str, decks: int) -> str:
    edge = side_bet_edge(name, decks)
    sentence = tr("{0}: it loses about {1} of every 100 chips bet.")
    return sentence.format(edge_sentence(edge), chips(round(100 * edge)))


def result(bet: SideState) -> str:
    """Of one that is settled."""
    name, amount = side_bet_name(bet.name), chips(abs(bet.net or Fraction(0)))
    if bet.line:
        return tr("{0} wins {1}: {2}").format(name, amount, line_name(bet.line))
    return tr("{0} loses {1}").format(name, amount)


def _how_often(chance: Fraction) -> str:
    return tr("1 in {0}").format(chips(round(1 / chance))) if chance else tr("Never here")
