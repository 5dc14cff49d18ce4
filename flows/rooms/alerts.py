"""What the host's page warns of, besides a fault that stops every text."""

from sqlalchemy import Connection

from flows.context import Context
from flows.rooms import capacity, ways
from flows.rooms.session import Session
from flows.wording.message import Country, Wording, all_of, msg
from models import notices

_SHOWN_FOR = 3600
_ABROAD, _BLOCKED, _NO_LISTS = "abroad", "blocked", "no lists"
_MOST_COUNTRIES = 5


def note_abroad(context: Context, region: str, room: str = "") -> None:
    """A phone was turned away for its country. A caller has named no room, so all are told."""
    notices.put(context.db, _ABROAD, region, context.now + _SHOWN_FOR, room)


def note_blocked(context: Context, remedy: str) -> None:
    """Some texts are being stopped. Others may arrive meanwhile, so only time clears this."""
    notices.put(context.db, _BLOCKED, remedy, context.now + _SHOWN_FOR)


def blocked(db: Connection, now: float) -> list[str]:
    return notices.current(db, _BLOCKED, now)


def note_list_refused(context: Context) -> None:
    """Every list would otherwise be late, and paid for twice."""
    notices.put(context.db, _NO_LISTS, "", context.now + _SHOWN_FOR)


def lists_are_refused(db: Connection, now: float) -> bool:
    return bool(notices.current(db, _NO_LISTS, now))


def for_host(session: Session) -> list[Wording]:
    context, room = session.context, session.room
    found: list[Wording] = []
    if address := ways.new_address(context, room.code):
        moved = msg(
            "The address has changed. Browser guests scan the TV again, or go to {address}. They "
            "choose their old seat there, and you let each one in here."
        )
        found.append(moved.given(address=f"{address}/play/{room.code}"))
    if (context.policy.lines or context.policy.line_rates) and ways.any_is_shut(context.db):
        shut = msg("A way in is not working, so the TV leaves it out. To see why, run {command}.")
        found.append(shut.given(command="partyline doctor"))
    if room.backed_up:
        found.append(msg("Texts are backed up. No one's time starts until theirs is sent."))
    if capacity.is_closed(context, room, cellular=True):
        found.append(msg("Texting is full for now. Guests can call, or play in a browser."))
    if capacity.is_closed(context, room, cellular=False):
        found.append(msg("WhatsApp is full for now. Guests can play in a browser."))
    if lists_are_refused(context.db, context.now):
        found.append(msg("WhatsApp refused a list, so its guests type their numbers for now."))
    if regions := notices.current(context.db, _ABROAD, context.now, room.code):
        turned_away = msg(
            "A phone was turned away for its country: {countries}. That guest can play in a "
            "browser, or the owner can add {codes} to {setting}.",
            countries=all_of(map(Country, regions[:_MOST_COUNTRIES])),
            codes=all_of(regions[:_MOST_COUNTRIES]),
            setting="PARTYLINE_COUNTRIES",
        )
        found.append(turned_away)
    return [*found, *blocked(context.db, context.now)]
