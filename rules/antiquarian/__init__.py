"""Antiquarian Adventures, by Ashton McAllan: a race for a Prize, in which players may try anything."""
