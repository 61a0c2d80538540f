"""Exact expected values, basic strategy, index plays and simulation, from NumPy and the model.

The public functions are imported on first use, so that the game can launch without NumPy and
still use the modules here that do not need it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "action_values",
    "basic_action",
    "count_action",
    "house_edge",
    "side_bet_edge",
    "simulate",
]

if TYPE_CHECKING:
    from openjack.coach.chart import basic_action
    from openjack.coach.edge import house_edge
    from openjack.coach.indices import count_action
    from openjack.coach.side_bets import side_bet_edge
    from openjack.coach.simulation import simulate
    from openjack.coach.values import action_values
else:
    _MODULES = {
        "action_values": "values",
        "basic_action": "chart",
        "count_action": "indices",
        "house_edge": "edge",
        "side_bet_edge": "side_bets",
        "simulate": "simulation",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
