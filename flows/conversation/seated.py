"""Acting on a text from someone who has a seat: a move, a command, a question or a muddle."""

from flows import commands, rates
from flows.commands import Guest, Request
from flows.context import Inbound
from flows.conversation import confirming, door, joining
from flows.conversation.opening import hear_an_answer, open_by_text
from flows.games.ask import Answer
from flows.play import moves, prompts
from flows.rooms import hours, opening, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting import hints, parsing
from flows.texting.codes import Code
from flows.texting.loose_moves import Doubt
from flows.texting.new_rooms import NewRoom
from flows.texting.questions import Question
from flows.texting.reading import Intent, Move, Name, Reader
from flows.texting.requests import Refused, Unsure
from flows.wording.message import Phrase, msg, sentences
from flows.wording.refusal import Refusal
from models import contacts, rate_counters
from models.contacts import Contact

# So many unreadable texts in a row get help. A billed phone then gets nothing until a readable one,
# since an auto-responder may be writing them.
# The host is always answered.
_MUDDLES_TO_HELP = 3
# A text that names a card or a command is likelier to be a person's, so it is asked about longer.
_DOUBTS_ANSWERED = 8
_GOING_QUIET = msg("I'll answer only those.")
# Carriers' words that cannot be an answer, and whose usual effect would not show that.
_NO_ANSWERS = ("yes", "start", "unstop")
_RESERVED = msg("Phone carriers reserve that word. To answer with it, add another.")
_NO_MEDIA = msg("I can't open pictures or recordings.")
_A_DAY = 86_400


def owes_words(session: Session, seat: Seat) -> bool:
    """Whether this seat owes a written answer, or would if it were not away."""
    game = session.playing
    if not (game and session.is_a_writing_game and game.stage().is_written):
        return False
    return seat.id in game.owing() if seat.here else not seat.is_sitting_out


class Seated:
    def __init__(self, session: Session, seat: Seat, inbound: Inbound, contact: Contact) -> None:
        self.session, self.seat, self.inbound, self.contact = session, seat, inbound, contact
        self.context, self.guest = session.context, Guest(session, seat)
        self.ask = prompts.ask_of(session, seat)
        self.was_here, self.reader = seat.here, Reader(self.guest, self.ask, inbound)

    def hear(self, carrier_word: str, text: str) -> None:
        session, seat, contact = self.session, self.seat, self.contact
        if self.inbound.has_media and not text:
            self._hint_after_media()
            return
        may_be_an_emoji = (seat.naming and self.inbound.body.strip()) or self._owes_words()
        intent = confirming.answered(contact, self.reader, owes_words=self._owes_words())
        if intent is None and session.room.undecided and self._answers_about_the_room(text):
            return
        if intent is None:
            if parsing.is_wordless(text) and not may_be_an_emoji:
                return
            if carrier_word in _NO_ANSWERS and seat.here and self._owes_words():
                self._muddled(_RESERVED)
                return
            intent = self._read(carrier_word)
        is_awaited = isinstance(intent, Move) and self.ask and self.ask.owed
        if not is_awaited and not rates.may_chatter(self.context, self.inbound.address):
            return
        if intent is None or isinstance(intent, Doubt | Unsure):
            self._unsure(intent)
            return
        pending, name = contact.pending, seat.name
        self._note_presence(intent)
        try:
            self._act(intent)
        except Refusal as refusal:
            if isinstance(intent, Move):
                self._muddled(refusal.wording)
                return
            session.say(seat, refusal.wording)
        is_renamed = isinstance(intent, Name | Request) and seat.name != name
        if is_renamed and not seat.gone:
            joining.ask_if_the_same(session, seat, contact)
        # What awaits confirming must be confirmed by the very next text. But a newcomer who is
        # asked whether they were here before is sent the game's question too.
        asked = confirming.pending(contact)
        is_in_play = isinstance(intent, Move) or intent == Request("?")
        stands = contact.pending != pending or (asked and asked.word == "RECLAIM" and is_in_play)
        left_over = contact.pending if stands else ""
        contacts.change(self.context.db, contact, muddles=0, pending=left_over)

    def _answers_about_the_room(self, text: str) -> bool:
        if not hear_an_answer(self.session, self.seat, text):
            return False
        seating.wake(self.session)
        contacts.change(self.context.db, self.contact, muddles=0, pending="")
        return True

    def turn_away_an_old_tap(self) -> None:
        """It plays nothing, but shows that the guest is there, and has not seen the new list."""
        session, seat, inbound = self.session, self.seat, self.inbound
        if not rates.may_chatter(self.context, inbound.address):
            return
        seating.move_to(session, seat, inbound.address, inbound.line)
        seating.wake(session)
        seating.come_back(session, seat)
        session.say(seat, msg("That list was for an earlier turn, so it didn't count."))
        if (ask := self.guest.ask) and ask.owed:
            seat.prompt.send_again()

    def _hint_after_media(self) -> None:
        """Once for each thing that is awaited, since a guest may send a run of stickers."""
        session, seat, ask, context = self.session, self.seat, self.ask, self.context
        if ask and ask.owed and not session.room.paused:
            awaited = session.key(seat, ask)
        elif seat.here and seat.naming and not seat.prompt.sent:
            awaited = f"{session.room.code}.{seat.id}.name"
        else:
            return
        is_first = rate_counters.add(context.db, f"media {awaited}", context.now, _A_DAY) == 1
        if is_first and seat.address == self.inbound.address:
            hours.note_awake(session, seat)
            session.say(seat, sentences(_NO_MEDIA, hints.hint(session, seat, ask)))

    def _read(self, carrier_word: str) -> Intent | None:
        room, reader = self.session.room, self.reader
        intent = reader.read(carrier_word)
        # "9" is a wrong answer to our question about a new room, and no move or name.
        is_a_guess = isinstance(intent, Unsure) and intent.request.word == "NAME"
        if (is_a_guess or isinstance(intent, Move)) and opening.question(self.session, self.seat):
            return None
        if (self.session.is_a_writing_game or self.seat.prompt.missed_writing) and not carrier_word:
            intent = self._in_a_writing_game(reader, intent)
        if isinstance(intent, Code) and intent.code not in (room.code, room.dial_code):
            address = self.inbound.address
            other = not self.inbound.room and opening.guess(self.context, intent.code, address)
            return intent._replace(code=other.room.code) if other else reader.name()
        return intent

    def _in_a_writing_game(self, reader: Reader, intent: Intent | None) -> Intent | None:
        session, seat, ask = self.session, self.seat, self.ask
        if isinstance(intent, Name) and not seat.prompt.sent:
            return intent
        is_open = bool(ask and ask.writing) and not session.room.paused
        # Whoever is away has no Ask, and comes back by answering.
        if not is_open and (seat.prompt.take_missed_writing() or self._owes_words()):
            return reader.as_a_late_answer(intent)
        is_a_number = isinstance(intent, Move) and not intent.answer.text
        return None if is_open and is_a_number else intent

    def _owes_words(self) -> bool:
        return owes_words(self.session, self.seat)

    def _note_presence(self, intent: Intent) -> None:
        session, seat, room = self.session, self.seat, self.session.room
        seating.move_to(session, seat, self.inbound.address, self.inbound.line)
        hours.note_awake(session, seat)
        is_our_code = isinstance(intent, Code) and intent.code in (room.code, room.dial_code)
        # A command's row says for itself whether it brings a guest back.
        is_chat = isinstance(intent, Question | Name) and not seat.is_sitting_out
        if is_chat or is_our_code or isinstance(intent, Move):
            seating.wake(session)
            seating.come_back(session, seat)

    def _act(self, intent: Intent) -> None:
        session, seat = self.session, self.seat
        match intent:
            case Move():
                self._play(intent)
            case Request():
                commands.answer(self.guest, intent)
            case NewRoom():
                self._open(intent)
            case Refused(wording):
                session.say(seat, wording)
            case Question():
                session.say(seat, hints.meaning(intent))
            case Name(name, is_loose):
                joining.take_name(session, seat, name, is_loose=is_loose)
            case Code(code, name):
                self._enter(Session.find(self.context, code) or session, name)

    def _open(self, wish: NewRoom) -> None:
        """An owner is asked before they leave a game, a kept room, or guests that they may want."""
        session, room, contact = self.session, self.session.room, self.contact
        has_company = len(room.guests) > 1 and (wish.is_loose or room.setup.keep)
        if contact.pending == "NEW" and not wish.game:
            wish = wish._replace(is_loose=True)
        if not (session.playing or has_company) or joining.confirmed(
            session, self.seat, contact, "NEW"
        ):
            open_by_text(self.context, self.inbound, contact, wish)

    def _play(self, move: Move) -> None:
        session, seat = self.session, self.seat
        ask = self.ask if self.was_here else prompts.ask_of(session, seat)
        opened, was_awaited = self.contact.opened, self.ask and self.ask.owed
        counted = moves.play_by_text(
            session, seat, ask, move.answer, opened, is_loose=move.is_loose, aside=move.aside
        )
        if was_awaited and not counted and not rates.may_chatter(self.context, seat.address):
            self.context.replies.clear()

    def _enter(self, other: Session, name: str) -> None:
        session, seat = self.session, self.seat
        if other is session:
            door.by_text(session, self.inbound, self.contact, name)
        elif joining.confirmed(session, seat, self.contact, other.room.code):
            name = name or ("" if seat.naming else seat.name)
            door.by_text(other, self.inbound, self.contact, name)

    def _unsure(self, doubt: Doubt | Unsure | None) -> None:
        session, seat, ask = self.session, self.seat, self.ask
        if isinstance(doubt, Unsure):
            if self._muddled(asked := confirming.wording(doubt), is_a_question=True):
                confirming.keep(self.guest, self.contact, doubt.request, asked)
        elif doubt is None or ask is None or session.room.paused:
            self._muddled(hints.hint(session, seat, ask, self.reader.likeliest()), is_a_hint=True)
        elif (
            self._muddled(asked := hints.ask_back(ask, doubt), is_a_question=True)
            and len(doubt.numbers) == 1
        ):
            confirming.keep(self.guest, self.contact, Answer(doubt.numbers[0], doubt.word), asked)

    def _muddled(
        self, words: Phrase, *, is_a_hint: bool = False, is_a_question: bool = False
    ) -> bool:
        """Reply to a text that did nothing. False if it gets no reply."""
        is_writing = self.ask is not None and self.ask.writing is not None
        # An answer that is refused says why each time, and no other help would apply.
        is_patient = is_a_question or (is_writing and self._owes_words())
        most = _DOUBTS_ANSWERED if is_patient else _MUDDLES_TO_HELP
        session, seat, contact = self.session, self.seat, self.contact
        muddles = min(contact.muddles, _DOUBTS_ANSWERED) + 1
        contacts.change(self.context.db, contact, muddles=muddles, pending="")
        is_host = session.room.is_hosts_seat(seat)
        may_go_quiet = seat.channel.billed and not is_host
        if seat.address != self.inbound.address or (may_go_quiet and muddles > most):
            return False
        hours.note_awake(session, seat)
        needs_help = muddles == _MUDDLES_TO_HELP or (muddles > _MUDDLES_TO_HELP and is_a_hint)
        if needs_help and not (is_writing or is_a_question or (is_host and not seat.naming)):
            helped = hints.help_for(session, seat, self.ask) if is_a_hint else hints.further(words)
            words = sentences(helped, may_go_quiet and _GOING_QUIET)
        session.say(seat, words)
        return True
