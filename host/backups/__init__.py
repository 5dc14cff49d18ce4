"""Copying the whole database to a file, and putting such a copy back."""
