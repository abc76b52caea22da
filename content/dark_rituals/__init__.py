"""The checks on a pack for Dark Rituals."""
