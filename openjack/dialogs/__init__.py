"""The menu and the other screens, which lie over the table inside the window."""
