"""How much a deck file may hold."""

from flows.wording.message import Message, msg, sentences
from flows.wording.refusal import Refusal

MAX_BYTES = 5 * 1024 * 1024
MAX_CARDS = 50_000
# Room for a title, a header and some skipped lines besides a full deck.
MAX_ROWS = MAX_CARDS + 1_000
MAX_COLUMNS = 64
# Seven cards of this length still fit the 1,600 characters that one text may hold.
MAX_NAME = 200
MAX_DESCRIPTION = 1_000


def too_many_cards() -> Refusal:
    return Refusal(
        msg("That is more than {most} cards. Split them into smaller decks.", most=MAX_CARDS)
    )


def unreadable(cause: Message) -> Refusal:
    return Refusal(
        sentences(cause, msg("Copy the cards into a new workbook, or save them as CSV."))
    )
