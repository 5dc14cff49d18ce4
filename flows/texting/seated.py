"""Acting on a text from someone who has a seat: a move, a command, a question or a muddle."""

from flows.commands import guests, hosting
from flows.context import Inbound
from flows.games.ask import Answer
from flows.limits import rates
from flows.play import moves, prompts
from flows.rooms import hours, opening, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting import entering, hints, joining, parsing
from flows.texting.codes import Code
from flows.texting.loose_commands import Command, Pointer
from flows.texting.loose_moves import Doubt
from flows.texting.questions import Question
from flows.texting.reading import Move, Name, Reader, Reading
from flows.wording import carrier_words
from flows.wording.message import Phrase, msg, sentences
from flows.wording.refusal import Refusal
from models import contacts
from models.contacts import Contact

# So many unreadable texts in a row get help. A billed phone then gets nothing until a readable one,
# since an auto-responder may be writing them.
_MUDDLES_TO_HELP = 3
# A text that names a card is likelier to be a person's, so it is asked about for longer.
_DOUBTS_ANSWERED = 8
_GOING_QUIET = msg("I'll answer only those.")


class Seated:
    def __init__(self, session: Session, seat: Seat, inbound: Inbound, contact: Contact) -> None:
        self.session, self.seat, self.inbound, self.contact = session, seat, inbound, contact
        self.context = session.context
        self.ask = prompts.ask_of(session, seat)
        self.was_here = seat.here

    def hear(self, carrier_word: str, text: str) -> None:
        session, seat, contact = self.session, self.seat, self.contact
        if parsing.is_wordless(text) and not (seat.naming and self.inbound.body.strip()):
            return
        reading = self._read(carrier_word)
        is_awaited = isinstance(reading, Move) and self.ask and self.ask.owed
        if not is_awaited and not rates.may_chatter(self.context, self.inbound.address):
            return
        if reading is None or isinstance(reading, Doubt):
            self._unsure(reading)
            return
        pending = contact.pending
        self._note_presence(reading)
        try:
            self._act(reading)
        except Refusal as refusal:
            if isinstance(reading, Move):
                self._muddled(refusal.wording)
                return
            session.say(seat, refusal.wording)
        # What awaits confirming must be confirmed by the very next text.
        left_over = "" if contact.pending == pending else contact.pending
        contacts.change(self.context.db, contact, muddles=0, pending=left_over)

    def _read(self, carrier_word: str) -> Reading | None:
        session, seat, room = self.session, self.seat, self.session.room
        reader = Reader(session, seat, self.ask, self.inbound)
        if (suggested := self._suggested()) and (agrees := reader.yes_or_no()) is not None:
            return Move(suggested, is_loose=True) if agrees else Command("HAND")
        if carrier_word in carrier_words.HELP:
            return Command("MENU")
        if carrier_word == "start" and seat.id == room.host and not session.playing:
            return Command("DEAL")
        reading = Code(room.code) if carrier_word else reader.read()
        if isinstance(reading, Code) and reading.code not in (room.code, room.dial_code):
            address = self.inbound.address
            other = not self.inbound.room and opening.guess(self.context, reading.code, address)
            return reading._replace(code=other.room.code) if other else reader.name()
        return reading

    def _note_presence(self, reading: Reading) -> None:
        session, seat = self.session, self.seat
        seating.move_to(session, seat, self.inbound.address, self.inbound.line)
        hours.note_awake(session, seat)
        if not self._is_going(reading) and not isinstance(reading, Pointer):
            seating.wake(session)
            seating.come_back(session, seat)

    def _is_going(self, reading: Reading) -> bool:
        room = self.session.room
        if isinstance(reading, Code):
            return reading.code not in (room.code, room.dial_code)
        return isinstance(reading, Command) and reading.word in (*guests.DEPARTURES, "NEW")

    def _act(self, reading: Reading) -> None:
        session, seat = self.session, self.seat
        match reading:
            case Move():
                self._play(reading)
            case Command(word, words) if word in guests.COMMANDS:
                guests.COMMANDS[word].run(session, seat, words)
            case Command("NEW", game):
                if not session.playing or joining.confirmed(session, seat, self.contact, "NEW"):
                    joining.open_by_text(self.context, self.inbound, self.contact, game)
            case Command():
                self._order(reading)
            case Pointer(word):
                if word in hosting.ORDERS:
                    hosting.check_is_host(session, seat, word)
                session.say(seat, hints.pointer(word))
            case Question():
                session.say(seat, hints.meaning(reading))
            case Name(name):
                joining.take_name(session, seat, name)
            case Code(code, name):
                self._enter(Session.find(self.context, code) or session, name)

    def _play(self, move: Move) -> None:
        session, seat = self.session, self.seat
        ask = self.ask if self.was_here else prompts.ask_of(session, seat)
        opened, was_awaited = self.contact.opened, self.ask and self.ask.owed
        counted = moves.play_by_text(
            session, seat, ask, move.answer, opened, is_loose=move.is_loose
        )
        if was_awaited and not counted and not rates.may_chatter(self.context, seat.address):
            self.context.replies.clear()

    def _order(self, order: Command) -> None:
        session, seat = self.session, self.seat
        hosting.check_is_host(session, seat, order.word)
        if not session.playing:
            session.look_for_tv()
        told = hosting.order(session, order.word, order.words)
        is_evident = hosting.ORDERS[order.word].evident and not order.is_loose
        if told and not seat.gone and (session.party.receipts or not is_evident):
            session.say(seat, told, brief=True)

    def _enter(self, other: Session, name: str) -> None:
        session, seat = self.session, self.seat
        if other is session:
            entering.by_text(session, self.inbound, self.contact, name)
        elif joining.confirmed(session, seat, self.contact, other.room.code):
            name = name or ("" if seat.naming else seat.name)
            entering.by_text(other, self.inbound, self.contact, name)

    def _unsure(self, doubt: Doubt | None) -> None:
        session, seat, ask = self.session, self.seat, self.ask
        if doubt is None or ask is None or session.room.paused:
            self._muddled(hints.hint(session, seat, ask), is_a_hint=True)
        elif (
            self._muddled(hints.ask_back(ask, doubt), most=_DOUBTS_ANSWERED)
            and len(doubt.numbers) == 1
        ):
            suggestion = f"{session.key(seat, ask)} {doubt.numbers[0]} {doubt.word}"
            contacts.change(self.context.db, self.contact, pending=suggestion)

    def _suggested(self) -> Answer | None:
        """The move that the last reply asked about, while its Ask is still open."""
        key, _, move = self.contact.pending.partition(" ")
        if not (move and self.ask and key == self.session.key(self.seat, self.ask)):
            return None
        number, _, word = move.partition(" ")
        return Answer(int(number), word)

    def _muddled(
        self, words: Phrase, *, is_a_hint: bool = False, most: int = _MUDDLES_TO_HELP
    ) -> bool:
        """Reply to a text that did nothing. False if it gets no reply."""
        session, seat, contact = self.session, self.seat, self.contact
        muddles = min(contact.muddles, _DOUBTS_ANSWERED) + 1
        contacts.change(self.context.db, contact, muddles=muddles, pending="")
        is_billed = seat.channel.billed
        if seat.address != self.inbound.address or (is_billed and muddles > most):
            return False
        hours.note_awake(session, seat)
        if muddles == _MUDDLES_TO_HELP or (muddles > _MUDDLES_TO_HELP and is_a_hint):
            helped = hints.help_for(session, seat, self.ask) if is_a_hint else hints.further(words)
            words = sentences(helped, is_billed and _GOING_QUIET)
        session.say(seat, words)
        return True
