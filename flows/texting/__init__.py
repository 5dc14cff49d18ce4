"""Reading what a guest types, in a text or in the browser."""
