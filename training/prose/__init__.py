"""Fits the reader of prose: checks on narration, losses, approaches, and what is said to people."""
