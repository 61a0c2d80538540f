"""What `screenshot.py` needs: a window to photograph, and a past for its player."""
