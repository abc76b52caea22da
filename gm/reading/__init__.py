"""Understands what a player typed, in any game and with no model call."""
