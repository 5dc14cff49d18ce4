"""Driving a game: the deal, prompts, moves and the clock."""
