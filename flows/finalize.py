"""The end of every input: let each room settle, save it, and put the replies into words."""

import hashlib
import math

from flows.calls import rings
from flows.channels.channel import Channel, Rendered, Reply
from flows.channels.registry import channel_of
from flows.channels.whatsapp import length
from flows.context import Context
from flows.conversation import joining
from flows.crowd import membership, voting
from flows.limits import budget
from flows.play import arrivals, clock, driver, failures, mornings, prompts, windows
from flows.rooms import capacity, hours, lifetime, mail
from flows.rooms.session import Session
from flows.views import public
from flows.wording.writer import Writer
from models import rooms, screens
from models.crowd import polls

# Recheck the backlog this often, in case the sender crashes before it can report the end of it.
_WHILE_BACKED_UP = 60
# Twilio's limit, in UTF-16 units.
_LONGEST_TEXT = 1600


def finalize(context: Context) -> None:
    for code in sorted(context.failed):
        if failed := Session.find(context, code):
            failures.recover(failed)
    for session in context.sessions.values():
        budget.go_on_if_renewed(session)
        was_halted = session.room.paused == "budget" and not session.halted_now
        for seat in session.room.seats:
            if seat.unwelcomed and seat.here and not was_halted:
                joining.welcome(session, seat)
        _settle(session)
        game = session.game.state.model_dump_json() if session.game else session.last_game
        if any(_is_paid(reply, session) for reply in context.replies):
            _mark_the_turn(session, has_moved=game != session.last_game)
            budget.keep_watch(session)
        if was_halted:
            context.replies[:] = [each for each in context.replies if not _is_paid(each, session)]
        if hours.is_slow(session):
            _add_table_talk(session)
            context.replies[:] = [_kept_for_morning(each, session) for each in context.replies]
        rings.keep_up(session)
        _save(session, game, _publish(session))
    context.outgoing = _rendered(context)


def _settle(session: Session) -> None:
    """The end of a game frees its leavers' chairs, and a newcomer may let play go on."""
    if session.closes_crowd and session.room.crowd.has_rows:
        membership.disband(session)
    if session.is_set_aside:
        arrivals.count_as_told(session.room)
        return
    arrivals.seat_the_waiting(session)
    driver.settle(session)
    if arrivals.seat_the_waiting(session):
        driver.settle(session)
    arrivals.tell_the_host(session)


def _is_paid(reply: Reply, session: Session) -> bool:
    """By this room's table."""
    is_ours = reply.room == session.room.code and not reply.to_crowd
    return is_ours and channel_of(reply.address).queued


def _mark_the_turn(session: Session, *, has_moved: bool) -> None:
    """A game's texts may finish past a budget, but no answer to a text that made no move."""
    context = session.context
    for place, reply in enumerate(context.replies):
        is_unprompted = session.playing and reply.address != context.prompted_by
        if session.game and (has_moved or is_unprompted) and _is_paid(reply, session):
            context.replies[place] = reply._replace(finishes_turn=True)


def _add_table_talk(session: Session) -> None:
    """It goes with a text that is being sent anyway."""
    room = session.room
    for seat in room.guests if room.unread_talk and room.paused != "budget" else ():
        if session.last_text_to(seat) is not None and (talk := mail.take_talk(session, seat)):
            session.add_to_text(seat, talk)


def _kept_for_morning(reply: Reply, session: Session) -> Reply:
    is_a_text = reply.room == session.room.code and channel_of(reply.address).queued
    is_unprompted = is_a_text and reply.address != session.context.prompted_by
    morning = is_unprompted and hours.quiet_until(session, reply.address)
    return reply._replace(not_before=morning) if morning else reply


def _publish(session: Session) -> screens.Shown | None:
    context, room = session.context, session.room
    body = Writer(session.language).json(public.table(session, session.language))
    shown = hashlib.blake2b(body.encode(), digest_size=8).hexdigest()
    # Browser phones fetch their views when the version moves.
    written_to = {
        reply.address
        for reply in context.replies
        if channel_of(reply.address).is_read_on_a_page and not reply.to_crowd
    }
    has_news = session.has_private_news or session.has_crowd_news
    if shown == room.shown and not (written_to or has_news):
        return None
    room.shown, room.version = shown, room.version + 1
    stamped = screens.Shown(room.code, room.version, f'{{"version":{room.version},{body[1:]}')
    if session.is_large:
        # Whoever sent this input is answered with their view anyway.
        _note_news_for_phones(session, has_news or bool(written_to - {context.prompted_by}))
        stamped = stamped._replace(phones_version=room.phones_version)
    else:
        room.phones_saw = ""
    moment = _crowds_moment(session) if room.crowd.joined else ""
    if moment and (moment != room.crowd.seen or session.has_crowd_news):
        room.crowd.seen = moment
        polls.note_moment(context.db, room.code, room.version)
    return stamped


def _note_news_for_phones(session: Session, has_mail: bool) -> None:
    """At a large table, a phone is not woken for another guest's joining or answering."""
    room, timing = session.room, session.room.clock
    times = timing and (timing.stage, timing.started_at, timing.hurried_at)
    moment = repr((room.games, room.phase, room.paused, room.host, times))
    if has_mail or moment != room.phones_saw:
        room.phones_saw, room.phones_version = moment, room.version


def _crowds_moment(session: Session) -> str:
    """A crowd's pages are woken only when this changes, and so not for each player's move."""
    room, stage = session.room, voting.on_show(session)
    settings = room.setup.game, room.setup.crowd, room.locked
    return repr((room.games, room.phase, bool(room.paused), stage, settings))


def _worth_sending(session: Session) -> list[str]:
    """The keys of the prompts and the crowd's ballot that are still being asked."""
    room = session.room
    ballot = [room.crowd.poll] if room.crowd.is_open else []
    news = mornings.keys(session) if hours.is_slow(session) else []
    return [] if room.paused == "budget" else [*prompts.current_keys(session), *ballot, *news]


def _slow_rooms_times(session: Session) -> list[float | None]:
    """When it needs attention, besides for its game's clock."""
    room = session.room
    if session.is_set_aside or not hours.is_slow(session):
        return []
    renewal = room.budget_renews_at if room.paused == "budget" else None
    return [mornings.next_at(session), windows.next_warning(session), renewal]


def _save(session: Session, stored_game: str | None, shown: screens.Shown | None) -> None:
    context, room, game = session.context, session.room, session.game
    due_at = sending_since = None
    if game and room.clock:
        due_at, sending_since = clock.next_look(session, game.stage(), room.clock)
    due_at = min(
        filter(None, (due_at, room.announce_at, *_slow_rooms_times(session))), default=None
    )
    if room.backed_up:
        due_at = min(due_at or math.inf, context.now + _WHILE_BACKED_UP)
    if due_at is not None:
        context.due.append(context.now if sending_since else due_at)
    rooms.save(
        context.db,
        room.code,
        shown,
        state=room.model_dump_json(),
        game=stored_game,
        budget=room.budget,
        budget_from=room.budget_from,
        keep_for=lifetime.seconds(room),
        asks=" ".join(_worth_sending(session)),
        texters=capacity.texters(room),
        whatsapp_guests=capacity.whatsapp_guests(room),
        due_at=due_at,
        sending_since=sending_since,
        touched_at=context.now if session.touched else None,
    )
    if shown:
        counted = room.crowd.joined and screens.read(context.db, room.code)
        context.shown.append(counted or shown)


def _rendered(context: Context) -> list[tuple[Reply, Rendered]]:
    """A reply joins the next for the same guest, where their channel finds that cheaper."""
    outgoing: list[tuple[Reply, Rendered]] = []
    waiting: dict[str, int] = {}
    for reply in context.replies:
        channel = channel_of(reply.address)
        words = channel.render(reply.content, reply.language, reply.slashes)
        if not words.body:
            continue
        place = waiting.pop(reply.address, None)
        if place is not None and (both := _joined(channel, *outgoing[place], words)):
            outgoing[place] = reply, both
        else:
            place = len(outgoing)
            outgoing.append((reply, words))
        if channel.may_ride(reply) or (reply.leads_on and channel.queued):
            waiting[reply.address] = place
    return outgoing


def _joined(channel: Channel, first: Reply, above: Rendered, below: Rendered) -> Rendered | None:
    if not first.leads_on:
        return channel.joined(above, below)
    both = f"{above.body}\n{below.body}"
    return below._replace(body=both) if length(both) <= _LONGEST_TEXT else None
