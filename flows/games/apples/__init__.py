"""Apples to Apples: one game, with every variant as a switch on it."""
