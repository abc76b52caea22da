"""The people, places and things of a story, and what has become of each."""
