"""LANGUAGE: the one that a guest reads, whatever the room's."""

from collections.abc import Iterator

from flows.commands.guest import ANYONE, Guest
from flows.commands.questions import ANY_WORDS
from flows.commands.rows import Command, Offer, Request
from flows.context import Context
from flows.rooms.naming import ASK_NAME
from flows.wording import languages
from flows.wording.message import Phrase, Typed, msg, one_of, sentences, term
from flows.wording.names import fold
from flows.wording.refusal import Refusal


def _language_offers(guest: Guest) -> Iterator[Offer]:
    """Pages and calls offer each language at the door too, so they draw these themselves."""
    for typed in languages.commands_besides(guest.session.context.language):
        yield Offer(typed=typed)


@Command(
    "LANGUAGE",
    ANYONE,
    "Changes one's own [language](languages.md)",
    examples=("ESPAÑOL", "ENGLISH", "LANGUAGE es"),
    takes=ANY_WORDS,
    offers=_language_offers,
    shown_by="page",
)
def _language(guest: Guest, request: Request) -> Phrase:
    context, seat = guest.session.context, guest.seat
    told = adopt(context, request.words)
    guest.set_language(context.language.code)
    is_unnamed = bool(seat and seat.naming and not seat.prompt.sent)
    return sentences(told, is_unnamed and ASK_NAME)


def adopt(context: Context, words: str) -> Phrase:
    """Answer from now on in the language that these words name, and say so; or refuse."""
    for language in languages.every():
        if fold(words) in map(fold, (language.code, *language.vocabulary.about.words)):
            context.language, context.asked_for = language, language.code
            return term("name the catalogue's own language", "From now on, in English.")
    known = one_of(f"{each.name} ({each.code})" for each in languages.every())
    how = msg("Follow {command} with {what}.", command=Typed("LANGUAGE"), what=known)
    raise Refusal(how)
