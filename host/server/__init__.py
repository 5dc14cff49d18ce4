"""One running Partyline: the Flask app, the ASGI app in front of it, and the process."""
