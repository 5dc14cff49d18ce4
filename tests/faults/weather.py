"""How Twilio misbehaves in the fault runs."""

from host.twilio_api.client import TIMEOUT
from tests.support.stand_in import Fate, Weather

THROTTLED = Fate("throttled", 429, 20429, taken=False)
UNAVAILABLE = Fate("answered 503 and not sent", 503, 20503, taken=False)
BROKEN = Fate("answered 500 and not sent", 500, 20500, taken=False)
UNREACHABLE = Fate("could not connect", -1, taken=False)

STORM = Weather(
    fates=(
        (0.04, THROTTLED),
        (0.02, Fate("slow", stall=1.5)),
        (0.01, Fate("stalled past the timeout", stall=TIMEOUT + 1)),
        (0.01, Fate("answered 500 and sent", 500, 20500)),
        (0.01, UNAVAILABLE),
        (0.01, Fate("hung up and sent", 0)),
        (0.01, Fate("undelivered", lost=30003)),
        (0.002, Fate("filtered", lost=30007)),
    ),
    lost_callbacks=0.1,
    callback_delay=0.5,
)


def outage(*fates):
    return Weather(fates=tuple((1 / len(fates), fate) for fate in fates))
