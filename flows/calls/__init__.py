"""What a caller is told, and what their keys mean."""
