"""Bytes into text. chardet is imported late, so that only reading a deck waits for it."""

import codecs
import re

from flows.decks.importing.cards import quoted
from flows.decks.importing.choices import Unclear
from flows.decks.importing.pile import Pile
from flows.wording.message import msg, one_of
from flows.wording.refusal import Refusal

# By the name that `codecs.lookup` gives. The display names are proper names, and not translated.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
    "utf-32-le": "UTF-32 LE",
    "utf-32-be": "UTF-32 BE",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp437": "DOS code page 437",
    "cp850": "DOS code page 850",
    "mac-roman": "Mac Roman",
}
# Offered these, chardet takes any long English deck for DOS text, even one that Excel saved.
_ONLY_IF_CHOSEN = ("cp437", "cp850")
# chardet has three names for UTF-8, and gives only those that it is allowed.
_UTF_8 = ("ascii", "utf-8", "utf-8-sig")
# Python's codecs that no file is saved in.
_NOT_FOR_FILES = ("charmap", "idna", "punycode", "raw-unicode-escape", "unicode-escape")
_LINE_END = re.compile(r"\r\n?|[\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]+")
_NOT_ASCII = re.compile(r"[^\0-\x7f][^\0- ]*")


def codec_named(name: str) -> str:
    """Python's name for an encoding that someone chose, which may be outside `ENCODINGS`."""
    try:
        codec = codecs.lookup(name).name
        # Fails for the likes of base64, which do not make text.
        "".encode(codec)
    except (LookupError, ValueError):
        codec = None
    if codec is None or codec in _NOT_FOR_FILES:
        raise Refusal(
            msg(
                "There is no encoding named {name}. Choose one such as {names}.",
                name=quoted(name),
                names=one_of(ENCODINGS),
            )
        )
    return codec


def decode(data: bytes, chosen: str | None, pile: Pile) -> str:
    """The file's text, with every line ending as a line feed. `chosen` is from `codec_named`."""
    codec = chosen or _detect(data)
    name = ENCODINGS.get(codec, codec)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        before = _LINE_END.sub("\n", error.object[: error.start].decode(codec, "replace"))
        raise Unclear(
            msg(
                "Line {number} is not in {encoding}. "
                "Choose another encoding, or save the file as UTF-8.",
                number=str(before.count("\n") + 1),
                encoding=name,
            ),
            "encoding",
        ) from None
    if len(_CONTROL.findall(text[:2000])) > 40:
        raise _not_text()
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if codec not in _UTF_8 and (word := _telling_word(text)):
        pile.offers.add("encoding")
        pile.note(
            msg(
                "Read as {encoding}, which gives {word}. "
                "If that is wrong, choose the encoding, or save the file as UTF-8.",
                encoding=name,
                word=quoted(word),
            )
        )
    return text


def _detect(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data,
        include_encodings=[name for name in (*ENCODINGS, *_UTF_8) if name not in _ONLY_IF_CHOSEN],
        # chardet rejects a limit of 0.
        max_bytes=max(len(data), 1),
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if found is None:
        raise _not_text()
    return found


def _telling_word(text: str) -> str:
    """The first word that another encoding would spell differently."""
    found = _NOT_ASCII.search(text)
    if found is None:
        return ""
    # Little enough that `quoted` does not cut the accent off.
    before = text[max(found.start() - 30, 0) : found.start()]
    return re.split(r"\s", before)[-1] + found[0]


def _not_text() -> Refusal:
    return Unclear(
        msg(
            "It is not text, or it is damaged. Save it as CSV in UTF-8, or as .xlsx. "
            "If it is text, choose its encoding."
        ),
        "encoding",
    )
