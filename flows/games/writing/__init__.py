"""What games of written answers share: their prompts, the writing, and the host's review."""
