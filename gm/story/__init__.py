"""What a story is made of: passages and events, the ledger, and lines and veils."""
