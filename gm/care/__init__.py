"""Lines and veils: how they are understood, and how what crosses them is kept from the table."""

from gm.care.boundaries import Boundaries
from gm.care.topics import Care

__all__ = ["Boundaries", "Care"]
