"""Fits the embedded judge."""
