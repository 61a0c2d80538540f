"""Grading, statistics and drills: what the player knows, and should practise."""
