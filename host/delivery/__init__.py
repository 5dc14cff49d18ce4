"""Texts on their way out: the sender, its pacing, and what Twilio says became of them."""
