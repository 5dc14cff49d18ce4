"""A text from someone who has a seat: a move, a command, a name or a muddle."""

from collections.abc import Callable
from functools import partial

from flows.commands import guests, hosting
from flows.context import Inbound
from flows.games.ask import Answer
from flows.limits import rates
from flows.play import moves, prompts
from flows.rooms import opening, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting import joining, parsing
from flows.wording import carrier_words
from flows.wording.message import Forms, Phrase, Remedy, msg, sentences
from flows.wording.refusal import Refusal
from models import contacts
from models.contacts import Contact

# A third unreadable text in a row gets no reply: the sender may be an auto-responder.
_MUDDLES_ANSWERED = 2


class Seated:
    def __init__(self, session: Session, seat: Seat, inbound: Inbound, contact: Contact) -> None:
        self.session, self.seat, self.inbound, self.contact = session, seat, inbound, contact
        self.context = session.context
        self.ask = prompts.ask_of(session, seat)

    def hear(self, carrier_word: str | None, text: str) -> None:
        session, seat, contact = self.session, self.seat, self.contact
        if parsing.is_wordless(text) and not (text and seat.naming):
            return
        meaning = self._carrier(carrier_word) if carrier_word else self._read(text)
        is_awaited = isinstance(meaning, Answer) and self.ask and self.ask.owed
        if not is_awaited and not rates.may_chatter(self.context, self.inbound.address):
            return
        if meaning is None:
            self._muddled(self._hint())
            return
        pending, was_here = contact.pending, seat.here
        seating.move_to(session, seat, self.inbound.address, self.inbound.line)
        if not (isinstance(meaning, partial) and meaning.func in guests.DEPARTURES):
            seating.wake(session)
            seating.come_back(session, seat)
        ask = self.ask if was_here else prompts.ask_of(session, seat)
        try:
            if not isinstance(meaning, Answer):
                meaning()
            elif not moves.play_by_text(session, seat, ask, meaning, contact.opened) and is_awaited:
                self._limit_replies()
        except Refusal as refusal:
            if isinstance(meaning, Answer):
                self._muddled(refusal.wording)
                return
            session.say(seat, refusal.wording)
        # A move to another room must be confirmed by the very next text.
        left_over = "" if contact.pending == pending else contact.pending
        contacts.change(self.context.db, contact, muddles=0, pending=left_over)

    def _limit_replies(self) -> None:
        if not rates.may_chatter(self.context, self.inbound.address):
            self.context.replies.clear()

    def _carrier(self, word: str) -> Callable[[], None]:
        if word in carrier_words.HELP:
            return partial(guests.menu, self.session, self.seat, "")
        if word == "start" and self.seat.id == self.session.room.host and not self.session.playing:
            return partial(self._order, "DEAL", "")
        return partial(joining.join, self.session, self.inbound, self.contact, "")

    def _read(self, text: str) -> Answer | Callable[[], None] | None:
        """Cards such as Red Pandas and 1984 look like other things, hence this order."""
        session, seat, ask, write = self.session, self.seat, self.ask, self.context.writer
        word, words = parsing.split_command(text)
        code, name = parsing.room_code(text) or ("", "")
        if code in (session.room.code, session.room.dial_code) and seat.naming:
            return partial(joining.join, session, self.inbound, self.contact, name)
        take_name = partial(joining.take_name, session, seat, text) if seat.naming else None
        # Once their cards have been sent, the name is no longer the question in hand.
        if take_name and not seat.prompt.sent and not seat.prompt.answered:
            return take_name

        numbered = parsing.by_number(text, ask, write)
        if numbered and ask and (numbered.order or ask.option(numbered.number)):
            return numbered
        labelled = parsing.by_label(text, ask, write) if ask else None
        # RED and GREEN need words after them, so alone they are free to be a card's name.
        is_bare = not words and not (labelled and word in ("RED", "GREEN"))
        if is_bare and (command := self._command(word, "")):
            return command
        game_words = session.rules.words
        if move := labelled or numbered or parsing.with_word(text, ask, game_words, write):
            return move
        if ask is None and (late := parsing.from_menu(text, seat.prompt.menu)):
            return late
        if words and (command := self._command(word, words)):
            return command
        return (code and self._room_code(code, name)) or take_name

    def _command(self, word: str, words: str) -> Callable[[], None] | None:
        if word in ("RED", "GREEN") and self.session.playing and not self.session.rules.uses_decks:
            return None
        if (command := guests.COMMANDS.get(word)) and (command.takes_words or not words):
            return partial(command.run, self.session, self.seat, words)
        if (order := hosting.ORDERS.get(word)) and (order.takes_words or not words):
            return partial(self._order, word, words)
        if word == "NEW" and self.inbound.address in self.context.policy.owners:
            return partial(self._open_another, words)
        return None

    def _order(self, word: str, words: str) -> None:
        session, seat = self.session, self.seat
        host = session.room.seat(session.room.host)
        if host is not seat:
            name = host.name if host else msg("not here yet")
            raise Refusal(msg("Only the host, {name}, can {command}.", name=name, command=word))
        if not session.playing:
            session.look_for_tv()
        told = hosting.order(session, word, words)
        if told and not seat.gone and (session.party.receipts or not hosting.ORDERS[word].evident):
            session.say(seat, told, brief=True)

    def _room_code(self, code: str, name: str) -> Callable[[], None] | None:
        room = self.session.room
        if code in (room.code, room.dial_code):
            return partial(joining.join, self.session, self.inbound, self.contact, name)
        other = (
            None if self.inbound.room else opening.guess(self.context, code, self.inbound.address)
        )
        return partial(self._move_to, other, name) if other else None

    def _move_to(self, other: Session, name: str) -> None:
        seat = self.seat
        if joining.confirmed(self.session, seat, self.contact, other.room.code):
            name = name or ("" if seat.naming else seat.name)
            joining.join(other, self.inbound, self.contact, name)

    def _open_another(self, game: str) -> None:
        session = self.session
        if not session.playing or joining.confirmed(session, self.seat, self.contact, "NEW"):
            joining.open_by_text(self.context, self.inbound, self.contact, game)

    def _hint(self) -> Phrase:
        if not self.seat.here:
            return sentences(msg("You're away."), Remedy("BACK"))
        if not self.ask or self.session.room.paused:
            return sentences(msg("Nothing to pick right now."), Remedy("MENU"))
        typed = msg("Text just one number, {numbers}.", numbers=self.ask.numbers)
        tapped = msg("Tap one, or send just its number, {numbers}.", numbers=self.ask.numbers)
        return sentences(Forms(sentences(typed, Remedy("HAND")), tapped=tapped), Remedy("MENU"))

    def _muddled(self, words: Phrase) -> None:
        muddles = min(self.contact.muddles, _MUDDLES_ANSWERED) + 1
        contacts.change(self.context.db, self.contact, muddles=muddles, pending="")
        if muddles <= _MUDDLES_ANSWERED and self.seat.address == self.inbound.address:
            self.session.say(self.seat, words)
