"""Packs: each game's cards and tables, with their loader and checks."""
