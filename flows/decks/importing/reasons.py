"""Why a line is skipped. The report groups by identity, so each reason is made once, here."""

from flows.decks.importing.limits import MAX_DESCRIPTION, MAX_NAME
from flows.wording.message import msg

NO_NAME = msg("no card name")
LONG_NAME = msg("longer than {most} characters", most=MAX_NAME)
LONG_DESCRIPTION = msg("a description longer than {most} characters", most=MAX_DESCRIPTION)
CARRIER_WORD = msg(
    "a word that carriers keep for themselves, such as {stop} or {help}", stop="STOP", help="HELP"
)
NO_RESULT = msg("a spreadsheet formula with no result")
NEEDS_SEVERAL = msg("a prompt that needs two or more cards")
COMMENT = msg("a comment")
DIVIDER = msg("a divider")
HEADER_AGAIN = msg("the header again")
TOO_MANY_CELLS = msg("more cells than the header; put quotes around a card")
OTHER_COLOUR = msg("its colour is neither red nor green")
