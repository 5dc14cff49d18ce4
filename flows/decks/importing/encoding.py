"""Bytes into text. chardet is imported late, so that only reading a deck waits for it."""

import codecs
import re
from contextlib import suppress

import regex

from flows.decks.importing.cards import quoted
from flows.decks.importing.pile import Pile
from flows.wording.message import all_of, msg, one_of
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
# Finds a letter or a sign that is outside ASCII and in none of its usual places.
_OUT_OF_PLACE = regex.compile(
    r"""(?x) \p{Latin}\p{Cyrillic} | \p{Cyrillic}\p{Latin} | aá | áe | \b[êëô]\w | (?=\P{ASCII}) (?!
        [^\P{Ll}µƒçõœàìòù](?!\p{Lu}) | ç[aouãõú] | õe | œ[iu] | [àìòù]\b  # small letters
      | (?<!\p{L})\p{Lu}(?!\d) | (?<!\p{Ll})\p{Lu}(?![\p{Ll}\d])  # capitals
      | (?<!j)[’´](?![aoz]\b) | (?<!\w)\xa0 | \xa0[A-Z\d]  # apostrophes and spaces
      | (?<!\w)[‘“«] | (?<=[“«].{0,200}|\W)[”»]  # quotes
      | …(?!\ la\b) | [®™](?!\w) | (?<=[ \d])[–—×] | —(?!n\b)\w | (?<!\w)[¿¡½¼¾©•·]
      | –[^aeiou] | [£€¥]\d | (?<=\d)[°ºª¢€½] )"""
)
_NOT_WESTERN = re.compile(r"(?i)[šžýðþ]|[à-ÿ]{3}")
# As many as one legacy encoding has.
_MOST_LETTERS = 128
_WORD_END = re.compile(r'[\0- ,;|"\[\]]')
_NOT_IN = msg("Line {number} is not in {encoding}. Choose another encoding, or save it as UTF-8.")
_NOT_TEXT = msg(
    "It is not text, or it is damaged. Save it as CSV in UTF-8, or as .xlsx. "
    "If it is text, choose its encoding."
)


def codec_named(name: str) -> str:
    """Python's name for an encoding that someone chose, which may be outside `ENCODINGS`."""
    with suppress(LookupError, ValueError):
        # Fails for the likes of base64, which do not make text.
        "".encode(codec := codecs.lookup(name).name)
        if codec not in _NOT_FOR_FILES:
            return codec
    said = msg("There is no encoding named {name}. Choose one such as {names}.")
    raise Refusal(said.given(name=quoted(name), names=one_of(ENCODINGS)))


def decode(data: bytes, pile: Pile) -> str:
    """The file's text, with every line ending as a line feed."""
    # The offer stands if the file is refused here.
    pile.verdict.offers.append("encoding")
    if not (codec := pile.source.encoding or _detect(data)):
        raise Refusal(_NOT_TEXT)
    name = ENCODINGS.get(codec, codec)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        before = _LINE_END.sub("\n", error.object[: error.start].decode(codec, "replace"))
        raise Refusal(_NOT_IN.given(number=str(before.count("\n") + 1), encoding=name)) from None
    if len(_CONTROL.findall(text[:2000])) > 40:
        raise Refusal(_NOT_TEXT)
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if codec in _UTF_8 or text.isascii():
        pile.verdict.offers.clear()
        return text
    letters = sorted(letter for letter in set(text) if not letter.isascii())[:_MOST_LETTERS]
    words = dict.fromkeys(_word_at(text, at) for at in sorted(map(text.find, letters)))
    said = msg("Read as {encoding}, which gives {words}.", encoding=name)
    pile.verdict.letters = said.given(words=all_of(map(quoted, words)))
    if not (pile.source.encoding or "utf" in codec) and (at := _doubtful(text, codec)) is not None:
        pile.garbled = _word_at(text, at)
    return text


def _doubtful(text: str, codec: str) -> int | None:
    """Where the text suggests that chardet chose wrongly."""
    if odd := _OUT_OF_PLACE.search(text) or (codec == "cp1252" and _NOT_WESTERN.search(text)):
        return odd.start()
    # "Pińatas" is well formed. But so is "Piñatas", in the far commoner Windows-1252.
    western = text.encode(codec).decode("cp1252", "replace")
    if western == text or _OUT_OF_PLACE.search(western) or _NOT_WESTERN.search(western):
        return None
    return next(at for at, letter in enumerate(text) if letter != western[at])


def _word_at(text: str, at: int) -> str:
    """Little enough of it that `quoted` cuts nothing off."""
    before, after = text[max(at - 18, 0) : at], text[at : at + 18]
    return _WORD_END.split(before)[-1] + _WORD_END.split(after)[0]


def _detect(data: bytes) -> str | None:
    import chardet

    return chardet.detect(
        data,
        include_encodings=[name for name in (*ENCODINGS, *_UTF_8) if name not in _ONLY_IF_CHOSEN],
        # chardet rejects a limit of 0.
        max_bytes=max(len(data), 1),
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
