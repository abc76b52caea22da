"""The opponent. It searches redealt copies of the game, and never sees the true state."""
