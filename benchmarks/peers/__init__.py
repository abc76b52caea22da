"""Other people's engines, each run in a process of its own. They are fetched into `.peers/` on first use."""
