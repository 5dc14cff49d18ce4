"""Limits on spending and on how often a thing may be done."""
