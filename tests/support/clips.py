"""Rounds that are worth a clip."""

import random
from collections.abc import Sequence

from openjack.coach.advice import BASIC_STRATEGY
from openjack.model import Action, Rules
from openjack.model.record import Record
from openjack.model.recorded_game import RecordedGame
from openjack.session.tables import BUILT_IN, TableName
from tests.support.random_rules import any_rules, any_stakes, by_whim

STRIP = next(table.rules for table in BUILT_IN if table.id == TableName.STRIP)


def record_of(
    cards: str,
    actions: str = "",
    rules: Rules | None = None,
    bets: Sequence[int] = (100,),
    company: int = 0,
) -> Record:
    """A round of these cards and moves, after which the player stands on whatever is left."""
    game = RecordedGame(rules or Rules(), bankroll=5000, seed=0, cards=cards)
    game.chooser = BASIC_STRATEGY.choose
    game.change_table(game.rules, company)
    game.set_bets(bets)
    for action in ("deal", *actions.split()):
        game.act(Action(action))
    game.stand_to_the_end()
    assert game.record
    return game.record


def any_record(seed: int) -> Record:
    """At any table, with as many splits as a shoe that begins with eights allows."""
    chance = random.Random(seed)
    rules = any_rules(chance)
    eights = " ".join(["8S 8H 8D 8C"] * chance.choice((0, 0, min(rules.decks, 6))))
    game = RecordedGame(rules, bankroll=100_000, seed=seed, cards=eights)
    game.chooser = by_whim
    game.change_table(rules, chance.choice((0, 0, 2, 4)))
    game.set_stakes(any_stakes(game, chance))
    game.act(Action.DEAL)
    while Action.DEAL not in (legal := sorted(game.legal_actions)):
        game.act(Action.SPLIT if Action.SPLIT in legal else chance.choice(legal))
    assert game.record
    return game.record


def examples() -> dict[str, Record]:
    return {
        "blackjack": record_of("AS 9D KH 8C"),
        "bust": record_of("TS TD 6H 7C KD", "hit"),
        "typical": record_of("TS TD 3H 6C 7D 9S", "hit stand"),
        "split": record_of(
            "8S 6D 8H TC 8D 8C 3S TH KS 2D 9H AS QH",
            "split split split double stand double stand",
        ),
        "seven": record_of(
            "TS 4H AS 9H 5C QD 2C 6D 7S 3H KS 9D 6C 5D JD JC 8S TH 4D KH 2D 8C",
            "stand double",
            STRIP,
            bets=(100, 100, 100),
            company=4,
        ),
    }
