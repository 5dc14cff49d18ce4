"""Each channel turns a request into an Inbound, and replies into its own medium."""
