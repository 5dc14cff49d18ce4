"""Twilio's webhooks, which turn a request into an input. `flows.channels` renders replies."""
