"""The end of every input: let each room settle, save it, and finish the replies."""

import hashlib

from pydantic_core import to_json

from flows.context import Context, Reply
from flows.limits import budget
from flows.play import clock, driver, prompts
from flows.rooms.session import Session
from flows.rooms.state import channel_of
from flows.texting import joining
from flows.views import public
from flows.wording.gsm import segments
from models import rooms, screens


def finalize(context: Context) -> None:
    for session in context.sessions.values():
        was_halted = session.room.paused == "budget" and not session.halted_now
        for seat in session.room.seats:
            if seat.unwelcomed and seat.here and not was_halted:
                joining.welcome(session, seat)
        driver.settle(session)
        if any(_is_paid(reply, session) for reply in context.replies):
            budget.keep_watch(session)
        if was_halted:
            context.replies[:] = [each for each in context.replies if not _is_paid(each, session)]
        _save(session, _publish(session))
    context.replies[:] = _merged(context.replies)


def _is_paid(reply: Reply, session: Session) -> bool:
    return reply.room == session.room.code and channel_of(reply.address) == "sms"


def _publish(session: Session) -> screens.Shown | None:
    context, room = session.context, session.room
    table = public.table(session)
    body = to_json(table)
    shown = hashlib.blake2b(body, digest_size=8).hexdigest()
    # Browser phones fetch their threads when the version moves.
    has_mail = any(channel_of(reply.address) == "web" for reply in context.replies)
    if shown != room.shown or has_mail:
        room.shown, room.version = shown, room.version + 1
        stamped = f'{{"version":{room.version},{body[1:].decode()}'
        context.shown.append(screens.Shown(room.code, room.version, stamped))
        return context.shown[-1]
    return None


def _save(session: Session, shown: screens.Shown | None) -> None:
    context, room, game = session.context, session.room, session.game
    due_at = sending_since = None
    if game and room.clock:
        due_at, sending_since = clock.next_look(session, game.stage(), room.clock)
    if due_at is not None:
        context.due.append(context.now if sending_since else due_at)
    rooms.save(
        context.db,
        room.code,
        shown,
        state=room.model_dump_json(),
        game=game.state.model_dump_json() if game else session.last_game,
        asks="" if room.paused == "budget" else " ".join(prompts.current_keys(session)),
        due_at=due_at,
        sending_since=sending_since,
        touched_at=context.now if session.touched else None,
    )


def _merged(replies: list[Reply]) -> list[Reply]:
    """Join each brief reply to the next for the same guest, where that saves a segment."""
    merged: list[Reply] = []
    waiting: dict[str, int] = {}
    for reply in replies:
        place = waiting.pop(reply.address, None)
        if place is not None and channel_of(reply.address) != "call":
            first = merged[place].body
            joined = f"{first} {reply.body}"
            if segments(joined) < segments(first) + segments(reply.body):
                merged[place] = reply._replace(body=joined)
                if reply.brief:
                    waiting[reply.address] = place
                continue
        if reply.brief:
            waiting[reply.address] = len(merged)
        merged.append(reply)
    return merged
