"""Solo play through a chat that sends its history and no id."""
