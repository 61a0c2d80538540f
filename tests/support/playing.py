"""Short ways to play a game, and to note all that can be seen of it."""

from openjack.model import Action, Game, Rules
from openjack.model.cards import encode_cards
from openjack.model.table_state import steps_of


def play(game, actions=""):
    """Deal, take the actions, and return every event."""
    return [event for action in ["deal", *actions.split()] for event in game.act(Action(action))]


def play_out(game):
    """Deal, make the first legal move by name until the round ends, and return every event."""
    happened = play(game)
    while Action.DEAL not in game.legal_actions:
        happened += game.act(min(game.legal_actions))
    return happened


def played(cards, actions="", rules=None, bankroll=1000, bet=100):
    game = Game(rules or Rules(), bankroll=bankroll, seed=0, cards=cards)
    game.set_bet(bet)
    play(game, actions)
    return game


def tables(game, actions=""):
    """Deal, take the actions, and return the table before the first and after each."""
    states = [game.table()]
    for action in ["deal", *actions.split()]:
        states.append(steps_of(game.act(Action(action)), states[-1])[-1].state)
    return states


def hands(game):
    return [encode_cards(hand.cards) for hand in game.round.hands]


def dealer(game):
    return encode_cards(game.round.dealer.cards)


def visible_state(game):
    round_ = game.round and (
        [(hand.cards, hand.wager, hand.net) for hand in game.round.hands],
        game.round.dealer.cards,
        game.round.insurance_net,
        game.round.net,
    )
    return game.rules, game.bankroll, game.bet, game.legal_actions, round_
