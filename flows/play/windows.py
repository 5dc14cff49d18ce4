"""WhatsApp lets us write only for a day after a guest's last message. A slow room outlasts that."""

import math

from flows.rooms import daytime, hours, mail, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, Typed, msg, sentences
from flows.wording.times import HOUR, MINUTE
from models import contacts, opt_outs

# Of the guest's daytime.
_WARNING = 3 * HOUR
# For a message to leave the outbox.
_MARGIN = MINUTE / 6


def lapses_at(session: Session, seat: Seat) -> float:
    if seat.channel.window == math.inf:
        return math.inf
    return contacts.heard_at(session.context.db, seat.address) + seat.channel.window


def has_lapsed(session: Session, seat: Seat) -> bool:
    """By the time that something said now would leave."""
    lapse = lapses_at(session, seat)
    return lapse < math.inf and lapse <= hours.reads_at(session, seat) + _MARGIN


def find_a_way_to(session: Session, seat: Seat) -> bool:
    """Call before writing to a guest unasked. One whose window has lapsed is moved to texts.

    If their phone has never texted us, the host is told, no one waits for them, and this is false.
    """
    if not has_lapsed(session, seat):
        return True
    if seat.by_text and not opt_outs.has(session.context.db, seat.by_text[0]):
        seating.move_to(session, seat, *seat.by_text)
        return True
    is_news, seat.undelivered = seat.undelivered != "lapsed", "lapsed"
    host = session.room.seat(session.room.host)
    if is_news and host and host is not seat and find_a_way_to(session, host):
        lost = msg("{name} gets nothing on WhatsApp until they message us again. Let them know.")
        if host.news_from is not None:
            mail.post_news(session, host, lost.given(name=seat.name))
        elif not session.add_to_text(host, lost.given(name=seat.name)):
            session.say(host, lost.given(name=seat.name))
    if not session.room.setup.daily:
        seating.step_away(session, seat)
    return False


def warn(session: Session) -> None:
    """Shortly before a window lapses; or in a daily room, with any message that goes sooner."""
    now = session.context.now
    for seat, lapse, due_at in _to_warn(session):
        words = _warning(session, seat, lapse)
        may_ride = session.room.setup.daily and seat.address != session.context.prompted_by
        if may_ride and session.add_to_text(seat, words):
            seat.warned_of = lapse
        elif due_at <= now:
            seat.warned_of = lapse
            session.say(seat, words)


def next_warning(session: Session) -> float | None:
    return min((due_at for _, _, due_at in _to_warn(session)), default=None)


def _to_warn(session: Session) -> list[tuple[Seat, float, float]]:
    """Each guest whose window will lapse unless they write; when it will; and when to say so."""
    room, now, found = session.room, session.context.now, []
    if not (session.playing and room.clock):
        return []
    for seat in room.people:
        lapse = lapses_at(session, seat)
        if lapse in (math.inf, seat.warned_of) or has_lapsed(session, seat):
            continue
        where = hours.zones_of(session, seat)
        # In a daily room, their next morning's message may come in time to carry the warning.
        day = seat.news_from if seat.news_from is not None else room.clock.closes_at
        if day is not None and daytime.next_morning(where, day) + MINUTE < lapse:
            continue
        due_at = daytime.next_daytime(where, max(daytime.after(where, lapse, -_WARNING), now))
        if due_at < lapse:
            found.append((seat, lapse, due_at))
    return found


def _warning(session: Session, seat: Seat, lapse: float) -> Phrase:
    when = hours.deadline(session, seat, lapse)
    how = msg("WhatsApp stops our messages after a day of silence. Play or send {command} {when}.")
    instead = bool(seat.by_text) and msg("Otherwise we'll text you.")
    return sentences(how.given(command=Typed("?"), when=when), instead)
