"""The rules of the game, with no timing, no words and nothing but the standard library."""
