"""LANGUAGE: the one that a guest reads, whatever the room's."""

from flows.context import Context
from flows.rooms import seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording import languages
from flows.wording.message import Phrase, Typed, msg, one_of, sentences, term
from flows.wording.names import fold
from flows.wording.refusal import Refusal

ASK_NAME = msg("What's your name?")


def command(session: Session, seat: Seat, words: str) -> None:
    told = adopt(session.context, words)
    seating.set_language(session, seat, session.context.language.code)
    is_unnamed = seat.naming and not seat.prompt.sent
    session.say(seat, sentences(told, is_unnamed and ASK_NAME), brief=True, drawn=True)


def adopt(context: Context, words: str) -> Phrase:
    """Answer from now on in the language that these words name, and say so; or refuse."""
    for language in languages.every():
        if fold(words) in map(fold, (language.code, *language.vocabulary.about.words)):
            context.language, context.asked_for = language, language.code
            return term("name the catalogue's own language", "From now on, in English.")
    known = one_of(f"{each.name} ({each.code})" for each in languages.every())
    how = msg("Follow {command} with {what}.", command=Typed("LANGUAGE"), what=known)
    raise Refusal(how)
