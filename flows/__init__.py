"""What is said, and what happens next."""
