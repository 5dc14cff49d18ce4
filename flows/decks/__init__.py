"""Decks of cards: the built-in one, those read from files, and the shelf that keeps them."""
