"""Commands for operators and authors. No table needs them to be played."""
