"""Signs that a file was misread, which a person should see before the deck is saved."""

import re
from collections.abc import Iterator

from flows.decks.importing.cards import BLANK, quoted
from flows.games.party import Pack
from flows.wording.message import Message, msg

_VERY_LONG = 60
# What is left of text that was opened in the wrong encoding.
_GARBLED = re.compile(r"\ufffd|[ÃÂ][\xa1-\xbf]|â€|[a-z]‚|[a-z][¤ƒ‡ˆŠ¢¡£¥³¹][a-z]")
_MISREAD = msg(
    "Some letters look wrong, as in {word}. "
    "The file may be in another encoding, such as DOS code page 437."
)
_RETYPE = msg("Some cards look garbled in the file itself and need retyping, as in {word}.")
_CODE = re.compile(
    r"""(?://|/\*|[}\]][,;)]*$|<[a-z!?/][^>]*[=>]|(?:import|def|const|var|let|function) \w)"""
    r"""|.*(?:[{\[(]|[)"'];|["'})\]],| = ["'\[\d].*)$"""
)


def doubts_about(pack: Pack, *, is_decoded: bool) -> Iterator[Message]:
    """`is_decoded` says that the file is not in UTF-8, so that another encoding may mend it."""
    texts = (text for card in pack.red + pack.green for text in card if not text.isascii())
    if garbled := next(filter(_GARBLED.search, texts), None):
        word = next(filter(_GARBLED.search, garbled.split()))
        yield (_MISREAD if is_decoded else _RETYPE).given(word=quoted(word))
    # A prompt is a whole sentence, and may well be long.
    prompts = {card for card in pack.green if BLANK.search(card.name) or "?" in card.name}
    names = [card.name for card in pack.red + pack.green if card not in prompts]
    long = [name for name in names if len(name) > _VERY_LONG]
    if len(long) > (len(names) + len(prompts)) / 2:
        yield msg(
            "Most names are very long, such as {card}. "
            "They may have descriptions or other columns joined to them.",
            card=quoted(long[0]),
        )
    sample = [card.name for card in pack.red[:500] + pack.green[:500]]
    code = list(filter(_CODE.match, sample))
    if len(code) > len(sample) / 5:
        yield msg(
            "Some cards look like lines of program code, such as {card}. "
            "Copy only the cards into a new file, one on each line.",
            card=quoted(code[0]),
        )
