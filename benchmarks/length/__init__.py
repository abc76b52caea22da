"""Whether a game costs more for having gone on ten times as long."""
