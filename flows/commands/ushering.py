"""The host's commands for the crowd."""

from flows.channels.registry import channel_of
from flows.crowd import membership, turns, words
from flows.rooms.session import Session
from flows.wording.message import Phrase, Remedy, Typed, msg, plural, sentences, series
from flows.wording.names import as_texted
from flows.wording.refusal import Refusal
from models.crowd import members
from models.crowd.members import Member

# The commands that may be aimed at a member.
AIMED = ("KICK", "RENAME")
_LISTED = 12
_LONGEST_NAME_IN_WORDS = 8


def rotate(session: Session, _: str) -> Phrase:
    told, stood = turns.rotate(session)
    for member in stood:
        # A call says this for itself.
        if not channel_of(member.address).spoken:
            membership.say(session.context, member, words.moved(session, member), drawn=True)
    session.has_crowd_news = True
    return sentences(told, Remedy("DEAL"))


def listing(session: Session, part: str) -> Phrase:
    db, code = session.context.db, session.room.code
    size = members.heads(db, code).size
    found = members.matching(db, code, as_texted(part), _LISTED + 1)
    if not found:
        return msg("No one in the crowd has that name.") if size else msg("There is no crowd yet.")
    count = plural("{count} is in the crowd: {names}.", "{count} are in the crowd: {names}.", size)
    more = msg(
        "To find anyone else, add part of their name to {command}.", command=Typed("MEMBERS")
    )
    names = series(each.name for each in found[:_LISTED])
    return sentences(count.given(names=names), len(found) > _LISTED and more)


def named_first(session: Session, typed: str, *, takes_more: bool) -> tuple[Member, str] | None:
    """The member with the longest name that these words begin with, and what follows it."""
    if not session.room.crowd.joined:
        return None
    parts = typed.split(" ")
    shorter = range(min(len(parts) - 1, _LONGEST_NAME_IN_WORDS), 0, -1) if takes_more else ()
    cuts = [*shorter, len(parts)]
    for cut in cuts:
        name = " ".join(parts[:cut])
        for spelled in dict.fromkeys(map(as_texted, (name, name.rstrip(" .!")))):
            if member := members.named(session.context.db, session.room.code, spelled):
                return member, " ".join(parts[cut:])
    return None


def act(session: Session, word: str, member: Member | None, name: str) -> Phrase:
    if member is None or word not in AIMED:
        raise Refusal(msg("They have already left."))
    was, session.has_crowd_news = member.name, True
    if word == "KICK":
        membership.leave(session, member, kicked=True)
        if not member.billed:
            membership.say(session.context, member, msg("The host removed you from the room."))
        return msg("{name} is out.", name=was)
    membership.rename(session, member, name)
    return msg("{old} is now {new}.", old=was, new=member.name)
