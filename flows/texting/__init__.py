"""Reading a text into an Intent. Nothing here changes anything."""
