"""The Dark Amulet (Mroczny Amulet, published by Wydawnictwo Gindi)."""
