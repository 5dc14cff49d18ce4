"""JSON Against Humanity, full and compact. Its white cards are red here, and its black green."""

import html
import json
import re
from collections.abc import Iterator

from flows.decks.importing import reasons
from flows.decks.importing.headings import colour_of
from flows.decks.importing.pile import Pile
from flows.games.party import Colour
from flows.wording.message import Message, msg
from flows.wording.refusal import Refusal

# Older editions of the format carry these from the web pages that they were made for.
_MARKUP = re.compile(r"<br ?/?>|</?[ib]>|&#?\w{2,8};")


def read_json(text: str, pile: Pile) -> None:
    try:
        document = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal(
            msg(
                "The JSON is broken at line {line}, column {column}. "
                "Mend it there, or download the file again.",
                line=str(error.lineno),
                column=str(error.colno),
            )
        ) from None
    except (RecursionError, ValueError):
        raise _other_json() from None
    if isinstance(document, list) and all(isinstance(card, str) for card in document):
        for number, card in enumerate(document, 1):
            _read_card(msg("card {number}", number=str(number)), card, None, pile)
        return
    packs = [document] if any(_runs(document)) else document
    if isinstance(packs, dict):
        packs = packs.get("packs", packs)
        packs = list(packs.values()) if isinstance(packs, dict) else packs
    if not isinstance(packs, list) or not any(any(_runs(pack)) for pack in packs):
        raise _other_json()
    for place, pack in enumerate(packs, 1):
        if not any(_runs(pack)):
            pile.skip(msg("pack {pack}", pack=str(place)), reasons.NO_LISTS)
        for key, colour, cards in _runs(pack):
            for number, card in enumerate(cards, 1):
                _read_card(
                    _where(place if len(packs) > 1 else None, key, number), card, colour, pile
                )


def _where(pack: int | None, key: str, number: int) -> Message:
    """`key` is the file's own word for the list, such as "white"."""
    if pack is None:
        return msg("{list} card {number}", list=key, number=str(number))
    return msg("pack {pack} {list} card {number}", pack=str(pack), list=key, number=str(number))


def _runs(pack: object) -> Iterator[tuple[str, Colour, list[object]]]:
    """A pack's lists of cards. The compact form's own packs only point into these."""
    for key, cards in pack.items() if isinstance(pack, dict) else ():
        if isinstance(cards, list) and (colour := colour_of(key)):
            yield re.sub(r"(?i)cards?|[^a-z]", "", key), colour, cards


def _read_card(where: Message, card: object, colour: Colour | None, pile: Pile) -> None:
    text, pick = (card.get("text"), card.get("pick")) if isinstance(card, dict) else (card, None)
    if not isinstance(text, str):
        pile.skip(where, reasons.NO_NAME)
    elif colour == "green" and re.fullmatch(r"(?:[2-9]|[1-9]\d+)(?:\.0)?", str(pick).strip()):
        pile.skip(where, reasons.NEEDS_SEVERAL, text)
    else:
        pile.add(where, _MARKUP.sub(_plain, text), colour=colour)


def _plain(markup: re.Match[str]) -> str:
    return html.unescape(markup[0]) if markup[0][0] == "&" else " " * ("br" in markup[0])


def _other_json() -> Refusal:
    return Refusal(
        msg(
            'This JSON has no "white" or "black" lists of cards. '
            "Use the JSON Against Humanity format, full or compact, or save the cards as CSV."
        )
    )
