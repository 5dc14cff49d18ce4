"""What the owner should know of ngrok's free plan, which a few callers can use up."""

FREE_DOMAINS = (".ngrok-free.app", ".ngrok-free.dev")
USED_UP_CODE = "ERR_NGROK_727"

_REMEDY = "Install cloudflared, which `--share` prefers and which has no such limit, or pay ngrok."
CALLS_USE_IT_UP = (
    "Free ngrok allows 20,000 requests a month, and each caller makes up to 1,800 an hour. Three "
    f"callers can use them all in an evening, and every guest then gets {USED_UP_CODE}. {_REMEDY}"
)
USED_UP = f"ngrok has used up this month's requests ({USED_UP_CODE}). {_REMEDY}"
