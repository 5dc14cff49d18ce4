"""Asking a guest whether they meant something, and acting on their yes or no.

The question is kept with their contact, and only their very next text can answer it.
"""

import json
from typing import NamedTuple
from zlib import crc32

from flows.commands import Guest, Request
from flows.games.ask import Answer
from flows.rooms.naming import ASK_NAME
from flows.texting import automatic
from flows.texting.reading import Intent, Move, Name, Reader
from flows.texting.requests import Refused, Unsure
from flows.wording.message import Phrase, Typed, msg, sentences
from flows.wording.names import fold
from flows.wording.vocabulary import Vocabulary
from models import contacts
from models.contacts import Contact

_LAPSED = msg("The game has moved on since I asked, so nothing has changed.")


class Pending(NamedTuple):
    # What must still be so for a yes to count.
    moment: str
    # A checksum of the question as it was sent, to know a reaction that quotes it.
    checksum: int
    # A request's word, words, seat and member. For a move, the number and any extra word.
    word: str = ""
    words: str = ""
    seat: int | None = None
    member: int | None = None
    number: int | None = None


def pending(contact: Contact) -> Pending | None:
    """A contact may instead be waiting to change rooms, which is no question of this kind."""
    return Pending(*json.loads(contact.pending)) if contact.pending.startswith("[") else None


def wording(unsure: Unsure) -> Phrase:
    return sentences(unsure.question, msg("Text {command}.", command=Typed("YES")))


def keep(guest: Guest, contact: Contact, meant: Request | Answer, asked: Phrase) -> None:
    context = guest.session.context
    checksum = _checksum(context.writer(asked))
    if isinstance(meant, Answer):
        kept = Pending(_moment(guest, None), checksum, meant.word, number=meant.number)
    else:
        moment = _moment(guest, meant.word)
        kept = Pending(moment, checksum, meant.word, meant.words, meant.seat, meant.member)
    contacts.change(context.db, contact, pending=json.dumps(kept))


def is_liked(contact: Contact, body: str) -> bool:
    """Whether this text is a thumbs-up reaction to the open question."""
    asked = pending(contact)
    return asked is not None and asked.checksum == _checksum(automatic.liked_in(body))


def answered(contact: Contact, reader: Reader, *, owes_words: bool = False) -> Intent | None:
    """What this text comes to, if it answers the open question."""
    asked, guest = pending(contact), reader.guest
    if asked is None:
        return None
    is_a_move = asked.number is not None
    is_current = asked.moment == _moment(guest, None if is_a_move else asked.word)
    # Any other word may be their written answer.
    is_about_a_seat = asked.word in ("RECLAIM", "SEAT") and len(reader.text.split()) == 1
    if owes_words and not (is_about_a_seat or _is_our_word(reader.text, reader.vocabulary)):
        return None
    if (agrees := reader.yes_or_no(asked.word)) is None:
        return None
    if is_a_move:
        move = Move(Answer(asked.number, asked.word), is_loose=True)
        return (move if agrees else Request("HAND")) if is_current else None
    is_a_first_name = asked.word == "NAME" and guest.record.naming
    if not agrees:
        return Refused(ASK_NAME if is_a_first_name else msg("OK, nothing has changed."))
    if not is_current:
        return Refused(_LAPSED)
    if is_a_first_name:
        return Name(asked.words, is_loose=True)
    return Request(asked.word, asked.words, is_loose=True, seat=asked.seat, member=asked.member)


def _is_our_word(text: str, vocabulary: Vocabulary) -> bool:
    return text.startswith("/") or fold(text) in ("yes", fold(vocabulary.command_name("YES")))


def _moment(guest: Guest, word: str | None) -> str:
    """A move is for one Ask, and a skip for one stage. A name is good for any game."""
    session, room = guest.session, guest.session.room
    if word is None:
        return session.key(guest.seat, ask) if guest.seat and (ask := guest.ask) else ""
    if word == "SKIP" and session.playing:
        return f"{room.code} {room.games} {session.playing.stage().key}"
    return room.code if word in ("NAME", "RECLAIM") else f"{room.code} {room.games}"


def _checksum(text: str) -> int:
    return crc32(fold(text).encode())
