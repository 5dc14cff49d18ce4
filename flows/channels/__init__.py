"""The ways of reaching a guest: what each can do, and how it renders a message."""
