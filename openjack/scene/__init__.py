"""The table as it is seen: its art, its theme, a sprite for each thing on it, and their motion."""
