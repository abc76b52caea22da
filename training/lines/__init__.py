"""Fits the layers that read typed lines: `python -m training.lines.fit`."""
