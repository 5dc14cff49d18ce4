"""The outside world: HTTP, Twilio, the clock and commits."""
