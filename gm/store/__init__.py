"""Saved tables, in SQL."""
