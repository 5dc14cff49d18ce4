"""Bytes into text."""

import codecs
import re
from contextlib import suppress
from itertools import islice

from flows.decks.importing.cards import quoted
from flows.decks.importing.pile import Pile
from flows.wording.message import msg
from flows.wording.refusal import Refusal

# Likeliest first, since the first wins a tie.
_CODE_PAGES = {
    "cp1252": "Windows-1252",
    "cp437": "DOS code page 437",
    "cp850": "DOS code page 850",
    "mac_roman": "Mac Roman",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
}
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_ACCENTED = "àáâãäåæçèéêëíîïñóôõöøúûüÀÁÄÅÇÉÑÓÖØÜßœ"
_SIGNS = "‘’“”–—…«»¡¿£€°®™©•½´\xa0"
_RARE = re.compile(rf"[^\0-\x7f{_ACCENTED}{_SIGNS}]")
_WRONG = re.compile(
    rf"""
      [^\0-\x7f\w{_SIGNS}] | [ƒˆµªº²³¹¼¾\u0370-\u03ff]      # box drawing and mathematics
    | (?<=[a-z])[À-ÞŠŒŽŸ] | [ß-ÿ](?=[A-Z][a-z])              # a capital inside a word
    | (?<=[^\W\d])[‘“”«»¡¿£€°®™©•½](?=[^\W\d])               # a sign inside a word
    | (?<=[a-z])[¡¿£“] | (?<!\S)[”™£](?=[^\W\d])                 # or at the wrong end of one
    | (?<=[À-ž])[À-ž](?=[À-ž]) | (?<=[À-ž][À-ž])[À-ž]        # nothing but accents
    | (?<=[A-Za-z])[\u0400-\u04ff] | [\u0400-\u04ff](?=[A-Za-z])  # two alphabets in a word
    | (?<![aeiouäöü])ß | [aeiou]á[aeiou] | œ(?![iu]) | (?<=\b[B-HJ-Z])\xa0
    """,
    re.VERBOSE,
)
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]+")


def decode(data: bytes, pile: Pile) -> str:
    """The file's text, with every line ending as a line feed."""
    text = _unicode(data)
    if text is None:
        text = _code_page(data, pile)
    if len(_CONTROL.findall(text[:2000])) > 40:
        raise _not_text()
    return re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def _unicode(data: bytes) -> str | None:
    if data.startswith(_WIDE_MARKS) or data.count(0) >= len(data) / 4 > 0:
        from charset_normalizer import from_bytes

        # No threshold, because a short or emoji-laden deck looks like noise to the library.
        best = from_bytes(data, cp_isolation=_WIDE, threshold=100).best()
        if best is None:
            raise _not_text()
        return str(best)
    with suppress(UnicodeDecodeError):
        return data.decode()
    return None


def _code_page(data: bytes, pile: Pile) -> str:
    """Judge by the accented lines alone.

    A deck often has one accent in a thousand lines, which is too little for charset-normalizer:
    it reads a DOS "Café" as "Caf‚".
    """
    data = data.removeprefix(codecs.BOM_UTF8)
    accented = (line[:2000] for line in data.splitlines() if not line.isascii())
    sample = b"\n".join(islice(accented, 100))
    for page in sorted(_CODE_PAGES, key=lambda page: _oddness(sample.decode(page, "replace"))):
        with suppress(UnicodeDecodeError):
            text = data.decode(page)
            word = next((w for w in sample.decode(page).split() if not w.isascii()), "")
            pile.note(
                msg(
                    "Read as {encoding}, which gives {word}. "
                    "If that is wrong, save the file as UTF-8.",
                    encoding=_CODE_PAGES[page],
                    word=quoted(word),
                )
            )
            return text
    raise _not_text()


def _oddness(text: str) -> int:
    return len(_RARE.findall(text)) + 3 * len(_WRONG.findall(text))


def _not_text() -> Refusal:
    return Refusal(msg("It is not text, or it is damaged. Save it as CSV in UTF-8, or as .xlsx."))
