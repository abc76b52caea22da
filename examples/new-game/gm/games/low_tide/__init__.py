"""What a table needs to run Low Tide."""
