"""The window, and the keys and gestures that it turns into commands."""
