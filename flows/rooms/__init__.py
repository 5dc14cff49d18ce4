"""A room: what is stored of it, who sits in it, and its settings."""
