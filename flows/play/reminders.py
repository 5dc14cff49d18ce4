"""In a slow room, each silent guest is reminded once, late in their own day."""

from flows.play import prompts, windows
from flows.play.reach import reach_of
from flows.rooms import daytime, hours
from flows.rooms.daytime import Zones
from flows.rooms.session import Session
from flows.rooms.state import Clock, Seat
from flows.wording.message import Forms, Remedy, msg, sentences
from flows.wording.times import HOUR

# Of the guest's daytime. With a short timer it is a third of the time to answer.
_MOST_NOTICE = 3 * HOUR
_ROUNDING = 0.001


def unsent(session: Session, clock: Clock) -> list[tuple[Seat, Zones, float]]:
    """Each guest who has yet to be reminded, their zones, and when the reminder is or was due."""
    ends_at = prompts.answers_close_at(session)
    if ends_at is None or clock.started_at is None:
        return []
    notice = min(hours.time_to_answer(session, session.in_play().stage()) / 3, _MOST_NOTICE)
    zones, due = hours.zones_by_seat(session), {}
    for where in set(zones.values()):
        due_at = daytime.after(where, ends_at, -notice)
        if due_at >= daytime.after(where, clock.queued_at, notice):
            due[where] = due_at
    silent = (seat for seat in prompts.awaited(session) if seat.id not in clock.reminded)
    readers = ((seat, zones[seat.id]) for seat in silent if not seat.channel.spoken)
    return [(seat, where, due[where]) for seat, where in readers if where in due]


def next_at(session: Session, clock: Clock) -> float | None:
    """One that an outage has made late waits for the guest's daytime."""
    now = session.context.now
    due = {where: max(due_at, now) for _, where, due_at in unsent(session, clock)}
    return min((daytime.next_daytime(*each) for each in due.items()), default=None)


def send_due(session: Session, clock: Clock) -> None:
    now, ends_at = session.context.now, prompts.answers_close_at(session)
    due = [seat for seat, _, due_at in unsent(session, clock) if due_at <= now + _ROUNDING]
    due = [seat for seat in due if not hours.quiet_until(session, seat.address)]
    if not (due and ends_at):
        return
    reach, is_written = reach_of(session), session.in_play().stage().is_written
    for seat in due:
        clock.reminded.append(seat.id)
        has_the_prompt = reach.was_asked(seat) and not seat.prompt.resend
        if has_the_prompt and seat.prompt.is_outstanding and not windows.has_lapsed(session, seat):
            when = hours.deadline(session, seat, ends_at)
            typed = sentences(msg("Still there? Text a number {when}.", when=when), Remedy("HAND"))
            if is_written:
                to_write = msg(
                    "Still there? Text your answer {when}. {command} shows the question."
                )
                typed = sentences(to_write.given(when=when, command="?"))
            words = Forms(typed, tapped=msg("Due {when}.", when=when))
            session.say(seat, words, ask_key=seat.prompt.sent, drawn=True)
