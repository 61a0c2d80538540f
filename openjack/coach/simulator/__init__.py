"""The simulator's parts. `coach/simulation.py` is its public face.

`states` has a round as a state machine, and `lookups` turns that into arrays. `lockstep` plays
many `shoes` through those, a card at a time, and `batches` shares the work among the cores.
"""
