"""Rounds played by the rules engine of Danny Heskett's openjack."""

import json

from openjack.model import Action, Game, Rules
from openjack.model.events import CardDealt
from tests.support.playing import dealer, hands, play
from tests.support.reference import reference_file


def replay(record):
    """The record as our model would have written it."""
    rules = Rules(**{name: record[name] for name in ("decks", "hit_soft_17", "surrender")})
    game = Game(rules, bankroll=record["bankroll"], seed=0, cards=record["cards"])
    game.set_bet(record["bet"])
    events, steps = play(game), []
    for step in record["steps"]:
        steps.append({"legal": sorted(game.legal_actions), "action": step["action"]})
        if step["action"] not in game.legal_actions:
            break
        events += game.act(Action(step["action"]))
    drawn = [event.card for event in events if isinstance(event, CardDealt)]
    return record | {
        "cards": " ".join(str(card or game.round.dealer.cards[1]) for card in drawn),
        "steps": steps,
        "hands": [
            {"cards": cards, "wager": hand.wager, "net": hand.net}
            for cards, hand in zip(hands(game), game.round.hands, strict=True)
        ],
        "dealer": dealer(game),
        "insurance_net": game.round.insurance_net,
        "net": game.round.net,
    }


def test_every_round_has_the_same_legal_actions_cards_and_payouts():
    lines = reference_file("rounds.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 1000
    for number, record in enumerate(map(json.loads, lines), start=1):
        assert replay(record) == record, f"line {number}"
