"""How often someone may do a thing before they are ignored."""

from dataclasses import dataclass

from flows.channels.registry import channel_of
from flows.context import Context
from models import rate_counters


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    most: int
    seconds: float

    def allows(self, context: Context, who: str = "") -> bool:
        """Count one more, and say whether it is within the limit."""
        if not context.policy.limits:
            return True
        if not who and channel_of(context.prompted_by).simulated:
            # Free texts must not use up what all real phones share.
            who = "simulated"
        return (
            rate_counters.add(context.db, f"{self.name} {who}", context.now, self.seconds)
            <= self.most
        )

    def is_reached(self, context: Context, who: str = "") -> bool:
        return (
            context.policy.limits
            and rate_counters.count(context.db, f"{self.name} {who}", context.now) >= self.most
        )


# Texts that are not a move which the game was waiting for. Those are never limited.
CHATTER = Limit("chatter", 30, 60)
PAID_CHATTER = Limit("paid-chatter", 150, 3600)
STRANGER_REPLIES = Limit("stranger", 1, 600)
ALL_STRANGER_REPLIES = Limit("strangers", 200, 3600)
FAREWELLS = Limit("farewell", 3, 3600)
WRONG_CODES = Limit("code", 10, 900)
WRONG_PINS = Limit("pin", 5, 900)
# Caller ID can be forged afresh for each call, so a room has a limit too.
WRONG_PINS_IN_A_ROOM = Limit("room-pin", 20, 900)
# Every message from a browser is stored, whether or not it is answered.
BROWSER_MESSAGES = Limit("messages", 300, 300)


def may_chatter(context: Context, address: str) -> bool:
    is_free = not channel_of(address).billed
    return CHATTER.allows(context, address) and (is_free or PAID_CHATTER.allows(context, address))
