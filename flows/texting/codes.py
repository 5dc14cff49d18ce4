"""Finding a room's code in a text, and any name beside it."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from flows.rooms.opening import NOT_CODES
from flows.rooms.state import CODE_LETTERS
from flows.texting import language_requests
from flows.texting.introductions import AROUND, is_chat, name_in
from flows.wording.names import one_line
from flows.wording.tokens import Tokens, Words
from flows.wording.vocabulary import Vocabulary

_LETTERS, _DIGITS = 4, 6
_LONGEST_READ = 160
_SHORTEST_INVITATION, _LONGEST_INVITATION = 60, 800
_CODE, _DIAL_CODE = re.compile(rf"\b[{CODE_LETTERS}]{{4}}\b"), re.compile(r"\b[0-9]{6}\b")
_WHERE_TO = re.compile(
    rf"\+[0-9]{{8}}|/play/|{_DIAL_CODE.pattern}.*{_CODE.pattern}|{_CODE.pattern}.*{_DIAL_CODE.pattern}"
)


class Code(NamedTuple):
    """Four letters, or the six digits."""

    code: str
    name: str = ""


def code_in(body: str, vocabulary: Vocabulary) -> Code | None:
    """A code in the first two lines. A second line that is one word may be the name."""
    if invited := _in_an_invitation(body):
        return Code(invited)
    first, second, *_ = *filter(None, map(one_line, body[: 2 * _LONGEST_READ].splitlines())), "", ""
    found = _code_in(first, vocabulary)
    if second and not (found and (found.name or " " in second)):
        return _code_in(f"{first}, {second}", vocabulary)
    return found


def _in_an_invitation(body: str) -> str:
    """The code in a text that also has a number or an address to send it to. It holds no name."""
    text = body[:_LONGEST_INVITATION]
    if len(text) < _SHORTEST_INVITATION or not _WHERE_TO.search(text):
        return ""
    letters = [each for each in _CODE.findall(text) if each not in NOT_CODES]
    # Of those that come as often, the last: the inviter's name comes first.
    return str(max(reversed(letters or _DIAL_CODE.findall(text)), key=text.count, default=""))


def language_of(body: str, vocabularies: Iterable[Vocabulary]) -> str | None:
    """The code of the language that the words around a room's code ask for, or are plainly in."""
    tokens = Tokens(body[:_LONGEST_READ])
    if asked := language_requests.within(tokens):
        return asked[0]
    signs = {each.code: len(each.signs.spans(tokens.words)) for each in vocabularies}
    likeliest = [code for code, count in signs.items() if count and count == max(signs.values())]
    return likeliest[0] if len(likeliest) == 1 else None


def _code_in(text: str, vocabulary: Vocabulary) -> Code | None:
    tokens = Tokens(text[:_LONGEST_READ])
    if asked := language_requests.within(tokens):
        _, start, end = asked
        tokens = Tokens(f"{tokens.between(0, start)} {tokens.between(end, len(tokens))}".strip())
    found = _whole_codes(tokens) or _spelled_codes(tokens, vocabulary)
    if len({code for code, _, _ in found}) > 1:
        found = [each for each in found if tokens.typed(each[1]).isupper()] or found
    if not found:
        return None
    code, start, end = found[0]
    # An emoji is a name only where it stands alone, and apart from the code.
    is_alone = end - start == len(tokens) and " " in tokens.gap(end)
    sides = [tokens.gap(end)] * is_alone
    for first, last in ((end, len(tokens)), (0, start)):
        first, last = _without_talk_of_codes(tokens.words[:last], first, vocabulary)
        sides += [tokens.between(first, last)] * (first < last)
    names = (name_in(each.lstrip(AROUND + "'’#").rstrip(" #'‘"), vocabulary) for each in sides)
    # Beside a code, anything but a remark such as `running late` is meant for a name.
    usable = (n for n in names if n and (" " not in n or n.istitle() or not is_chat(n, vocabulary)))
    return Code(code, next(usable, ""))


def _without_talk_of_codes(words: Words, start: int, vocabulary: Vocabulary) -> tuple[int, int]:
    """Where these words start and end, less `hi, the code is` at either end."""
    spans, padded = vocabulary.about_a_code.spans(words), vocabulary.around_a_code
    opening, closing = padded.after(words, start), padded.before(words, len(words))
    first = max([start, *(end for at, end in spans if at in opening)])
    return first, min([len(words), *(at for at, end in spans if end in closing and at >= first)])


def _whole_codes(tokens: Tokens) -> list[tuple[str, int, int]]:
    words = enumerate(word.upper() for word in tokens.folded)
    return [(word, at, at + 1) for at, word in words if _is_a_code(word) and word not in NOT_CODES]


def _spelled_codes(tokens: Tokens, vocabulary: Vocabulary) -> list[tuple[str, int, int]]:
    """`J J F D`, `jay jay eff dee`, `482 913`, `four eight two nine one three`."""

    def piece(at: int) -> str:
        word = tokens.folded[at]
        if (number := vocabulary.number((word,))) is not None and not word.isdecimal():
            return str(number)
        spelled = vocabulary.letters.get(word, word.replace(".", "")).upper()
        return spelled if spelled.isdecimal() or set(spelled) <= set(CODE_LETTERS) else ""

    pieces, found = [piece(at) for at in range(len(tokens))], []
    kinds = groupby(range(len(tokens)), lambda at: pieces[at] and pieces[at].isdecimal())
    for places in (list(group) for kind, group in kinds if kind != ""):
        # Dee and Jay are also names, so of letters that run on, only those typed singly count.
        singly = [at for at in places if tokens.folded[at] not in vocabulary.letters]
        for run in (places, singly):
            code = "".join(pieces[at] for at in run)
            is_even = code.isdecimal() or len({len(pieces[at]) for at in run}) == 1
            if is_even and _is_a_code(code) and code not in NOT_CODES:
                found.append((code, run[0], run[-1] + 1))
                break
    return found


def _is_a_code(word: str) -> bool:
    if word.isdecimal():
        return len(word) == _DIGITS and word.isascii()
    return len(word) == _LETTERS and set(word) <= set(CODE_LETTERS)
