"""House rules, stakes and moves drawn at random."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import product

from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.model.rules import legal_bet, open_spots
from openjack.model.side_bets import SIDE_BETS
from openjack.model.stakes import Stakes, fitted
from openjack.model.table_state import TableState
from openjack.session.settings import RULE_OPTIONS
from openjack.session.tables import possible_values, with_rule


def any_rules(chance: random.Random) -> Rules:
    """Standard's or Classic's limits, with each house rule any that the others allow."""
    rules = chance.choice([Rules(), replace(Rules.classic(), surrender=False)])
    for name in chance.sample(list(RULE_OPTIONS), len(RULE_OPTIONS)):
        rules = with_rule(rules, name, chance.choice(possible_values(rules, name)))
    return replace(rules, side_bets=tuple(name for name in SIDE_BETS if chance.random() < 0.6))


def any_stakes(game: RecordedGame, chance: random.Random) -> Stakes:
    """On any of the spots and side bets, up to the whole bankroll."""
    rules, spots = game.rules, open_spots(game.rules, game.company)
    bets = (legal_bet(rules, game.bankroll / chance.choice((1, 4, 9, 30))) for _ in range(spots))
    stakes = Stakes(tuple(bets)[: chance.choice((1, 2, 3, 3))])
    for spot, name in product(range(len(stakes.bets)), rules.side_bets):
        stakes = stakes.with_side_bet(name, Fraction(chance.choice((0, 1, 3))), spot)
    return fitted(stakes, rules, game.bankroll, spots)


def by_whim(state: TableState) -> Action:
    """A computer player that splits whenever it can, and otherwise moves at random."""
    legal = state.legal
    whim = sum(card.points * (1 + "SHDC".index(card.suit)) for card in state.hand_in_play.cards)
    return Action.SPLIT if Action.SPLIT in legal else legal[whim % len(legal)]
