"""An owner's wish for a new room, and their answers about which game and how fast."""

from typing import NamedTuple

from flows.commands import set_words
from flows.context import Context
from flows.texting import parsing
from flows.texting.naming import Names
from flows.wording.names import fold
from flows.wording.tokens import Tokens, Words

_LONGEST_READ, _LONGEST_TITLE = 160, 4


class NewRoom(NamedTuple):
    # As typed after NEW; or else the game's own name, if they have said which.
    game: str = ""
    # It is in their own words, so they are asked what they have not said.
    is_loose: bool = False
    is_daily: bool = False
    # It cannot have meant another game in the room that they are in.
    is_for_another: bool = True


def read(text: str, context: Context) -> NewRoom | None:
    """`NEW`, `NEW APRES`, `new game`, `let's start a daily game of Punchline`."""
    word, rest = parsing.split_command(text, context.language.vocabulary)
    titles = (fold(each) for names in set_words.games(context).values() for each in names)
    if word == "NEW" and (not rest or fold(rest) in titles):
        return NewRoom(rest)
    wish = _wish_in(text, context)
    # One word after NEW is meant for a game, so they are told which there are.
    return wish or (NewRoom(rest) if word == "NEW" and " " not in rest else None)


def _wish_in(text: str, context: Context) -> NewRoom | None:
    vocabulary, words = context.language.vocabulary, Tokens(text[:_LONGEST_READ]).words
    game, starts = game_in(words, context), vocabulary.requests.after(words)
    asked = [words[at:end] for at in starts for end in vocabulary.opening.ends_from(words, at)]
    if not asked or vocabulary.negations.spans(words):
        return None
    is_for_another = any(map(vocabulary.another_room.spans, asked))
    return NewRoom(game, True, bool(is_daily(words, context)), is_for_another)


def game_in(words: Words, context: Context) -> str:
    """The name of the one game that these words name, if they do."""
    games = Names(set_words.games(context), context.language.vocabulary)
    spans = (
        words[at : at + length]
        for at in range(len(words))
        for length in range(1, _LONGEST_TITLE + 1)
    )
    # One word of a title may be an everyday one: "I think Apples".
    named = [(span, found) for span in spans if (found := games.exactly(span))]
    if not named:
        near = games.find(words).likely | games.find(words).sure
        return min(near) if len(near) == 1 else ""
    return min(max(named, key=lambda each: len("".join(each[0])))[1])


def is_daily(words: Words, context: Context) -> bool | None:
    """True for `over days`, False for `now`, and None if they say neither."""
    vocabulary = context.language.vocabulary
    denied = {end for _, end in vocabulary.negations.spans(words)}
    for phrases, means_daily in ((vocabulary.over_days, True), (vocabulary.at_once, False)):
        if spans := phrases.spans(words):
            return means_daily == (spans[0][0] not in denied)
    return None
