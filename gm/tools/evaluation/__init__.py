"""Measures a Keeper, with any model or none, through the same code that plays."""
