"""All that one browser phone draws: the public table, and its own seat's view."""

from typing import Any

from flows.channels.browser import PageWriter
from flows.crowd import membership, words
from flows.games.ask import Ask
from flows.games.registry import GAMES
from flows.play import clock, dealing, prompts
from flows.rooms import claims, hours, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.views import overview, public
from flows.wording.refusal import Refusal


def view(session: Session, address: str) -> dict[str, Any]:
    """In words."""
    room, write = session.room, PageWriter(session.context.language)
    seat = room.seat_at(address)
    is_seated = seat is not None and not seat.gone
    left = clock.seconds_left(session)
    claimed = claims.of(session, address)
    shown = {
        "version": room.version,
        "now": session.context.now,
        "table": public.counted(session),
        "watched": room.watched,
        "closes_at": session.context.now + left if left else None,
        "quiet": hours.notice(session),
        "claimable": []
        if room.has_banned(address)
        else [{"id": each.id, "name": each.name} for each in claims.claimable(session, address)],
        "claimed": claimed and claimed.name,
        "door": None if is_seated else _door(session, address, seat),
        "crowd": None,
        "me": _me(session, seat, write) if seat and is_seated else None,
        "hosting": _hosting(session) if seat and is_seated and seat.id == room.host else None,
    }
    written: dict[str, Any] = write.data(shown)
    return written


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
        "removed": is_banned,
        "left_as": seat.name if seat and not is_banned else None,
    }


def _me(session: Session, seat: Seat, write: PageWriter) -> dict[str, Any]:
    room, game = session.room, session.playing
    ask = None if room.paused else prompts.ask_of(session, seat)
    written = sum(card.seat == seat.id for card in room.guest_cards)
    may_write = session.rules.uses_decks and not game
    return {
        "name": seat.name,
        "away": not seat.here,
        "ask": ask and drawn_ask(session.key(seat, ask), ask, write) | {"is_offer": seat.offered},
        "own": game.words(seat.id).for_a_phone() if game else {},
        "situation": game.words(seat.id).situation() if game else "",
        "cards_left": max(room.setup.guest_cards - written, 0) if may_write else 0,
        "may_talk": room.setup.table_talk,
        "pin": seat.pin,
        # A texter may be joining here because their texts do not arrive.
        "may_be_a_texter": bool(seat.pin) and any(each.undelivered for each in room.seated),
        "has_texts": bool(session.context.policy.lines or session.context.policy.line_rates),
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
        "chosen": chosen and {"number": chosen.number, "word": chosen.word, "order": chosen.order},
        "has_a_blank": bool(ask.blank),
        "extras": [
            {"word": each.word, "label": each.label, "with_option": each.with_option}
            for each in ask.extras
        ],
    }


def _hosting(session: Session) -> dict[str, Any]:
    room = session.room
    scores = session.game.scores() if session.game else {}
    return {
        "seats": [
            {"id": s.id, "name": s.name, "bot": s.bot, "here": s.here, "score": scores.get(s.id)}
            for s in room.seated
        ],
        "first": room.first,
        "games": [{"name": name, "title": game.title} for name, game in GAMES.items()],
        "needs": dealing.what_is_needed(session),
        "crowd": overview.crowd(session),
        "may_add_a_bot": seating.has_room_for_a_bot(session),
        "claims": overview.claimed_seats(session),
        "guest_cards": [{"colour": card.colour, "name": card.name} for card in room.guest_cards],
    }
