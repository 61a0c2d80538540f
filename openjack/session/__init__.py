"""What can be going on at the table, as state machines: commands in, events and a view state out.

Nothing here uses Qt. `switcher.py` is the way in, and `host.py` says what it must be given.
"""
