"""Which language a call is in, and the key that changes it."""

from flows.calls.keypad import MENU, POUND, number
from flows.calls.state import Call, Prompt, choice
from flows.context import Context
from flows.crowd import membership
from flows.rooms import seating
from flows.rooms.session import Session
from flows.wording import languages
from flows.wording.language import Language
from flows.wording.message import InLanguage, Phrase, msg, term

# For the crowd, whose other keys are all taken. No ballot is this long.
IN_THE_CROWD = "88"
_BY_NUMBER = term("name the catalogue's own language", "For English, press {key}.")
_OFFERS = {
    MENU: term("name the catalogue's own language", "For English, press zero."),
    POUND: term("name the catalogue's own language", "For English, press the pound key."),
    IN_THE_CROWD: _BY_NUMBER.given(key=IN_THE_CROWD),
}


def follow(context: Context, call: Call, session: Session | None) -> None:
    """Speak the caller's own language, or else their seat's, or else their room's."""
    code = call.language
    if session and not code:
        room = session.room
        seat = room.seat_at(call.address) or (room.seat_at(call.phone) if call.phone else None)
        code = (seat and seat.language) or room.setup.language
    context.language = languages.get(code or call.prompt.language)


def offered(context: Context, prompt: Prompt, key: str, place: int | None = None) -> Prompt:
    """The prompt, with each other language offering this key in its own words, by default last."""
    others = languages.besides(context.language)
    place = len(prompt.words) if place is None else place
    prompt.words[place:place] = [_in(each, _OFFERS[key]) for each in others]
    prompt.language_key = key if others else ""
    return prompt


def is_asked_for(call: Call, keys: str) -> bool:
    """Where a code is awaited the key is slow to be answered, so it may be repeated."""
    key = call.prompt.language_key
    if call.step == "language" or (call.in_crowd and keys == IN_THE_CROWD):
        return True
    return bool(key) and keys in (key, 2 * key, 3 * key)


def hear(context: Context, call: Call, keys: str) -> Prompt | None:
    """The list of languages; or None, once the call can go back to its last question."""
    every, others = languages.every(), languages.besides(context.language)
    if call.step == "language":
        call.step, place = call.step_before, number(keys) or 0
        if 0 < place <= len(every):
            _choose(context, call, every[place - 1])
        return None
    # People end a number with the pound key out of habit, so that key alone changes nothing.
    if len(others) == 1 and call.prompt.language_key != POUND:
        _choose(context, call, others[0])
        return None
    call.step, call.step_before = "language", call.step
    entries = dict(enumerate(every, 1))
    named = (_in(each, _BY_NUMBER.given(key=key)) for key, each in entries.items())
    return choice([*named, msg("To go back, press zero.")], entries)


def _choose(context: Context, call: Call, language: Language) -> None:
    context.language, call.language = language, language.code
    # These are stored as speech, in the language that they have just left.
    call.unsaid, call.news, call.tries = [], [], 0
    session = Session.find(context, call.room) if call.seated or call.in_crowd else None
    if session and (seat := session.room.seat_at(call.address)):
        seating.set_language(session, seat, language.code)
    elif session and (member := membership.of(session, call.address)):
        membership.set_language(session, member, language.code)


def _in(language: Language, words: Phrase) -> Phrase:
    return InLanguage(language.code, words)
