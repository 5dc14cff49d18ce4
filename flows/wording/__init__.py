"""Messages, languages and the handling of words. Games may import this, and it imports no more."""
