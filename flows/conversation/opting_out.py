"""Acting on an opt-out: no more texts, a seat that is away, and one confirmation."""

from flows import rates
from flows.channels.channel import Reply
from flows.channels.registry import addresses_of, channel_of, phone_of
from flows.context import Context, Inbound
from flows.crowd import membership
from flows.rooms import delivery_faults, seating
from flows.rooms.session import Session
from flows.texting import consent
from flows.wording.message import Remedy, msg, sentences
from models import contacts, opt_outs
from models.contacts import Contact


def confirm(context: Context, inbound: Inbound, *, is_in_a_room: bool) -> None:
    """Unless Twilio has."""
    channel = channel_of(inbound.address)
    if not channel.filtered:
        context.answer(inbound, sentences(msg("You've opted out."), Remedy("START")))
    elif (
        not (inbound.keyword or (channel.cellular and consent.twilio_answers(inbound.body)))
        and rates.FAREWELLS.allows(context, inbound.address)
        and (is_in_a_room or rates.ALL_STRANGER_REPLIES.allows(context))
    ):
        out = msg("Partyline: you've opted out, and will get no more texts.")
        told = sentences(out, delivery_faults.way_back(context.policy, inbound.line))
        context.replies.append(
            Reply(inbound.address, inbound.line, None, told, context.language, farewell=True)
        )


def opt_out(context: Context, contact: Contact, *, whole_phone: str = "") -> None:
    """Text this contact no more on its own channel, nor `whole_phone` on any."""
    channel, spellings = channel_of(contact.address), addresses_of(phone_of(contact.address))
    others = {each for each in spellings if channel_of(each) is channel} | addresses_of(whole_phone)
    others.discard(contact.address)
    # An address that has never written must be covered too.
    opt_outs.add(context.db, [contact.address, *others])
    for each in (contact, *contacts.lock_each(context.db, others)):
        silence(context, each)


def silence(context: Context, contact: Contact) -> None:
    """Bring a contact, and its place in a room, in line with an opt-out that is stored."""
    contacts.change(context.db, contact, opted_out=True)
    session = Session.find(context, contact.room)
    seat = session and session.room.seat_at(contact.address)
    if session and seat and seat.address == contact.address:
        seat.opted_out = True
        seating.step_away(session, seat)
    member = session and membership.of(session, contact.address)
    if session and member and member.address == contact.address:
        membership.step_out(session, member)
