"""The Keeper, wording and typed orders of Project: Amulet."""
