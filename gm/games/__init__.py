"""Each game's wording, guide and Keeper."""
