"""Punchline: everyone finishes the same line, and the room votes."""
