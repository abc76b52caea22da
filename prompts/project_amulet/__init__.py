"""What the Keeper asks a model in Project: Amulet."""
