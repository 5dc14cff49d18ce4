"""The running process: the server, its transactions and its background threads."""
