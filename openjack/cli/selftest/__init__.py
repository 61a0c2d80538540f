"""`--self-test`: shows that an installation is whole, by using every library that it needs."""
