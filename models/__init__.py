"""Tables, their queries and their migrations."""
