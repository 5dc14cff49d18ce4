"""What a browser phone offers besides its thread: the open menu, and the words that fit now."""

from typing import Any

from flows.games.ask import Ask
from flows.play import prompts
from flows.rooms.session import Session
from flows.rooms.state import Seat


def has_closed(session: Session, seat: Seat, key: object) -> bool:
    """Whether another menu has replaced the one that was tapped, and would take its number."""
    ask = prompts.ask_of(session, seat)
    return ask is not None and session.key(seat, ask) != key


def view(session: Session, seat: Seat | None) -> dict[str, Any]:
    ask = _open_ask(session, seat) if seat else None
    return {
        "name": seat.name if seat and not seat.gone else None,
        "naming": seat is None or (seat.naming and seat.here and not seat.prompted),
        "ask": _menu(session, seat, ask) if seat and ask else None,
        "words": _words(session, seat, ask) if seat else [],
    }


def _open_ask(session: Session, seat: Seat) -> Ask | None:
    """Only an Ask whose menu is in the thread, or the phone would reopen an older menu for it."""
    ask = None if session.room.paused else prompts.ask_of(session, seat)
    return ask if ask and session.key(seat, ask) in (seat.prompted, seat.answered) else None


def _menu(session: Session, seat: Seat, ask: Ask) -> dict[str, Any]:
    chosen = ask.chosen
    return {
        "key": session.key(seat, ask),
        "owed": ask.owed,
        "hold": ask.hold,
        "numbers": [option.number for option in ask.options],
        "chosen": chosen and {"number": chosen.number, "word": chosen.word},
        "extras": [
            {"word": extra.word, "purpose": extra.purpose}
            for extra in ask.extras
            if extra.with_option
        ],
    }


def _words(session: Session, seat: Seat, ask: Ask | None) -> list[str]:
    """What is most worth sending comes first."""
    room, rules = session.room, session.rules
    if not seat.here:
        return [] if seat.status == "kicked" else ["START" if seat.opted_out else "BACK"]
    # Until they are asked something, a guest with no name would be named by any of these.
    if seat.naming and not seat.prompted:
        return []
    is_host = seat.id == room.host
    if session.playing:
        words = [extra.word for extra in ask.extras if not extra.with_option] if ask else []
        if room.paused == "idle":
            words.append("BACK")
        elif is_host and room.paused:
            words.append("BOT" if room.paused == "few" and rules.deals_in_newcomers else "RESUME")
        return [*words, "HAND", "SCORE", "RULES", "MENU"]
    words = []
    if is_host:
        if sum(each.here for each in room.seats) in rules.head_counts:
            words.append("AGAIN" if room.phase == "over" else "DEAL")
        if len(room.seated) < rules.head_counts[-1]:
            words.append("BOT")
    if room.phase == "over":
        words.append("SCORE")
    if rules.uses_decks and room.setup.guest_cards:
        words += ["RED", "GREEN"]
    return [*words, "RULES", "MENU"]
