"""The table as it is seen: layout, art, motion and the controls around it."""
