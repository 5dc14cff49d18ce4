"""Which player is the host, and who stands in while they are away."""

from flows.rooms import hours
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Remedy, msg, sentences


def make_host(session: Session, seat: Seat) -> None:
    last, session.room.host = session.room.seat(session.room.host), seat.id
    if last and not last.gone:
        session.say(last, msg("You're no longer the host: {name} is.", name=seat.name), brief=True)
    step = Remedy("MENU" if session.playing else "DEAL")
    session.say(seat, sentences(msg("You're the host now."), step), brief=True)


def choose_the_host(session: Session) -> None:
    """The longest seated stands in for a host who is away, until they are back.

    In a slow room, a host who is away only for their silence stays the host.
    """
    room = session.room
    host, absent = room.seat(room.host), room.seat(room.absent_host)
    has_chosen_to_go = host is None or host.gone or host.is_sitting_out or host.opted_out
    stays = bool(host and host.here) or (hours.is_slow(session) and not has_chosen_to_go)
    if absent is None or absent.gone or absent.here:
        room.absent_host = None
    if absent and absent.here and absent is not host:
        make_host(session, absent)
    elif not stays and room.people:
        if host and not host.gone:
            room.absent_host = room.absent_host or host.id
        make_host(session, room.people[0])
    elif host is None or host.gone:
        room.host = None
