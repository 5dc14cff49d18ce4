"""How much one network address may do. A whole party shares one, so these are roomy."""

from math import ceil

from werkzeug.exceptions import TooManyRequests

from flows.context import Context
from flows.crowd.membership import MOST_MEMBERS
from flows.rates import Limit
from flows.wording.message import Phrase, msg, plural, sentences
from host.guards.address import asker
from host.web import runtime, writer
from models import facts
from models.crowd import polls

WRONG_PASSWORDS = Limit("password", 25, 900)
WRONG_CODES = Limit("web-code", 60, 900)
ROOMS = Limit("rooms", 60, 3600)
PHONES = Limit("phones", 200, 3600)
# A hall may have one address, and its crowd must get in.
PHONES_IN_CROWDS = Limit("crowd-phones", MOST_MEMBERS + 500, 3600)

_KNOWN_PHONE = Limit("known-phone", 1, 86_400)


def masked(context: Context, address: str) -> str:
    """What is stored in place of a network address."""
    return facts.keyed_hash(context.db, address)[:24]


def too_many(limit: Limit, reason: Phrase) -> TooManyRequests:
    wait = plural("Try again within {count} minute.", "Try again within {count} minutes.")
    words = sentences(reason, wait.given(count=ceil(limit.seconds / 60)))
    return TooManyRequests(writer()(words), retry_after=int(limit.seconds))


def count_room(context: Context) -> None:
    """Call in the transaction that opens it, so that a refused room does not count."""
    # Where there is a password, only the owner gets this far.
    is_open_house = context.policy.limits and not runtime().settings.partyline_password
    if is_open_house and not ROOMS.allows(context, masked(context, asker())):
        raise too_many(ROOMS, msg("Too many new rooms from this network."))


def count_phone(code: str, phone: str) -> None:
    """Count a browser phone against its network's limit, the first time that it sends anything."""

    def count(context: Context) -> None:
        limit = PHONES_IN_CROWDS if polls.read(context.db, code).size else PHONES
        who = masked(context, asker())
        if _KNOWN_PHONE.allows(context, phone) and not limit.allows(context, who):
            raise too_many(limit, msg("Too many new phones from this network."))

    if not runtime().look(lambda context: _KNOWN_PHONE.is_reached(context, phone)):
        runtime().run(count)
