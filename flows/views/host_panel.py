"""What the host's controls show, on the host's phone and on the host's page. No hand, no number."""

from typing import Any

from flows import commands
from flows.channels.registry import channel_of
from flows.commands import Guest, answers
from flows.games.party import SMALL_TABLE
from flows.games.stand_in import what_happened
from flows.limits import budget
from flows.play import dealing
from flows.rooms import claims, delivery_faults
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.views import offers
from flows.wording.message import Wording, msg, plural
from flows.wording.names import as_texted
from models.crowd import members
from models.crowd.members import Heads, Member

_LISTED = 50
_OPTED_OUT = msg("Opted out, and can text {command} to return.", command="START")


def panel(host: Guest) -> dict[str, Any]:
    session, room = host.session, host.session.room
    scores = session.game.scores() if session.game else {}
    # A phone at a large table is not woken by each answer, so it cannot say who is awaited.
    is_current = not room.paused and not (host.seat and len(room.seated) > SMALL_TABLE)
    owing = set(session.playing.owing() if session.playing and is_current else ())
    buttons = offers.buttons_on(host, [Guest(session, seat) for seat in room.seated])
    authors = {seat.id: seat.name for seat in room.seats}
    return {
        "seats": [
            _seat(session, seat, seat.id in owing) | {"score": scores.get(seat.id), "offers": own}
            for seat, own in zip(room.seated, buttons, strict=True)
        ],
        "why_set_aside": what_happened(room.setup.game) if session.is_set_aside else None,
        "needs": dealing.what_is_needed(session),
        "crowd": _crowd(session),
        "answers": _answers(host),
        "takes_written_answers": session.rules.takes_written_answers,
        "guest_cards": [
            {"colour": card.colour, "name": card.name, "by": authors.get(card.seat)}
            for card in room.guest_cards
        ],
    }


def _answers(host: Guest) -> dict[str, Any] | None:
    """The written answers that await approval; or else those on show."""
    waiting = answers.unapproved(host)
    if not (listed := waiting or host.answers_on_show):
        return None
    labels = {"APPROVE": msg("Approve")} if waiting else {}
    labels["VETO"] = msg("Strike")
    possible = {command.word for command, _ in commands.declared_offers(host)}
    return {
        "are_unapproved": bool(waiting),
        "listed": [{"number": number, "words": words} for number, words in listed.items()],
        # Each takes one answer, as `3: Soup`.
        "on_each": [{"command": word, "label": label} for word, label in labels.items()],
        # Each takes the numbers of `picks` answers.
        "on_several": [
            {"command": each.word, "label": each.label, "picks": each.picks}
            for each in host.session.rules.commands
            if each.picks and each.word in possible and not waiting
        ],
    }


def seat_requests(guest: Guest) -> list[dict[str, Any]]:
    """The lost seats that this guest may give back."""
    session = guest.session
    pending = claims.answerable_by(session, guest.seat)
    return [{"id": seat.id, "question": claims.question(session, seat)} for seat in pending]


def crowd_list(host: Guest, part: str) -> dict[str, Any]:
    """The first whose names hold this, with those who wait for a seat first."""
    session = host.session
    found = members.matching(session.context.db, session.room.code, as_texted(part), _LISTED + 1)
    buttons = offers.buttons_on(host, [Guest(session, member=each) for each in found[:_LISTED]])
    listed = [_member(each) | {"offers": own} for each, own in zip(found, buttons, strict=False)]
    shown = {"members": listed, "has_more": len(found) > _LISTED}
    # A join wakes no page, but may be the first to make ROTATE possible.
    return _crowd(session) | shown | {"offers": offers.buttons(host)}


def _crowd(session: Session) -> dict[str, Any]:
    room = session.room
    heads = members.heads(session.context.db, room.code) if room.crowd.joined else Heads(0, 0, 0)
    return {
        "size": heads.size,
        "waiting": heads.waiting,
        "billed": heads.billed,
        # None where the room's budget is no cap.
        "most_billed": room.crowd.most_billed if budget.room_budget(session) else None,
        "is_spent": bool(room.crowd.joined) and budget.is_spent_for_crowd(session),
    }


def _seat(session: Session, seat: Seat, is_awaited: bool) -> dict[str, Any]:
    room, policy = session.room, session.context.policy
    can_text_start = seat.opted_out and not policy.is_sandbox(seat.line)
    unreached = ("opted_out" if seat.opted_out else seat.undelivered) if seat.channel.queued else ""
    channel = msg("Not getting texts") if unreached else seat.channel.label
    about: list[Wording | bool] = [
        seat.id == room.host and msg("Host"),
        msg("Opted out") if seat.opted_out else channel,
        seat.id == room.first and msg("Goes first"),
        msg("Away") if not seat.here else is_awaited and msg("Choosing"),
    ]
    return {
        "id": seat.id,
        "name": seat.name,
        "about": list(filter(None, about)),
        "bot": seat.bot,
        "away": not seat.here,
        "waiting": is_awaited,
        "unreached": unreached,
        "trouble": _OPTED_OUT if can_text_start else delivery_faults.notice(policy, seat),
    }


def _member(member: Member) -> dict[str, Any]:
    about: list[Wording | bool] = [
        channel_of(member.address).label,
        member.waiting_since is not None and msg("Wants a seat"),
        member.points > 0 and plural("{count} pt", "{count} pts", member.points),
    ]
    return {"id": member.id, "name": member.name, "about": list(filter(None, about))}
