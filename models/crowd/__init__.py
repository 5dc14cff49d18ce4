"""A room's crowd: its members, and their votes."""
