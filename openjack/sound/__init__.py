"""The table's sounds: made with NumPy, played by Qt."""
