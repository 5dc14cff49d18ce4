"""How much a deck file may hold."""

from flows.wording.message import msg

MAX_BYTES = 5 * 1024 * 1024
MAX_CARDS = 50_000
# Room for a title, a header and some skipped lines besides a full deck.
MAX_ROWS = MAX_CARDS + 1_000
MAX_COLUMNS = 64
TOO_MANY = msg("That is more than {most} cards. Split them into smaller decks.", most=MAX_CARDS)
