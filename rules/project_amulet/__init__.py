"""Project: Amulet, an arcade race through a dungeon."""
