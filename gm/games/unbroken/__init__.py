"""Runs Unbroken: its wording, its reader of orders and its Keeper."""
