"""Getting a caller to a seat: the six digits, a PIN, a name."""

from flows import rates
from flows.calls import recognition, switching
from flows.calls.in_game import IDLE, MOST_NEWS, InGame, fetch_queued
from flows.calls.keypad import MENU, REPEAT
from flows.calls.listening import Listening
from flows.calls.phrases import CLOSED, NOT_CAUGHT, digits
from flows.calls.state import PATIENCE, Call, Heard, Prompt, Step, choice, goodbye
from flows.channels.channel import Reply
from flows.context import Context
from flows.crowd import membership
from flows.limits import budget
from flows.rates import WRONG_PINS, WRONG_PINS_IN_A_ROOM, Limit
from flows.rooms import chairs, claims, hours, opening, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.language import ENGLISH
from flows.wording.message import (
    Phrase,
    Wording,
    msg,
    sentences,
)
from flows.wording.refusal import Refusal
from models import calls, contacts

_PIN_TEXTS = Limit("pin-text", 2, 900)

_WRONG_IN_A_CALL = 3
_TRIES = 5
_NAME_TRIES = 3
_LONGEST_STAY = 5 * 60
_CODE, _PIN = 6, 4
_SLOW_FINGERS = 5
_THAT_GUEST, _SOMEONE_ELSE = "1", "2"
_ANOTHER_GAME = msg("For another game, key in its code.")
_KEY_THE_CODE = msg("Please key in your game's six-digit code. It's on the TV, or ask your host.")
_CALL_BACK = msg("Please call back when you're ready.")
_TOO_MANY = msg("Sorry, there have been too many wrong tries. Please call back in fifteen minutes.")
_KEEP_YOUR_PIN = msg(
    "If we get cut off, you'll need a PIN to come back. It's {pin}. Once more: {pin}."
)


class Joining:
    def __init__(self, context: Context, call: Call) -> None:
        self.context, self.call = context, call
        # Withheld numbers share their limits, or redialling would reset them. A forged number
        # must not use up the guesses of the phone that texts from it.
        self.who = f"{call.phone or 'withheld'} call"

    def greet(self) -> Prompt:
        context, call = self.context, self.call
        code = calls.last_room(context.db, call.phone) if call.phone else None
        session = Session.peek(context, code) if code else None
        seat = session and self._is_lively(session) and self._own_seat(session)
        if seat and not (seat.line or seat.gone or self._is_on_a_call(seat)):
            call.step, call.room = "back", code
            switching.follow(context, call, session)
            # A browser has one seat in a room, so there is no one else for it to be.
            is_it = _is_it(seat) if call.costs_money else _is_it(seat)[:1]
            words = [msg("Welcome back to Partyline!"), *is_it, _ANOTHER_GAME]
            prompt = Prompt(words=words, keys=_CODE, wait=PATIENCE, gap=3)
            return switching.offered(context, prompt, MENU)
        return self._ask_code(msg("Hello, and welcome to Partyline!"))

    def hear(self, keys: str) -> Prompt:
        call = self.call
        if self.context.now > call.started_at + _LONGEST_STAY:
            return goodbye(_CALL_BACK)
        try:
            if call.step == "code" or (call.step == "back" and len(keys.rstrip("#")) > 1):
                return self._hear_code(keys)
            session = Session.find(self.context, call.room)
            if session is None:
                return goodbye(CLOSED)
            switching.follow(self.context, call, session)
            if call.step == "pin" and keys:
                return self._hear_pin(session, keys)
            if call.step == "new" and keys in ("1", "2"):
                return self._sit(session) if keys == "1" else self._ask_pin()
            if not call.costs_money and keys != _THAT_GUEST:
                return self._ask_code()
            return self._enter(session, keys if call.step == "back" else "")
        except Refusal as refusal:
            return goodbye(refusal.wording)

    def hear_name(self, session: Session, seat: Seat, keys: str, heard: Heard) -> Prompt:
        call = self.call
        # Many people end a code with the pound key, which then arrives here.
        if keys in (REPEAT, "#") and call.tries < _NAME_TRIES:
            return self._ask_name()
        try:
            if seat.naming:
                seating.rename(session, seat, recognition.name(heard, self.context.language))
            call.unsaid = [msg("Hello, {name}!", name=seat.name)]
        except Refusal:
            stand_in = msg("We'll call you {name} for now.", name=seat.name)
            call.unsaid = [sentences(NOT_CAUGHT, stand_in) if heard.words else stand_in]
        seat.naming = False
        if other := claims.namesake(session, seat):
            how = msg("If you're the {name} who was already here, press zero for your options.")
            call.unsaid.append(how.given(name=other.name))
        if seat.id == session.room.host:
            call.unsaid.append(msg("You're the host."))
        if session.room.phase == "over":
            call.unsaid.append(msg("The last game is over."))
        if call.costs_money and not seat.phone:
            pin = digits(seating.give_pin(session, seat))
            call.unsaid.append(_KEEP_YOUR_PIN.given(pin=pin))
        return InGame(session, seat, call).speak()

    def _is_lively(self, session: Session) -> bool:
        touched_at = calls.room_touched_at(self.context.db, session.room.code)
        return hours.is_slow(session) or touched_at > self.context.now - IDLE

    def _ask(self, step: Step, prompt: Prompt) -> Prompt:
        """Put a question, but not for ever: a call from someone's pocket is billed too."""
        call = self.call
        call.tries = call.tries + 1 if call.step == step else 1
        call.step = step
        return prompt if call.tries <= _TRIES else goodbye(_CALL_BACK)

    def _ask_code(self, *first: Phrase) -> Prompt:
        self.call.room = None
        prompt = _long_number([*first, _KEY_THE_CODE], _CODE)
        return self._ask("code", switching.offered(self.context, prompt, MENU, len(first)))

    def _ask_pin(self, *first: Phrase) -> Prompt:
        return self._ask(
            "pin", _long_number([*first, msg("Please key in your four-digit PIN.")], _PIN)
        )

    def _ask_name(self, *first: Phrase) -> Prompt:
        words = [*first, msg("Please say your first name. Or press 1 to skip.")]
        prompt = Prompt(words=words, wait=5, listen=True)
        # The room's language may have taken over from the one that they were greeted in.
        if self.context.language is not ENGLISH and not self.call.language:
            switching.offered(self.context, prompt, MENU, len(first))
        return self._ask("name", prompt)

    def _hear_code(self, keys: str) -> Prompt:
        if len(keys) != _CODE or not keys.isdecimal():
            return self._ask_code(*([msg("That wasn't six digits.")] if keys.isdecimal() else []))
        if rates.WRONG_CODES.is_reached(self.context, self.who):
            return self._locked_out()
        session = opening.guess(self.context, keys, self.who)
        if session is None:
            sorry = msg("Sorry, no game has the code {digits}.", digits=digits(keys))
            return self._wrong(sorry) or self._ask_code(sorry)
        self.call.room = session.room.code
        switching.follow(self.context, self.call, session)
        return self._enter(session)

    def _enter(self, session: Session, answer: str = "") -> Prompt:
        """`answer` is the key with which they said whether they are this number's guest."""
        if not self.call.costs_money:
            return self._enter_from_a_browser(session)
        if not budget.allows_a_caller(session):
            raise Refusal(budget.HALTED)
        seating.check_welcome(session, self.call.address, self.call.phone)
        seat = self._own_seat(session)
        question = [msg("To join as a new player, press 1."), msg("If you have a PIN, press 2.")]
        if seat and seat.line:
            # Someone whose texts are not arriving gets no PIN, and must still be able to play.
            if self.call.step in ("pin", "new"):
                return self._ask("new", choice(question, (1, 2)))
            return self._ask_pin(self._text_pin(session, seat))
        if seat and not self._is_on_a_call(seat) and answer != _SOMEONE_ELSE:
            # A household shares its landline.
            if answer != _THAT_GUEST:
                return self._ask("back", choice(_is_it(seat), (1, 2)))
            return self._return_to(session, seat)
        if seat and self._is_on_a_call(seat):
            taken = msg("This number is already on a call to that game.")
            question[:0] = [
                taken,
                msg("If you were cut off, hold on, and your seat will come free."),
            ]
            return self._ask("new", choice(question, (1, 2), wait=2 * PATIENCE))
        if any(each.pin and not self._is_on_a_call(each) for each in session.room.seats):
            return self._ask("new", choice(question, (1, 2)))
        return self._sit(session)

    def _enter_from_a_browser(self, session: Session) -> Prompt:
        """Its cookie is its caller ID, and the only way to a seat. It is never asked for a PIN."""
        seating.check_welcome(session, self.call.address, self.call.phone)
        seat = self._own_seat(session)
        if seat and seat.channel.costs_money:
            raise Refusal(msg("Your seat has moved off this call."))
        return self._return_to(session, seat) if seat else self._sit(session)

    def _return_to(self, session: Session, seat: Seat) -> Prompt:
        is_lost = seat.gone and session.room.setup.crowd and chairs.free(session, seat) < 1
        return self._stand(session) if is_lost else self._take_up(session, seat)

    def _hear_pin(self, session: Session, keys: str) -> Prompt:
        context, code = self.context, session.room.code
        if len(keys) != _PIN or not keys.isdecimal():
            return self._ask_pin(*([msg("That wasn't four digits.")] if keys.isdecimal() else []))
        own = self._own_seat(session)
        # A texter on their own phone may try only their own PIN, so others' guesses don't bar them.
        is_texter = own is not None and bool(own.line)
        guards = [(WRONG_PINS, f"{self.who} {code}")]
        guards += [] if is_texter else [(WRONG_PINS_IN_A_ROOM, code)]
        if any(limit.is_reached(context, who) for limit, who in guards):
            return self._locked_out()
        seats = [own] if own and is_texter else session.room.seats
        seat = next((each for each in seats if each.pin == keys), None)
        if seat is None:
            for limit, who in guards:
                limit.allows(context, who)
            sorry = msg("Sorry, that PIN isn't right.")
            return self._wrong(sorry) or self._ask_pin(sorry)
        return self.take_up_if_free(session, seat)

    def take_up_if_free(self, session: Session, seat: Seat) -> Prompt:
        seating.check_welcome(session, seat.address, seat.phone)
        if self._is_on_a_call(seat):
            raise Refusal(
                msg("That seat is on another call. If it was cut off, try in two minutes.")
            )
        return self._take_up(session, seat)

    def _wrong(self, sorry: Phrase) -> Prompt | None:
        self.call.wrong += 1
        if self.call.wrong < _WRONG_IN_A_CALL:
            return None
        return goodbye(sorry, msg("Please check with your host, and call back."))

    def _locked_out(self) -> Prompt:
        shown = [] if self.call.phone else [msg("Or call from a phone that shows its number.")]
        return goodbye(_TOO_MANY, *shown)

    def _sit(self, session: Session) -> Prompt:
        call = self.call
        # A number holds one seat. A second caller from it is known by PIN, as if it were withheld.
        is_known = call.phone and (self._own_seat(session) or membership.of(session, call.phone))
        phone = "" if is_known else call.phone
        try:
            seating.sit(session, call.address, phone=phone, language=call.language)
        except seating.Full:
            if not session.room.setup.crowd:
                raise
            return self._stand(session)
        call.seated = True
        return self._ask_name(msg("You're in!"))

    def _stand(self, session: Session) -> Prompt:
        """Their name is asked for with a seat, since each recognition is billed."""
        call = self.call
        membership.check_door(session, call.address, call.phone)
        call.in_crowd = True
        member = membership.add(
            session,
            call.address,
            line="",
            phone=call.phone,
            name="",
            language=call.language,
            wants_a_seat=True,
        )
        return Listening(session, member, call).greet(msg("The table is full."))

    def take_the_open_seat(self, session: Session, seat: Seat) -> Prompt:
        call, yours = self.call, msg("A seat has opened, and it's yours.")
        call.in_crowd, call.seated, call.about, call.told = False, True, "", ""
        call.met = [each.id for each in session.room.seats]
        return self._ask_name(yours) if seat.naming else InGame(session, seat, call).speak(yours)

    def _take_up(self, session: Session, seat: Seat) -> Prompt:
        call, unheard = self.call, self._unheard(session, seat)
        seating.come_back(session, seat)
        seating.move_to(session, seat, call.address)
        seating.set_language(session, seat, call.language or seat.language)
        switching.follow(self.context, call, session)
        seating.wake(session)
        # An opt-out stops texts. It is kept with the number, and does not silence a call.
        seat.naming, seat.opted_out, call.seated = False, False, True
        call.met = [each.id for each in session.room.seats]
        call.unsaid = [msg("You're back in your seat, {name}.", name=seat.name), *unheard]
        return InGame(session, seat, call).speak()

    def _unheard(self, session: Session, seat: Seat) -> list[Wording]:
        """What the room has told this seat since its last call ended."""
        state = seat.channel.spoken and calls.load(self.context.db, seat.address, lock=False)
        return fetch_queued(session, Call.load(state))[-MOST_NEWS:] if state else []

    def _text_pin(self, session: Session, seat: Seat) -> Phrase:
        """Caller ID can be forged, so only a text can prove that this is the seat's own phone."""
        context, pin = self.context, seating.give_pin(session, seat)
        opted_out = contacts.hear(context.db, seat.text_address, context.now).opted_out
        if opted_out or not _PIN_TEXTS.allows(context, seat.phone):
            return msg("This number has a seat already.")
        body = msg("Partyline: to play on your call, key this PIN: {pin}.", pin=pin)
        context.prompted_by = seat.text_address
        to = seat.text_address, seat.line, session.room.code
        context.replies.append(Reply(*to, body, context.language))
        return msg("This number has a seat already, so I've sent it a message with a PIN.")

    def _own_seat(self, session: Session) -> Seat | None:
        return session.room.seat_at(self.call.phone) if self.call.phone else None

    def _is_on_a_call(self, seat: Seat) -> bool:
        context = self.context
        return seat.channel.spoken and calls.is_live(context.db, seat.address, context.now)


def _is_it(seat: Seat) -> list[Phrase]:
    return [
        msg("If this is {name}, press 1.", name=seat.name),
        msg("If you're someone else, press 2."),
    ]


def _long_number(words: list[Phrase], length: int) -> Prompt:
    return Prompt(words=words, keys=length, wait=2 * PATIENCE, gap=_SLOW_FINGERS)
