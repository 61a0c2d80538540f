"""The saved game and the history, in one SQLite file. docs/format.md describes the format."""
