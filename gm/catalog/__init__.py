"""The games, packs and voices that are installed, and how a table is opened from them."""
