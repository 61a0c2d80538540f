"""The buttons, bars and rows that the table and the screens share.

They are real widgets, since a screen reader cannot see scene items.
"""
