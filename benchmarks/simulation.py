"""A check for gross errors: flat bets played through the model by the chart, against the edge.

The chart plays by totals and the shoe is dealt to its cut, where `house_edge` plays by the cards
off a full shoe. Both differences are small beside the standard error.
"""

import sys
from math import sqrt

from benchmarks.trials import verdict
from openjack.coach import basic_action, house_edge
from openjack.model import Action, Game, Rules

_ROUNDS = 2_000_000
_SEED = 1
# Four doubled hands.
_MOST_BETS_LOST = 8


def play_round(game: Game) -> float:
    """The round's net, in initial bets."""
    game.act(Action.DEAL)
    played = game.round
    assert played is not None
    if played.insurance_net is None:
        game.act(Action.DECLINE)
    while played.net is None:
        # A split hand has one card until play reaches it.
        cards = next(hand.cards for hand in reversed(played.hands) if len(hand.cards) > 1)
        hand, upcard = "".join(card.rank for card in cards), played.dealer.cards[0].rank
        game.act(basic_action(game.rules, hand, upcard, game.legal_actions))
    return float(played.net / game.bet)


def main() -> bool:
    rules = Rules()
    game = Game(rules, bankroll=_ROUNDS * _MOST_BETS_LOST * rules.first_bet, seed=_SEED)
    total = squares = 0.0
    for _ in range(_ROUNDS):
        net = play_round(game)
        total += net
        squares += net * net
    mean, edge = total / _ROUNDS, house_edge(rules)
    error = sqrt((squares / _ROUNDS - mean**2) / (_ROUNDS - 1))
    print(f"{_ROUNDS:,} rounds: the house won {-mean:.3%} of the bets, standard error {error:.3%}")
    apart = abs(mean + edge) / error
    return verdict(
        f"{apart:.2f} standard errors from an edge of {edge:.3%}", "within 3", apart <= 3
    )


if __name__ == "__main__":
    sys.exit(not main())
