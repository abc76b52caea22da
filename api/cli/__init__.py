"""The `tablekeeper` command."""
