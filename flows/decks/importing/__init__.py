"""Reads deck files as people really save them, accounts for every line, and asks when unsure."""

from flows.decks.importing.cards import card_fault, tidy
from flows.decks.importing.choices import Choice, Layout, Lines, Role, Table, Unclear
from flows.decks.importing.encoding import ENCODINGS, codec_named
from flows.decks.importing.files import read_deck
from flows.decks.importing.limits import MAX_BYTES, MAX_CARDS
from flows.decks.importing.report import Reading, combine, in_file

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_CARDS",
    "Choice",
    "Layout",
    "Lines",
    "Reading",
    "Role",
    "Table",
    "Unclear",
    "card_fault",
    "codec_named",
    "combine",
    "in_file",
    "read_deck",
    "tidy",
]
