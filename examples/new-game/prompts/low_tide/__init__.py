"""The questions that Low Tide puts to a model."""
