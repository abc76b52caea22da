"""The web table. Its pages hold nothing of any game in play: their scripts use the public API."""
