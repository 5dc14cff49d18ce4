"""The host's commands for the crowd as a whole."""

from flows.commands.guest import Guest, Role
from flows.commands.questions import ANY_WORDS
from flows.commands.rows import HOSTS_KEY, Command, Offer, Request, always
from flows.crowd import turns
from flows.limits import budget
from flows.wording.message import Phrase, Remedy, Typed, msg, plural, sentences, series
from flows.wording.names import as_texted
from flows.wording.refusal import Refusal
from models.crowd import members

_LISTED = 12


@Command(
    "MEMBERS",
    Role.HOST,
    "Lists the first twelve in the crowd, or those whose names hold these letters",
    examples=("MEMBERS", "MEMBERS jo"),
    takes=ANY_WORDS,
    is_useful=lambda guest: guest.session.room.crowd.has_rows,
    offers=Offer(msg("The crowd"), typed=Typed("MEMBERS")),
    only_reads=True,
)
def _members(guest: Guest, request: Request) -> Phrase:
    db, code = guest.session.context.db, guest.session.room.code
    size = members.heads(db, code).size
    found = members.matching(db, code, as_texted(request.words), _LISTED + 1)
    if not found:
        return msg("No one in the crowd has that name.") if size else msg("There is no crowd yet.")
    count = plural("{count} is in the crowd: {names}.", "{count} are in the crowd: {names}.", size)
    more = msg(
        "To find anyone else, add part of their name to {command}.", command=Typed("MEMBERS")
    )
    names = series(each.name for each in found[:_LISTED])
    return sentences(count.given(names=names), len(found) > _LISTED and more)


def _check_can_rotate(guest: Guest) -> None:
    session = guest.session
    if session.playing:
        raise Refusal(msg("Seats change between games."), "FINISH")
    if not turns.chairs_wanted(session):
        raise Refusal(msg("No one in the crowd is waiting for a seat."))


@Command(
    "ROTATE",
    Role.HOST,
    "Between games, gives those in line [a turn at the table](crowd.md#seats)",
    check=_check_can_rotate,
    question=lambda *_: msg("Give those in line a turn at the table?"),
    harms=always,
    offers=Offer(
        msg("Rotate the crowd in"), msg("To give the crowd a turn at the table"), (HOSTS_KEY, 99)
    ),
)
def _rotate(guest: Guest, _: Request) -> Phrase:
    budget.lift(guest.session)
    moved = turns.rotate(guest.session)
    told = plural("Making way: {count} gets up.", "Making way: {count} get up.", moved)
    return sentences(told, Remedy("DEAL"))
