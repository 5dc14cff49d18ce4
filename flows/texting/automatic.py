"""Knowing what a phone sent by itself: an auto-reply, a reaction, or one part of a reaction.

A reaction quotes one of our texts, in the phone's language. A long one may reach us in parts.
"""

import re
from collections.abc import Callable, Iterable, Mapping

from flows.wording import languages
from flows.wording.names import fold, one_line
from flows.wording.vocabulary import Vocabulary

_MARKS = "“”„«»「」"
_QUOTATION = re.compile(
    rf'[^{_MARKS}"\n\d]{{0,40}}[{_MARKS}"](?P<quoted>.+)[{_MARKS}"][^{_MARKS}"\d]{{0,40}}',
    re.DOTALL,
)
# Each text of ours holds a whole sentence, which a nickname or a card in quotes does not.
_SENTENCE = re.compile(r".{5}[.!?:…]")
_OPTION_LINE = re.compile(r"^\d{1,2} [^\W\d]", re.MULTILINE)
# A part holds 66 or 67 characters, less any space at its ends.
_SHORTEST_PART, _LONGEST_PART = 60, 70
_LONGEST_READ = 400
_SHORTEST_QUOTATION = 15


def is_automatic(body: str, menu: Mapping[str, int], vocabulary: Vocabulary) -> bool:
    """`menu` is the last that this phone was sent, by folded name."""
    if starts_like_one(body, vocabulary) or is_cut_off(body):
        return True
    if len(body) > _LONGEST_READ:
        body = body[: _LONGEST_READ // 2] + body[-_LONGEST_READ // 2 :]
    if (found := _QUOTATION.fullmatch(body.strip())) and _SENTENCE.search(found["quoted"]):
        return fold(found["quoted"]) not in menu and found["quoted"] != body.strip()[1:-1]
    return len(body) >= _SHORTEST_PART and len(_OPTION_LINE.findall(body)) > 2


def starts_like_one(body: str, vocabulary: Vocabulary) -> bool:
    # A phone's language need not be the one that its owner plays in.
    start, known = one_line(body[:100]), {vocabulary, *languages.vocabularies()}
    return any(each.automatic.match(start) for each in known)


def liked_in(body: str) -> str:
    """The text that a thumbs-up reaction quotes; empty for anything else."""
    found = _QUOTATION.fullmatch(body.strip()) if len(body) <= _LONGEST_READ else None
    is_liked = found and any(each.liked.match(one_line(body)) for each in languages.vocabularies())
    return found["quoted"] if found and is_liked else ""


def quotes_us(body: str, sent: Callable[[], Iterable[str]]) -> bool:
    """Whether it has, in quotation marks, a good part of a text that this phone was sent."""
    pieces = re.split(f'[{_MARKS}"]', body[:_LONGEST_READ])
    long = [each for each in map(fold, pieces) if len(each) >= _SHORTEST_QUOTATION]
    return len(pieces) > 1 and any(each in text for text in map(fold, sent()) for each in long)


def is_cut_off(body: str) -> bool:
    """Whether it starts or ends in the middle of a quotation."""
    is_end_of_a_menu = body.count('"') % 2 == 1 and _OPTION_LINE.search(body, 1)
    return bool(is_end_of_a_menu) or sum(map(body.count, _MARKS)) % 2 == 1


def without_our_words(body: str, sent: Iterable[str]) -> str:
    """A reaction less the text that it quotes, of which it may hold only a part."""
    marks = [place for place, char in enumerate(body) if char in f'{_MARKS}"']
    if len(marks) > 1:
        return f"{body[: marks[0]]}\n{body[marks[-1] + 1 :]}"
    pieces, ours = re.split(f'[{_MARKS}"]', body), list(map(fold, sent))
    return "\n".join(each for each in pieces if not any(fold(each) in text for text in ours))


def is_an_echo(body: str, sent: Callable[[], Iterable[str]]) -> bool:
    """Whether it is the length of a part, and all of it is from a text that this phone was sent."""
    folded = fold(body) if _SHORTEST_PART <= len(body) <= _LONGEST_PART else ""
    return bool(folded) and any(folded in fold(text) for text in sent())
