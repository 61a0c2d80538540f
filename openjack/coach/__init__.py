"""Exact expected values and basic strategy, from NumPy and the model alone."""

from openjack.coach.chart import basic_action
from openjack.coach.edge import house_edge
from openjack.coach.values import action_values

__all__ = ["action_values", "basic_action", "house_edge"]
