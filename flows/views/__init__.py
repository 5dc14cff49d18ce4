"""What each page may see: the public table, the host's overview and a guest's phone."""
