"""What may be a card, whichever file or phone it comes from."""

import html
import re
import unicodedata

from flows.games.party import Card, Colour
from flows.wording.carrier_words import carrier_word
from flows.wording.message import Message, msg

# Seven cards of this length still fit the 1,600 characters that one text may hold.
MAX_NAME = 200
MAX_DESCRIPTION = 1_000
# Terminal colours, controls, marks that hide or reverse text, and halves of surrogate pairs.
# Joiners stay, because emoji and several scripts are spelled with them.
_UNSEEN = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff]"
)
BLANK = re.compile(r"(?<!\w)_++(?!\w)|_{3,}")
_ENTITY = r"&#?\w{2,8};"
_TAGS = "(?:i|b|em|strong)"
_MARKUP = re.compile(rf"<br ?/?>|</?{_TAGS}>|{_ENTITY}")
# "The <b> tag" is a card as it stands.
_FROM_A_PAGE = re.compile(rf"</{_TAGS}>|\S<br ?/?>|{_ENTITY}")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV/0|SPILL|ERROR)!)")
NO_NAME = msg("no card name")
NEEDS_SEVERAL = msg("a prompt that needs two or more cards")


def tidy(text: str) -> str:
    """One line with single spaces, composed accents and no control characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = " ".join(_UNSEEN.sub("", text).split()).strip(" \u200c\u200d")
    # Composing is quadratic in a pile of accents, and text this long is refused in any case.
    return text if len(text) > 3 * MAX_DESCRIPTION else unicodedata.normalize("NFC", text)


def without_markup(text: str, *, surely: bool = False) -> str:
    """Text copied from a web page or a program, as that showed it."""

    def plain(markup: re.Match[str]) -> str:
        return html.unescape(markup[0]) if markup[0][0] == "&" else " " * ("br" in markup[0])

    # In C:\new, it is no line break.
    text = text if ":\\" in text and not surely else text.replace("\\n", " ")
    is_html = ("&" in text or "<" in text) and (surely or _FROM_A_PAGE.search(text))
    return _MARKUP.sub(plain, text) if is_html else text


def is_prompt(name: str) -> bool:
    return "?" in name or bool(BLANK.search(name))


def card_fault(card: Card, colour: Colour | None) -> Message | None:
    """Why a tidied card cannot be played, or None if it can."""
    if not card.name:
        return NO_NAME
    if len(card.name) > MAX_NAME:
        return msg("longer than {most} characters", most=MAX_NAME)
    if len(card.text) > MAX_DESCRIPTION:
        return msg("a description longer than {most} characters", most=MAX_DESCRIPTION)
    if carrier_word(card.name):
        said = msg("a word that carriers keep for themselves, such as {stop} or {help}")
        return said.given(stop="STOP", help="HELP")
    if _SPREADSHEET_ERROR.fullmatch(card.name):
        return msg("a spreadsheet formula with no result")
    if colour == "green" and len(BLANK.findall(card.name)) > 1:
        return NEEDS_SEVERAL
    return None


def quoted(text: str) -> Message:
    """Enough of a line to find it by, safe to print."""
    shown = tidy(text[:200])
    return msg('"{text}"', text=shown if len(shown) <= 40 else shown[:37] + "...")
