"""Packs of people's own: starting one, loading it, and trying it out."""
