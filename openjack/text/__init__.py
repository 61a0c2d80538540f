"""Everything that the game says, in whole sentences that go through Qt's translation."""
