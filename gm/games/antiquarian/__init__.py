"""Antiquarian Adventures at the table: its words, its Keeper and its factions."""
