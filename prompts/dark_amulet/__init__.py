"""What the Keeper asks a model in The Dark Amulet."""
