"""Everything that the game says, in whole sentences that go through `catalogue.py`."""
