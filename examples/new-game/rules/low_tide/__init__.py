"""The rules of Low Tide."""
