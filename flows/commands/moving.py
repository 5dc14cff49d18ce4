"""Taking a seat to another channel, with a PIN."""

from collections.abc import Iterator

from flows.commands.guest import Guest, Role
from flows.commands.questions import ANY_WORDS
from flows.commands.rows import Command, Offer, Request
from flows.rates import WRONG_PINS
from flows.rooms import seating
from flows.wording.message import Phrase, Typed, msg, sentences, series
from flows.wording.refusal import Refusal


def _pin_offers(guest: Guest) -> Iterator[Offer]:
    channel, policy = guest.channel, guest.session.context.policy
    if channel.spoken:
        yield Offer(None, msg("For the game's code and your PIN"), (6,))
    elif channel.queued and policy.lines:
        yield Offer(typed=msg("{command} (to play by call)", command=Typed("PIN")))
    elif channel.tappable and (policy.lines or policy.line_rates):
        yield Offer(msg("Bring my texting seat"))


@Command(
    "PIN",
    Role.SEAT,
    "By text, gives a PIN that moves this seat to a call. In a browser, gives one for `MOVE`",
    offers=_pin_offers,
    shown_by="page",
)
def pin(guest: Guest, _: Request) -> Phrase:
    session, channel = guest.session, guest.channel
    secret, digits = seating.give_pin(session, guest.own_seat), session.room.dial_code
    if channel.spoken:
        code = msg("You're {name}. This game's code is {digits}.", name=guest.name)
        own = msg("Your PIN is {digits}.", digits=series(secret))
        return sentences(code.given(digits=series(digits)), own)
    how = msg("To play by voice, call this number, key {digits}, then your PIN: {pin}.")
    if channel.tappable:
        how = msg("Already playing by text? To bring that seat here, text {command} {pin} from it.")
    elif not channel.cellular:
        if not (lines := session.context.policy.lines):
            raise Refusal(msg("This Partyline takes no calls."))
        how = msg("To play by voice, call {number}, key {digits}, then your PIN: {pin}.")
        how = how.given(number=lines[0])
    return how.given(digits=digits, pin=secret, command=Typed("MOVE"))


@Command(
    "MOVE",
    Role.SEAT,
    "Moves a texter's seat to the browser that shows this PIN. Any later text moves it back",
    examples=("MOVE 4821",),
    takes=ANY_WORDS,
    offers=lambda _: (),
    presence="returns",
)
def _move(guest: Guest, request: Request) -> Phrase:
    """For a texter whom our texts do not reach. It needs nothing but a text from them."""
    session, seat = guest.session, guest.own_seat
    browsers = (each for each in session.room.seated if each.channel.tappable and each.pin)
    spare = next((each for each in browsers if each.pin == request.words.strip(" .!")), None)
    is_guessing = WRONG_PINS.is_reached(session.context, seat.address)
    # A simulated phone costs nothing to replace, so its wrong PINs could not be limited.
    if spare is None or is_guessing or not seat.channel.queued or seat.channel.simulated:
        WRONG_PINS.allows(session.context, seat.address)
        how = msg("To move to a browser, join there and send {pin}. Then text {move} and that PIN.")
        raise Refusal(how.given(pin=Typed("PIN"), move=Typed("MOVE")))
    seating.move_to(session, seat, spare.address)
    if session.room.host == spare.id:
        session.room.host = seat.id
    seating.vacate(session, spare)
    return msg("You're {name} again, with the same seat and score.", name=seat.name)
