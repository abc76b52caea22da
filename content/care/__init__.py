"""What lines and veils need of a pack: its passages, the subjects that they touch, and second faces for its cards."""
