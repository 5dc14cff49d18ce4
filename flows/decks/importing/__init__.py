"""Reads the ordinary shapes of deck file. Of any other it shows the likeliest, and asks."""

from flows.decks.importing.cards import card_fault, tidy

__all__ = ["card_fault", "tidy"]
