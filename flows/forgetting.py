"""`forget`: erasing one person, and all that they wrote, from every room."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Mapping

from flows.calls import lifecycle
from flows.channels.registry import addresses_of
from flows.channels.voice import SpeechWriter
from flows.channels.whatsapp import as_chatted
from flows.context import Context
from flows.crowd import membership
from flows.decks import packs
from flows.games.party import Card, Pack
from flows.games.registry import GAMES
from flows.rooms import history, mail, season, seating
from flows.rooms.session import Session
from flows.wording import languages
from flows.wording.gsm import for_sms
from flows.wording.message import CardText, msg
from flows.wording.names import fold, unique
from flows.wording.profanity import starred
from flows.wording.writer import Writer
from models import contacts, erasure, phones, rooms, traces
from models.crowd import members
from models.traces import Trace


def forget(context: Context, phone: str) -> bool:
    """False if nothing was known of this number. An opt-out and a ban stay, as hashes."""
    db, phone = context.db, phones.canonical(phone)
    found = traces.take(db, phone)
    for code in dict.fromkeys(each.room for each in found):
        if session := Session.find(context, code):
            _erase_from(session, phone, [each for each in found if each.room == code])
    erasure.record(db, phone, context.now)
    addresses = {phone, *addresses_of(phone), *_values(found, "address")}
    return sum(erasure.address(db, address) for address in sorted(addresses)) + len(found) > 0


def _erase_from(session: Session, phone: str, found: list[Trace]) -> None:
    context, room = session.context, session.room
    addresses = _values(found, "address")
    theirs = [seat for seat in room.seats if seat.phone == phone or seat.known_by in addresses]
    others = {seat.id: seat.name for seat in room.seats if seat not in theirs}
    # Their write-in may be a card that someone else has added.
    cards = _values(found, "card") - {card.name for card in room.guest_cards if card.seat in others}
    _erase_cards(session, cards, others)
    _erase_from_the_past(session, _values(found, "name"), cards, others)
    for member in members.with_phone(context.db, phone):
        if member.room == room.code:
            membership.leave(session, member)
    for seat in theirs:
        stand_in = Writer(session.language)(msg("Guest"))
        seat.name = unique(stand_in, (other.name for other in room.seats))
        seat.prompt.forget(list(seat.prompt.menu))
        seating.vacate(session, seat)
    room.talk = [remark for remark in room.talk if room.seat(remark.seat)]

    # Their table talk was sent with their name.
    holds_it = _finder({*_values(found, "name"), *cards}, others.values())
    mail.erase(session, holds_it)
    lifecycle.erase_words(context, room.code, holds_it)
    losers = erasure.messages(context.db, room.code, holds_it)
    for seat in room.seats:
        if seat.address in losers and seat.prompt.is_outstanding:
            seat.prompt.send_again()
        if seat.address in losers and seat.channel.queued:
            seat.unwelcomed |= not contacts.was_ever_texted(context.db, seat.address)
    session.has_private_news = session.has_crowd_news = True


def _erase_from_the_past(
    session: Session, names: Collection[str], cards: Collection[str], others: Mapping[int, str]
) -> None:
    """A seat that they left is no longer in the room, and is known only by its name."""

    def is_theirs(seat: int, name: str) -> bool:
        return seat not in others and name in names

    season.erase(session.room, is_theirs)
    names_them, quotes_them = (_finder(each, others.values()) for each in (names, cards))
    history.erase(session, is_theirs, names_them, quotes_them)


def _erase_cards(session: Session, cards: Collection[str], others: Container[int]) -> None:
    """A game holds cards by their places, so one that was dealt gives way to a stand-in."""
    context, room = session.context, session.room
    room.guest_cards = [card for card in room.guest_cards if card.name not in cards]
    for seat in room.seats:
        seat.prompt.forget(map(fold, cards))
    room.crowd.cards = sorted(set(room.crowd.cards) - set(map(fold, cards)))
    if not (cards and session.last_game):
        return
    stand_ins = dict.fromkeys(cards, Writer(session.language)(msg("Erased Card")))
    pack, dealt = rooms.packs_of(context.db, room.code)
    kept = dealt and packs.store(
        context.db, _with(stand_ins, packs.load(context.db, dealt)), context.now
    )
    rooms.keep_packs(context.db, room.code, pack, kept)
    erasure.unused_packs(context.db, context.now, dealt)
    if session.game and not session.is_set_aside:
        session.game.state.erase(stand_ins, kept, others)
    elif session.is_set_aside or room.dealt not in GAMES:
        # Only the game knows where it keeps their words, so all of it must go.
        seating.back_to_lobby(session)
        session.last_game = None
    else:
        last = GAMES[room.dealt].state_type.load(session.last_game)
        last.erase(stand_ins, kept, others)
        session.last_game = last.model_dump_json()


def _with(stand_ins: Mapping[str, str], pack: Pack) -> Pack:
    red, green = (
        tuple(Card(stand_ins.get(card.name, card.name)) for card in pile)
        for pile in (pack.red, pack.green)
    )
    return Pack(red, green)


def _values(found: Iterable[Trace], kind: str) -> set[str]:
    return {each.value for each in found if each.kind == kind}


def _finder(phrases: Collection[str], other_names: Iterable[str]) -> Callable[[object], bool]:
    """A test for a message, or any data, that holds one of these as some channel spells it."""
    theirs = _spellings(phrases)
    # The longest first, so that Sam is not found in Sam 2.
    both = sorted(theirs | _spellings(other_names), key=len, reverse=True)
    # Al is not in Always. Other scripts may put no space around a name.
    pattern = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, both))})(?![A-Za-z])")

    def holds_it(data: object) -> bool:
        if isinstance(data, dict | list):
            return any(map(holds_it, data.values() if isinstance(data, dict) else data))
        return isinstance(data, str) and not theirs.isdisjoint(pattern.findall(data))

    return holds_it


def _spellings(phrases: Iterable[str]) -> set[str]:
    voices = [SpeechWriter(language) for language in languages.every()]
    return {
        spelled
        for phrase in phrases
        for each in (phrase, phrase.upper(), phrase[:1].upper() + phrase[1:])
        for spelled in (
            *(each, as_chatted(each), starred(each), starred(for_sms(each))),
            *(for_sms(each), for_sms(each, keep_scripts=False)),
            *(speak(form) for speak in voices for form in (each, CardText(each))),
        )
        if any(map(str.isalnum, spelled)) or spelled == each
    } - {""}
