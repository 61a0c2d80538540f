"""What can be going on at the table, and how the player gets from one thing to another."""
