"""How a table keeps what crosses its lines and veils out of its pack and its game."""
