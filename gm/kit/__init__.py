"""What a game is given, and what it must supply."""
