"""What Chain Duel and the Chain Lab share: the field, its notation and the search. Not a game."""
