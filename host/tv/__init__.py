"""The shared screen. Nothing here can read more than the public table."""
