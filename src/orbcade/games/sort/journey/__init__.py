"""The journey: its chapters and levels, and how far a player has come. Its IDs say `trail`."""
