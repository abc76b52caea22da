"""The questions that are the same in every game."""
