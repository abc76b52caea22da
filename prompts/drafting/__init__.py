"""Questions that make a pack from a premise."""
