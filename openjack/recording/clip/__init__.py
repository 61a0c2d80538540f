"""Clips: stored rounds composed for posting. Any frame can be drawn without those before it."""
