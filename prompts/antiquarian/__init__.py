"""What the Keeper and the factions ask a model in Antiquarian Adventures."""
