"""The game master, in any game."""
