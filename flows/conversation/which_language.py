"""Which language a text is read and answered in."""

from flows.context import Context, Inbound
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting import codes
from flows.wording import languages
from flows.wording.names import fold
from models import contacts
from models.contacts import Contact
from models.crowd.members import Member


def of_the_sender(
    context: Context,
    inbound: Inbound,
    contact: Contact,
    place: Session | Member | None,
    seat: Seat | None,
) -> Inbound:
    """Take up the sender's language. The text comes back marked with it, if it is their own."""
    if isinstance(place, Member):
        own, usual = contact.language or "", place.language
    elif place and seat and not seat.gone:
        own, usual = seat.language, place.room.setup.language
    else:
        own = inbound.language or contact.language or (seat.language if seat else "")
        usual = place.room.setup.language if place else ""
    context.language = languages.get(usual if isinstance(place, Member) else own or usual)
    return inbound if own == inbound.language else inbound._replace(language=own)


def shown_by(context: Context, inbound: Inbound) -> Inbound:
    """A greeting around a code or a name is as good as asking for its language. So is AYUDA."""
    vocabularies, word = languages.vocabularies(), fold(inbound.body[:40])
    owners = (v.code for v in vocabularies if word in (*v.consent["opt_out"], *v.consent["help"]))
    code = next(owners, None) or codes.language_of(inbound.body, vocabularies)
    if not code:
        return inbound
    context.language, context.asked_for = languages.get(code), code
    return inbound._replace(language=code)


def remember(context: Context, contact: Contact) -> None:
    """For this phone's next room, and for any reply until then."""
    if context.asked_for:
        contacts.change(context.db, contact, language=context.asked_for)
