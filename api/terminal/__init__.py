"""Play in a terminal, or through plain lines of text."""
