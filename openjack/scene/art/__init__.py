"""Everything on the table, drawn in code so that it is sharp at any size."""
