"""Whom a host's command is aimed at."""

from collections.abc import Callable, Iterator

from rapidfuzz.distance import OSA

from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Typed, msg, one_of
from flows.wording.names import as_texted, fold
from flows.wording.refusal import Refusal
from models.crowd import members

_AROUND = " .,¡!¿?:;@\"'“”‘’"


def named(session: Session, command: str, words: str, *, is_harmless: bool) -> Seat:
    """The seat with exactly this name. For a harmless command, the start of a name will do."""
    if seat := _exactly(session, words):
        return seat
    start = fold(words) if is_harmless else ""
    begun = [seat for seat in session.room.seated if fold(seat.name).startswith(start)]
    if len(start) > 1 and len(begun) == 1:
        return begun[0]
    raise _unknown(session, command)


def is_no_one(session: Session, words: str, seat_id: int | None) -> bool:
    """Seat 0; or `none` or `auto`, if no guest is called that."""
    switches = session.context.language.vocabulary.switches
    is_none = any((fold(words),) in switches[each] for each in ("off", "usual"))
    return seat_id == 0 or (seat_id is None and is_none and not _exactly(session, words))


def is_seated(session: Session, words: str, least: int) -> bool:
    """Whether the words begin with the name of someone seated that is at least so long."""
    typed = f"{as_texted(words).rstrip(' .!')} "
    names = (seat.name for seat in session.room.seated if len(seat.name) >= least)
    return any(typed.startswith(f"{as_texted(name)} ") for name in names)


def named_first(session: Session, command: str, words: str) -> tuple[Seat, str]:
    """The longest name that the words begin with, and what follows it."""
    parts = words.split(" ")
    # RENAME Sam 2 is about Sam, even beside a Sam 2, since that would leave no new name.
    cuts = [*range(len(parts) - 1, 0, -1), len(parts)]
    # SEAT needs nothing after the name, so SEAT Sam 2 is about Sam 2.
    if command == "SEAT" and (seat := _exactly(session, words)):
        return seat, ""
    # In RENAME Jo Ann to Jojo, the name can end only at the TO.
    links = session.context.language.vocabulary.renaming
    linked = [cut for cut in cuts[:-1] if (parts[cut].casefold(),) in links]
    for cut in linked or cuts:
        if seat := _exactly(session, " ".join(parts[:cut])):
            return seat, " ".join(parts[cut:])
    raise _unknown(session, command)


def without_link(session: Session, words: str) -> str:
    """What follows the name in RENAME Sam to Sammy, less the TO."""
    first, _, rest = words.partition(" ")
    is_a_link = rest and (first.casefold(),) in session.context.language.vocabulary.renaming
    return rest if is_a_link else words


def new_name_for(session: Session, seat: Seat, words: str) -> str | None:
    """The name in a RENAME that this seat means for itself; None if it may mean another."""
    vocabulary, parts = session.context.language.vocabulary, words.split()
    cut = next((n for n in range(len(parts), 0, -1) if _exactly(session, " ".join(parts[:n]))), 0)
    is_host = seat.id == session.room.host
    db, room = session.context.db, session.room
    if is_host and room.crowd.has_rows and members.named(db, room.code, as_texted(words)):
        return None
    if cut and (is_host or _exactly(session, " ".join(parts[:cut])) is not seat):
        return None
    if not cut and (fold(words.partition(" ")[0]),) in vocabulary.oneself:
        cut = 1
    elif not cut and ((is_host and len(parts) != 1) or _is_nearly_a_name(session, seat, parts)):
        return None
    has_link = len(parts) > cut + 1 and (fold(parts[cut]),) in vocabulary.links
    return " ".join(parts[cut + has_link :])


def _is_nearly_a_name(session: Session, seat: Seat, parts: list[str]) -> bool:
    """Whether the first word may be a slip for whom it is meant."""
    aimed_at = [each for each in session.room.seats if each is not seat or len(parts) > 1]
    return bool(parts) and any(
        OSA.distance(fold(parts[0]), fold(each.name)) < 2 for each in aimed_at
    )


def _exactly(session: Session, words: str) -> Seat | None:
    """Leavers count, so that a command meant for one cannot fall on a guest with a like name."""
    for meant in _readings(session, words):
        if meant:
            return meant[0] if len(meant) == 1 else None
    return None


def _readings(session: Session, words: str) -> Iterator[list[Seat]]:
    """As typed, then as a text spells the name; and both again without stray punctuation."""
    spellings: tuple[Callable[[str], str], ...] = (str.casefold, as_texted)
    for name in filter(None, (words, words.rstrip(" .!"), words.strip(_AROUND))):
        for spelled in spellings:
            yield [seat for seat in session.room.seats if spelled(seat.name) == spelled(name)]


def _unknown(session: Session, command: str) -> Refusal:
    names = one_of(seat.name for seat in session.room.seated)
    how = msg("Follow {command} with a whole name: {names}.", command=Typed(command), names=names)
    return Refusal(how)
