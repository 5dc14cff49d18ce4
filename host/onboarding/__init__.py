"""Pointing a Twilio number at this server, and checking the whole set-up."""
