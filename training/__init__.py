"""Fits the embedded judge's layers. Nothing here is needed to play."""
