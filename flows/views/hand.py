"""All that one browser phone draws: the public table, and its own seat's view."""

from dataclasses import asdict
from typing import Any

from flows.channels.browser import PageWriter
from flows.commands import Guest
from flows.crowd import membership, words
from flows.games.ask import SPECTATOR, Ask
from flows.play import clock, prompts
from flows.rooms import claims, hours, seating, sitting_out
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.views import host_panel, offers, public
from flows.wording.refusal import Refusal


def view(session: Session, address: str) -> dict[str, Any]:
    """Its messages have yet to be written, by a `PageWriter`."""
    room, write = session.room, PageWriter(session.context.language)
    seat = room.seat_at(address)
    is_seated = seat is not None and not seat.gone
    left = clock.seconds_left(session)
    guest = Guest(session, seat) if is_seated else None
    claimed = claims.notices(session).get(address)
    table = public.counted(session, guest.seat_id if guest else SPECTATOR)
    if guest and session.playing and "on_table" in table:
        # The spectator's would repeat this seat's Ask.
        table["on_table"] = session.playing.words(guest.seat_id).on_table()
    return {
        "version": room.version,
        "now": session.context.now,
        "table": table,
        "watched": room.watched,
        "closes_at": session.context.now + left if left else None,
        "quiet": hours.notice(session),
        "claimable": []
        if room.has_banned(address)
        else [{"id": each.id, "name": each.name} for each in claims.claimable(session, address)],
        "claimed": claimed and claimed._asdict(),
        "door": None if is_seated else _door(session, address, seat),
        "crowd": None,
        "me": _me(session, seat, write) if seat and is_seated else None,
        "offers": offers.buttons(guest) if guest else [],
        "withheld": offers.withheld_cards(guest) if guest else [],
        "seat_requests": host_panel.seat_requests(guest) if guest else [],
        "hosting": host_panel.panel(guest) if guest and guest.is_host else None,
    }


def _door(session: Session, address: str, seat: Seat | None) -> dict[str, Any]:
    """Why a phone with no seat cannot take one, if it cannot."""
    barred, is_full, may_watch = None, False, session.room.setup.crowd
    try:
        seating.check_door(session, address, is_new=seat is None)
    except Refusal as refusal:
        barred, is_full = refusal.reason, isinstance(refusal, seating.Full)
    try:
        membership.check_door(session, address, is_new=seat is None)
    except Refusal as refusal:
        barred = refusal.reason if is_full and may_watch else barred
        may_watch = False
    is_banned = session.room.has_banned(address)
    return {
        "barred": None if is_full and may_watch else barred,
        # Whether they could join the crowd, and whether they must.
        "may_watch": may_watch,
        "must_watch": is_full and may_watch,
        "role": words.role(session),
        "kept_seats": words.kept_seats(session),
        "removed": is_banned,
        "left_as": seat.name if seat and not is_banned else None,
    }


def _me(session: Session, seat: Seat, write: PageWriter) -> dict[str, Any]:
    room, game = session.room, session.playing
    ask = None if room.paused else prompts.ask_of(session, seat)
    words = game and game.words(seat.id)
    blank = ask and ask.blank and session.rules.guest_cards.get(ask.blank)
    return {
        "name": seat.name,
        "away": not seat.here,
        "bot_notice": None if seat.here else sitting_out.bot_notice(session, seat),
        "ask": ask
        and drawn_ask(session.key(seat, ask), ask, write)
        | {"is_offer": seat.offered, "longest_blank": blank.longest if blank else 0},
        "own": words.for_a_phone() if words else {},
        "situation": words.situation() if words else "",
        "pin": seat.pin,
        # A texter may be joining here because their texts do not arrive.
        "may_be_a_texter": bool(seat.pin) and any(each.undelivered for each in room.seated),
    }


def drawn_ask(key: str, ask: Ask, write: PageWriter) -> dict[str, Any]:
    chosen = ask.chosen
    return {
        "key": key,
        "owed": ask.owed,
        "is_final": ask.is_final or ask.is_race,
        "hold": ask.hold or "",
        "headline": write.spans(ask.headline),
        "options": [
            {
                "number": each.number,
                "label": each.label,
                "name": each.name or each.label,
                "description": each.description,
            }
            for each in ask.options
        ],
        "chosen": chosen and asdict(chosen),
        "writing": ask.writing and {"longest": ask.writing.longest},
        "orderable": list(ask.orderable),
        "has_a_blank": bool(ask.blank),
        "extras": [
            {"word": each.word, "label": each.label, "with_option": each.with_option}
            for each in ask.extras
        ],
    }
