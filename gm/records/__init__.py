"""A whole game in one file, which anyone can verify offline."""
