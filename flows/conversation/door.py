"""A guest at a room's door, who goes to the table or to the crowd."""

from flows.context import Inbound
from flows.conversation import joining
from flows.crowd import membership, turns, words
from flows.rooms import seating
from flows.rooms.session import Session
from flows.texting import codes, introductions, parsing
from flows.wording import languages
from flows.wording.tokens import Tokens
from flows.wording.vocabulary import Vocabulary
from models.contacts import Contact

_LONGEST_READ = 160


def by_text(session: Session, inbound: Inbound, contact: Contact, name: str) -> None:
    """`name` is as it was read with any word for the crowd still in it."""
    context = session.context
    context.language = languages.get(inbound.language or session.room.setup.language)
    vocabulary = context.language.vocabulary
    rest = without_the_crowd(inbound.body, vocabulary)
    if rest is not None:
        code = codes.code_in(rest, vocabulary)
        name = code.name if code else introductions.name_in(parsing.first_line(rest), vocabulary)
    enter(session, inbound, contact, name, wants_a_seat=rest is None)


def without_the_crowd(body: str, vocabulary: Vocabulary) -> str | None:
    """The rest of a text that asks for the crowd; None if it does not."""
    tokens = Tokens(body[:_LONGEST_READ])
    spans = vocabulary.the_crowd.spans(tokens.words)
    if not spans:
        return None
    start, end = min(spans, key=lambda span: (span[0], -span[1]))
    return f"{tokens.between(0, start)} {tokens.between(end, len(tokens))}".strip()


def enter(
    session: Session, inbound: Inbound, contact: Contact, name: str, *, wants_a_seat: bool = True
) -> None:
    """Or refuse."""
    seat = session.room.seat_at(inbound.address)
    if seat and not seat.gone and not wants_a_seat:
        membership.check_door(session, inbound.address, is_new=False)
        seating.move_to(session, seat, inbound.address, inbound.line)
        turns.stand_up(session, seat, wants_a_seat=False)
        joining.move_in(session, contact, in_crowd=True)
    elif not wants_a_seat or membership.of(session, inbound.address):
        _join_the_crowd(session, inbound, contact, name, wants_a_seat=wants_a_seat)
    else:
        try:
            joining.join(session, inbound, contact, name)
        except seating.Full:
            if not session.room.setup.crowd:
                raise
            _join_the_crowd(session, inbound, contact, name, wants_a_seat=True)


def _join_the_crowd(
    session: Session, inbound: Inbound, contact: Contact, name: str, *, wants_a_seat: bool
) -> None:
    context, address = session.context, inbound.address
    if member := membership.of(session, address):
        membership.move_to(context, member, address, inbound.line)
        if context.asked_for:
            membership.set_language(session, member, context.asked_for)
        membership.want_a_seat(session, member, is_wanted=wants_a_seat)
        if not (member.here or contact.opted_out):
            membership.come_back(session, member)
    else:
        left = session.room.seat_at(address)
        membership.check_door(session, address, is_new=left is None)
        name = name or (left.name if left and not left.naming else "")
        member = membership.add(
            session,
            address,
            line=inbound.line,
            phone="",
            name=name or joining.short_form(inbound.profile, context.language.vocabulary),
            language=inbound.language,
            wants_a_seat=wants_a_seat,
        )
    joining.move_in(session, contact, in_crowd=True)
    if contact.opted_out:
        membership.step_out(session, member)
    else:
        welcome = joining.first_words(address, words.welcome(session, member))
        membership.say(context, member, welcome, drawn=True)
