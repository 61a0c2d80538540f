"""House rules drawn at random."""

import random
from dataclasses import replace

from openjack.model import Rules
from openjack.model.side_bets import SIDE_BETS
from openjack.session.settings import RULE_OPTIONS
from openjack.session.tables import possible_values, with_rule


def any_rules(chance: random.Random) -> Rules:
    """Standard's or Classic's limits, with each house rule any that the others allow."""
    rules = chance.choice([Rules(), replace(Rules.classic(), surrender=False)])
    for name in chance.sample(list(RULE_OPTIONS), len(RULE_OPTIONS)):
        rules = with_rule(rules, name, chance.choice(possible_values(rules, name)))
    return replace(rules, side_bets=tuple(name for name in SIDE_BETS if chance.random() < 0.6))
