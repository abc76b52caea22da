"""What chats and Discord rooms need beyond a table."""
