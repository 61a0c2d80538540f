"""The rules of the game, with no timing and nothing but the standard library."""

from openjack.model.actions import Action, IllegalAction
from openjack.model.game import Game
from openjack.model.rules import Rules

__all__ = ["Action", "Game", "IllegalAction", "Rules"]
