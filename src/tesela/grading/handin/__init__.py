"""Which attempts a hand-in holds. Nothing here runs one, or chooses the checks."""
