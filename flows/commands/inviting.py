"""Inviting guests, and seeing who has come."""

from collections.abc import Iterator

from flows.commands.guest import ANYONE, Guest, Role
from flows.commands.rows import HOSTS_KEY, Command, Offer, Request
from flows.limits import estimate
from flows.play import arrivals
from flows.rooms import hours, invitation
from flows.rooms.state import Seat
from flows.wording.message import Forms, Phrase, Remedy, Wording, a_few_of, msg, sentences

_MOST_LISTED = 30


def _is_gathering(guest: Guest) -> bool:
    """Whether there is no TV to show the way in, and guests may still be coming."""
    session = guest.session
    return not session.room.watched and (not session.playing or hours.is_slow(session))


def _invite_offers(guest: Guest) -> Iterator[Offer]:
    if guest.is_host and _is_gathering(guest):
        yield Offer(None, msg("To hear how others can join"), (HOSTS_KEY, 96))


@Command(
    "INVITE",
    Role.SEAT,
    "Gives one message to forward, with each way in that works. "
    "The host of a daily room also gets its monthly cost",
    check=lambda guest: invitation.check(guest.session),
    offers=_invite_offers,
    only_reads=True,
)
def _invite(guest: Guest, _: Request) -> Phrase:
    session = guest.session
    name = msg("A friend") if guest.own_seat.naming else guest.name
    told = invitation.wording(session, name, may_hold_a_link=not guest.channel.cellular)
    if session.room.locked:
        guest.say(sentences(msg("The room is locked."), guest.is_host and Remedy("UNLOCK")))
    if guest.is_host and session.room.setup.daily:
        now, more = (estimate.monthly_cost(session, texters) for texters in (0, 1))
        cost = msg(
            "Daily play will cost about {amount} a month for those here, "
            "and {each} for each new texter.",
        ).given(amount=f"${now:.2f}", each=f"${more - now:.2f}")
        # Apart from the invitation, so that it is not forwarded.
        guest.say(Forms(sentences(cost, msg("Forward the invitation to your guests.")), cost))
    return told


@Command(
    "WHO",
    ANYONE,
    "Lists the players",
    aliases=("PLAYERS",),
    offers=lambda guest: [Offer()] * (guest.is_host and _is_gathering(guest)),
    only_reads=True,
)
def _who(guest: Guest, _: Request) -> Phrase:
    room = guest.session.room
    if guest.is_host:
        arrivals.count_as_told(room)

    def shown(seat: Seat) -> Wording:
        if not seat.here:
            return msg("{name} (away)", name=seat.name)
        return msg("{name} (host)", name=seat.name) if seat.id == room.host else seat.name

    players = msg("Players ({number}): {names}.", number=len(room.seated))
    if not room.seated:
        return msg("No one has a seat yet.")
    return players.given(names=a_few_of(list(map(shown, room.seated)), _MOST_LISTED))
