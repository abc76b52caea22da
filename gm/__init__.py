"""Runs tables: the Keeper, the model gateway, the store, records and wording."""
