"""The questions that the Keeper of Dark Rituals puts to a model."""
