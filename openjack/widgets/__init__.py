"""The real widgets around the felt: unlike scene items, a screen reader can see them."""
