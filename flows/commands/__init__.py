"""What guests and the host can command, by any channel."""
