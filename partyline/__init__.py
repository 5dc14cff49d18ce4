"""All that a game's author needs. docs/your-own-game.md is the tutorial.

These names, and those in `partyline.testing`, keep working in later releases. The packages `host`,
`flows` and `models` are private.
"""

from flows.games.ask import SPECTATOR, WRITE, Answer, Ask, Extra, Option, View, Writing
from flows.games.commands import GameCommand
from flows.games.fits import Fit, Fits
from flows.games.game import Game, Stage, State
from flows.games.options import Choice, Options, Setting
from flows.games.party import SMALL_TABLE, Card, Colour, Deal, GuestCardKind, Pack, Party
from flows.games.reveal import Reveal, RevealedAnswer
from flows.games.rulebook import Rule
from flows.games.words import Words
from flows.games.writing.content import Content, Prompt
from flows.games.writing.deck import PromptDeck
from flows.games.writing.game import WritingGame
from flows.games.writing.grouping import Group
from flows.games.writing.state import WritingState, Written
from flows.games.writing.words import WritingView, WritingWords
from flows.wording.message import (
    NOTHING,
    CardText,
    Forms,
    Message,
    Passage,
    Phrase,
    Remedy,
    Typed,
    Wording,
    a_few_of,
    all_of,
    as_written,
    msg,
    one_of,
    plural,
    sentences,
    series,
    stacked,
    term,
)
from flows.wording.names import fold
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english

__all__ = [  # noqa: RUF022
    # The rules.
    "Game",
    "State",
    "Stage",
    "Deal",
    "Party",
    "SMALL_TABLE",
    "Refusal",
    "Rule",
    "Options",
    "Setting",
    "Choice",
    "GameCommand",
    "Reveal",
    "RevealedAnswer",
    # What one seat sees and decides.
    "View",
    "SPECTATOR",
    "Words",
    "Ask",
    "Option",
    "Extra",
    "Writing",
    "Answer",
    "WRITE",
    # Messages.
    "msg",
    "plural",
    "term",
    "as_written",
    "sentences",
    "stacked",
    "series",
    "a_few_of",
    "all_of",
    "one_of",
    "NOTHING",
    "Forms",
    "Passage",
    "CardText",
    "Typed",
    "Remedy",
    "Message",
    "Phrase",
    "Wording",
    "fold",
    "in_english",
    # For a game that is played with the room's decks.
    "Card",
    "Colour",
    "Pack",
    "GuestCardKind",
    "Fits",
    "Fit",
    # For a game in which each round starts with everyone writing.
    "WritingGame",
    "WritingState",
    "WritingView",
    "WritingWords",
    "Written",
    "Content",
    "Prompt",
    "PromptDeck",
    "Group",
]
