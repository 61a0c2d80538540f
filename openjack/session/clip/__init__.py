"""How a clip tells a stored round, with no picture: its beats, their topics and their pace."""
