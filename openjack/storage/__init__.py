"""The saved game and the history, in one SQLite file. docs/saving.md describes the format."""
