"""How often someone may do a thing before they are ignored."""

from dataclasses import dataclass

from flows.moment import Moment
from flows.room import channel_of
from models import strikes


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    most: int
    seconds: float

    def allows(self, moment: Moment, who: str = "") -> bool:
        """Count one more, and say whether it is within the limit."""
        if not moment.house.limits:
            return True
        return strikes.add(moment.db, f"{self.name} {who}", moment.now, self.seconds) <= self.most

    def is_reached(self, moment: Moment, who: str = "") -> bool:
        return (
            moment.house.limits
            and strikes.count(moment.db, f"{self.name} {who}", moment.now) >= self.most
        )


# Texts that are not a move which the game was waiting for. Those are never limited.
CHATTER = Limit("chatter", 30, 60)
PAID_CHATTER = Limit("paid-chatter", 150, 3600)
STRANGER_REPLIES = Limit("stranger", 1, 600)
ALL_STRANGER_REPLIES = Limit("strangers", 200, 3600)
WRONG_CODES = Limit("code", 10, 900)
WRONG_PINS = Limit("pin", 5, 900)
# Caller ID can be forged afresh for each call, so a room has a limit too.
WRONG_PINS_IN_A_ROOM = Limit("room-pin", 20, 900)
# Every message from a browser is stored, whether or not it is answered.
BROWSER_MESSAGES = Limit("messages", 300, 300)


def may_chatter(moment: Moment, address: str) -> bool:
    is_free = channel_of(address) != "sms"
    return CHATTER.allows(moment, address) and (is_free or PAID_CHATTER.allows(moment, address))
