"""The unfinished short games, as a part of the saved game's JSON."""

import json
from typing import Any

from openjack.model import Action
from openjack.model.amounts import hundredths
from openjack.model.stakes import Stakes
from openjack.storage.codec import decode_rules, encode_rules
from openjack.storage.seats_codec import decode_stakes, encode_stakes
from openjack.training.short_games import GameMode, Moves, ShortGame, ShortGames

_KEY = "short_games"


def with_short_games(state: str, games: ShortGames) -> str:
    """The text of a saved game, with these in place of any that it had."""
    if games == ShortGames():
        return state
    stored = {
        "unfinished": list(map(_encode, games.unfinished)),
        "open": games.is_open,
        "last_number": games.last_number,
    }
    return json.dumps(json.loads(state) | {_KEY: stored})


def short_games_in(state: str) -> ShortGames:
    if not (stored := json.loads(state).get(_KEY)):
        return ShortGames()
    unfinished = tuple(map(_decode, stored["unfinished"]))
    return ShortGames(unfinished, stored["open"], stored["last_number"])


def _encode(game: ShortGame) -> dict[str, Any]:
    rounds = [
        _encode_stakes(stakes) | {"actions": " ".join(actions)} for stakes, actions in game.rounds
    ]
    return {
        "mode": game.mode.value,
        "name": game.name,
        "rules": encode_rules(game.rules),
        "bankroll": 100 * game.bankroll,
        "seed": game.seed,
        "game": game.number,
        "rounds": rounds,
        **_encode_stakes(game.stakes),
    }


def _decode(stored: dict[str, Any]) -> ShortGame:
    rounds = tuple(
        Moves(decode_stakes(each["bet"], each), tuple(map(Action, each["actions"].split())))
        for each in stored["rounds"]
    )
    return ShortGame(
        GameMode(stored["mode"]),
        stored["name"],
        decode_rules(stored["rules"]),
        stored["bankroll"] // 100,
        stored["seed"],
        decode_stakes(stored["bet"], stored),
        stored["game"],
        rounds,
    )


def _encode_stakes(stakes: Stakes) -> dict[str, Any]:
    return {"bet": hundredths(stakes.bets[0])} | encode_stakes(stakes, 0)
