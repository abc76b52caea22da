"""Lines and veils: how they are understood, and how what crosses them is kept from the table."""

from gm.story.care.boundaries import Boundaries
from gm.story.care.topics import Care

__all__ = ["Boundaries", "Care"]
