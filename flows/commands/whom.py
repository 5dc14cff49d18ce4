"""Whom a host's command is aimed at."""

from collections.abc import Callable, Iterator, Sequence

from rapidfuzz.distance import OSA

from flows.commands.guest import Guest
from flows.commands.rows import Request
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Typed, msg, one_of
from flows.wording.names import as_texted, fold, unaccented
from flows.wording.refusal import Refusal
from models.crowd import members
from models.crowd.members import Member

# In place of a seat's id.
NO_ONE = 0
_AROUND = " .,¡!¿?:;@\"'“”‘’"
_LONGEST_NAME_IN_WORDS = 8
_MOST_LISTED = 6
_LEFT = msg("They have already left.")


def guest(session: Session, request: Request, *, takes_more: bool = False) -> tuple[Guest, str]:
    """A player or a member of the crowd, and the words that follow their name."""
    if request.member is not None:
        member = members.by_id(session.context.db, session.room.code, request.member)
        if member is None:
            raise Refusal(_LEFT)
        return Guest(session, member=member), request.words
    found = request.seat is None and _member_named(session, request.words, takes_more)
    if found and not _is_seated(session, request.words, len(found[0].name)):
        return Guest(session, member=found[0]), _without_link(session, found[1])
    at, words = seat_and_more(session, request) if takes_more else (seat(session, request), "")
    return Guest(session, at), words


def seat(session: Session, request: Request, *, by_its_start: bool = False) -> Seat:
    """The one with exactly this name. For a harmless command, the start of a name will do."""
    if request.seat is not None or request.member is not None:
        if found := session.room.seat(request.seat):
            return found
        raise Refusal(_LEFT)
    if found := _exactly(session, request.words):
        return found
    start = fold(request.words) if by_its_start else ""
    begun = [each for each in session.room.seated if fold(each.name).startswith(start)]
    if len(start) > 1 and len(begun) == 1:
        return begun[0]
    raise _unknown(session, request.word)


def seat_and_more(
    session: Session, request: Request, *, may_stand_alone: bool = False
) -> tuple[Seat, str]:
    """The longest name that the words begin with, and what follows it.

    RENAME Sam 2 is about Sam, even beside a Sam 2, since that would leave no new name. Where the
    name may stand alone, it is about Sam 2.
    """
    if request.seat is not None or request.member is not None:
        return seat(session, request), request.words
    if may_stand_alone and (found := _exactly(session, request.words)):
        return found, ""
    parts = request.words.split(" ")
    cuts = [*range(len(parts) - 1, 0, -1), len(parts)]
    # In RENAME Jo Ann to Jojo, the name can end only at the TO.
    links = session.context.language.vocabulary.renaming
    linked = [cut for cut in cuts[:-1] if (parts[cut].casefold(),) in links]
    for cut in linked or cuts:
        if found := _exactly(session, " ".join(parts[:cut])):
            return found, _without_link(session, " ".join(parts[cut:]))
    raise _unknown(session, request.word)


def only_one(session: Session, command: str, names: list[str]) -> Guest:
    """The guest whom a request names, given every name that it may mean; or refuse."""
    if len(names) != 1:
        raise _unknown(session, command, names[:_MOST_LISTED])
    if found := next((each for each in session.room.seated if each.name == names[0]), None):
        return Guest(session, found)
    return guest(session, Request(command, names[0]))[0]


def is_no_one(session: Session, request: Request) -> bool:
    """`NO_ONE`; or `none` or `auto`, if no guest is called that."""
    if request.seat is not None:
        return request.seat == NO_ONE
    switches = session.context.language.vocabulary.switches
    is_none = any((fold(request.words),) in switches[each] for each in ("off", "usual"))
    return is_none and not _exactly(session, request.words)


def _member_named(session: Session, typed: str, takes_more: bool) -> tuple[Member, str] | None:
    """The member with the longest name that these words begin with, and what follows it."""
    if not session.room.crowd.joined:
        return None
    parts = typed.split(" ")
    shorter = range(min(len(parts) - 1, _LONGEST_NAME_IN_WORDS), 0, -1) if takes_more else ()
    for cut in (*shorter, len(parts)):
        name = " ".join(parts[:cut])
        for spelled in dict.fromkeys(map(as_texted, (name, name.rstrip(" .!")))):
            if member := members.named(session.context.db, session.room.code, spelled):
                return member, " ".join(parts[cut:])
    return None


def _is_seated(session: Session, words: str, least: int) -> bool:
    """Whether the words begin with the name of someone seated that is at least so long."""
    typed = f"{as_texted(words).rstrip(' .!')} "
    names = (each.name for each in session.room.seated if len(each.name) >= least)
    return any(typed.startswith(f"{as_texted(name)} ") for name in names)


def _without_link(session: Session, words: str) -> str:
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
            # Someone else may have taken the name of a guest who was removed.
            meant = [each for each in meant if each.status != "kicked"] or meant[-1:]
            return meant[0] if len(meant) == 1 else None
    return None


def _readings(session: Session, words: str) -> Iterator[list[Seat]]:
    """As typed, as a text spells it and with no accents; then each without stray punctuation."""
    spellings: tuple[Callable[[str], str], ...] = (str.casefold, as_texted, unaccented)
    for name in filter(None, (words, words.rstrip(" .!"), words.strip(_AROUND))):
        for spelled in spellings:
            yield [seat for seat in session.room.seats if spelled(seat.name) == spelled(name)]


def _unknown(session: Session, command: str, likely: Sequence[str] = ()) -> Refusal:
    shown = (guest(session, Request(command, name))[0].name for name in likely)
    names = one_of(shown if likely else (seat.name for seat in session.room.seated))
    how = msg("Follow {command} with a whole name: {names}.", command=Typed(command), names=names)
    return Refusal(how)
