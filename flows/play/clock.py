"""When a stage ends: timers, the show's pauses, and time lost in the outbox."""

from functools import partial

from flows.channels.registry import channel_of
from flows.crowd import voting
from flows.games.game import Stage
from flows.play import prompts, reminders
from flows.play.reach import Reach, reach_of
from flows.rooms import hours
from flows.rooms.session import Session
from flows.rooms.state import Clock
from models import contacts

# How often a room looks again at prompts that have not left.
_WHILE_HELD = 20
_CALLERS_TIME = 1.5
_NUDGE_AT = 2 / 3
_THINKING = (2, 4)
# With no TV there is no show to wait for.
_UNWATCHED_PAUSE = 2
# Twilio blocks a phone after 30 texts that each follow the last within 30 seconds.
_STREAK, REST = 15, 31


def start(session: Session, stage: Stage) -> Clock:
    context = session.context
    now, policy = context.now, context.policy
    thinking = context.rng.uniform(*_THINKING) * policy.pace if policy.pace else 0
    clock = Clock(stage=stage.key, queued_at=now, started_at=now, bots_at=now + thinking)
    phones = [seat.address for seat in session.room.people if seat.channel.queued]
    guarded = stage.kind == "break" and policy.send_rate and phones
    if guarded and (last := contacts.last_of_streaks(context.db, phones, _STREAK)):
        # The result may itself be texted, as a receipt, and the gap must come after that.
        is_tired = last + REST > now
        clock.rest_until = (now if is_tired and session.party.receipts else last) + REST
    clock.head_start = _head_start(session, stage, phones)
    return clock


def _head_start(session: Session, stage: Stage, phones: list[str]) -> float:
    """Texts leave one by one, so the next round's start while the TV is still showing this one."""
    room, policy = session.room, session.context.policy
    if stage.told_by is None or not (room.watched and policy.send_rate):
        return 0
    # The result of a game that time has ended must not come before the podium.
    if (
        room.ends_by is not None
        and room.ends_by <= session.context.now + stage.length * policy.pace
    ):
        return 0
    queueing = max(sum(channel_of(each).cellular for each in phones) - 2, 0) / policy.send_rate
    return min(queueing, (stage.length - stage.told_by) * policy.pace)


def catch_up(session: Session, stage: Stage, clock: Clock) -> Reach:
    """Hold the clock while a prompt is on its way, and run it from when the last one left."""
    waits = stage.kind in ("ask", "sending") or clock.started_at is None
    if not waits or clock.closes_at or length(session, stage) is None:
        return Reach()
    reach, was = reach_of(session), clock.started_at
    if reach.pending:
        clock.started_at, clock.held_at = None, session.context.now
    else:
        clock.started_at = max(clock.started_at or clock.queued_at, clock.held_at, reach.at)
    clock.nudged &= clock.started_at == was
    return reach


def make_up_for_downtime(
    session: Session, stage: Stage, clock: Clock, reach: Reach, up_since: float
) -> None:
    """No one could answer while we were down, and only a nudge tells a guest that theirs was lost.

    So time that ran out starts afresh, and a nudge must leave after we are back.
    """
    seconds, now = length(session, stage), session.context.now
    if not seconds or clock.started_at is None or clock.queued_at >= up_since:
        return
    if hours.is_slow(session):
        # Its guests have been told the deadline, and a reminder can be sent late.
        if _later(session, stage, clock.started_at, seconds) < up_since:
            clock.started_at, clock.reminded = now, []
        return
    before_nudge = seconds * _NUDGE_AT
    is_nudge_next = stage.kind == "ask" and not clock.nudged
    later = partial(_later, session, stage)
    if later(clock.started_at, before_nudge if is_nudge_next else seconds) < up_since:
        clock.started_at, clock.nudged = now, False
    elif clock.nudged and later(clock.started_at, before_nudge) < up_since:
        clock.started_at, clock.nudged = later(now, -before_nudge), False
    elif clock.nudged:
        nudged_at = now if reach.unnudged else reach.nudged_at
        clock.started_at = max(clock.started_at, later(nudged_at, -before_nudge))


def length(session: Session, stage: Stage) -> float | None:
    """How many seconds a stage lasts; None if it waits for ever."""
    room = session.room
    if stage.kind == "ask":
        seconds = hours.time_to_answer(session, stage)
        if seconds and not hours.is_slow(session) and _awaits_a_caller(session):
            return seconds * _CALLERS_TIME + (room.clock.extra if room.clock else 0)
        return seconds or None
    if stage.kind == "review":
        return hours.timer(session) or None
    if stage.kind in ("show", "break"):
        has_audience = room.watched or any(seat.channel.spoken for seat in room.people)
        seconds = stage.length if has_audience else min(stage.length, _UNWATCHED_PAUSE)
        return seconds * session.context.policy.pace - (room.clock.head_start if room.clock else 0)
    if stage.kind == "crowd":
        return voting.seconds_more(session, stage, room.clock.queued_at if room.clock else 0)
    if stage.kind == "sending":
        return stage.length * session.context.policy.pace
    return stage.length if stage.kind == "fixed" else 0


def _awaits_a_caller(session: Session) -> bool:
    callers = {s.id for s in session.room.seats if channel_of(s.address).spoken and s.here}
    return bool(callers) and not callers.isdisjoint(session.in_play().owing())


def _later(session: Session, stage: Stage, start: float, seconds: float) -> float:
    """The time to answer stops for quiet hours. A show's few seconds do not."""
    waits_for_people = stage.kind in ("ask", "review")
    return hours.later(session, start, seconds) if waits_for_people else start + seconds


def seconds_left(session: Session) -> float | None:
    """For the answers that are awaited. While prompts have yet to leave, it is the least."""
    game, timing, now = session.playing, session.room.clock, session.context.now
    if not (game and timing and (stage := game.stage()).kind == "ask"):
        return None
    if timing.closes_at:
        return timing.closes_at - now
    seconds = length(session, stage)
    return seconds and _later(session, stage, timing.started_at or timing.queued_at, seconds) - now


def ends_at(session: Session, stage: Stage, clock: Clock) -> float | None:
    if clock.closes_at:
        return clock.closes_at
    seconds = length(session, stage)
    if seconds is None or clock.started_at is None:
        return None
    end = max(_later(session, stage, clock.started_at, seconds), clock.rest_until)
    if stage.hurry is None or clock.hurried_at is None:
        return end
    return min(end, max(clock.hurried_at, clock.started_at) + stage.hurry)


def nudge_at(session: Session, stage: Stage, clock: Clock) -> float | None:
    """When the silent are reminded; or the earliest that could be, while prompts are queued."""
    if hours.is_slow(session):
        return reminders.next_at(session, clock)
    if stage.kind != "ask" or clock.nudged or (seconds := length(session, stage)) is None:
        return None
    return _later(session, stage, clock.started_at or clock.queued_at, seconds * _NUDGE_AT)


def next_look(session: Session, stage: Stage, clock: Clock) -> tuple[float | None, float | None]:
    """When the room next needs attention; and a queuing time, if prompts leaving is one such time.

    An answer's clock is not started the moment its prompts leave, which would cost a transaction.
    The outbox remembers when they left, and nothing can fall due before the nudge.
    """
    now = session.context.now
    nudge = nudge_at(session, stage, clock)
    times = [ends_at(session, stage, clock), nudge]
    sending_since = None
    is_overdue = clock.held_at or (nudge is not None and nudge <= now)
    if clock.started_at is None and (stage.kind != "ask" or is_overdue):
        texters = (seat for seat in prompts.awaited(session) if seat.channel.queued)
        mornings = (hours.quiet_until(session, seat.address) or now for seat in texters)
        times, sending_since = [max(mornings, default=now) + _WHILE_HELD], clock.queued_at
    if clock.bots_at > now and len(prompts.owing(session)) > len(prompts.awaited(session)):
        times.append(clock.bots_at)
    return min((time for time in times if time is not None), default=None), sending_since
