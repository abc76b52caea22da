"""The Keeper and the wording for The Dark Amulet."""
