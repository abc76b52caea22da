"""Dark Rituals: the expansion's rules, on a house core of our own."""
