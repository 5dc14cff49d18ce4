"""Twilio's REST API: the client, the account, and the webhooks of its numbers."""

# Twilio retries a slow or failed webhook only if its URL ends like this. It allows 15 seconds in
# all, so each try is given four.
RETRIES = "#rc=2&rt=4000&rp=ct,rt,5xx"
