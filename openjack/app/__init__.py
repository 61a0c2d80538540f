"""The running program: its wiring, its window and input, and the Qt side of the sessions."""
