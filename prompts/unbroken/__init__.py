"""The questions that the Keeper of Unbroken puts to a model."""
