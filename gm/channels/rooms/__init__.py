"""Group play in a chat service that says who is speaking: a thread is a table, and its channel a campaign."""
