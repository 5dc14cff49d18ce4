"""Signs that a file was misread, which a person must see before the deck is saved."""

import re
from collections.abc import Iterator

from flows.decks.importing.cards import is_prompt, quoted
from flows.decks.importing.pile import ONE_A_LINE, Pile
from flows.wording.message import Phrase, msg, sentences

# What is left of text that was once opened in the wrong encoding.
_GARBLED = re.compile(r"\ufffd|[ÃÂ][\xa1-\xbf]|â€|[a-z]‚|[a-z][¤ƒ‡ˆŠ¢¡£¥³¹][a-z]")
_MISREAD = msg("Some letters may be wrong, as in {word}. If so, choose another encoding.")
_RETYPE = msg("Some cards look garbled in the file itself and need retyping, as in {word}.")
# Very long, or with many separators.
_JOINED = re.compile(r".{61}|(?:[^,;|]*+[,;|]){3}")
_CODE = re.compile(
    r"""(?://|/\*|[}\]][,;)]*$|<[a-z!?/][^>]*[=>]|(?:import|def|const|var|let|function) \w)"""
    r"""|.*(?:[{\[(]|[)"'];|["'})\]],| = ["'\[\d].*)$"""
)


def doubts_about(pile: Pile) -> Iterator[Phrase]:
    texts = (text for card in pile.red + pile.green for text in card if not text.isascii())
    words = (word for text in filter(_GARBLED.search, texts) for word in text.split())
    if word := pile.doubtful_word or next(filter(_GARBLED.search, words), ""):
        yield (_MISREAD if pile.letters else _RETYPE).given(word=quoted(word))
    # A prompt is a whole sentence, and may well be long.
    names = [card.name for card in pile.red] + [c.name for c in pile.green if not is_prompt(c.name)]
    joined = list(filter(_JOINED.match, names))
    if len(joined) > (len(pile.red) + len(pile.green)) / 2:
        said = msg("Most names look like several cards or columns joined, such as {card}.")
        yield sentences(said.given(card=quoted(joined[0])), ONE_A_LINE)
    sample = [card.name for card in pile.red[:500] + pile.green[:500]]
    if len(code := list(filter(_CODE.match, sample))) > len(sample) / 5:
        yield msg(
            "Some cards look like lines of program code, such as {card}. "
            "Copy only the cards into a new file, one on each line.",
            card=quoted(code[0]),
        )
