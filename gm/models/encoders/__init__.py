"""The house Keeper's judge: two small encoders run in NumPy, under layers that we have fitted."""
