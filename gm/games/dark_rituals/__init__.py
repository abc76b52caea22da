"""The Keeper, the wording and the board of Dark Rituals."""
