"""The browser phone's routes."""
