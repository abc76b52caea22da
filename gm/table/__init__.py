"""One table's position and history, in memory."""
