"""The simulator's parts. `coach/simulation.py` is its public face.

`machine` has a round as a state machine, and `lookups` turns that into arrays. `lockstep` plays a
`batch` of `shoes` through those, a card at a time, and `runs` shares batches among `children`.
"""
