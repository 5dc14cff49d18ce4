"""Cards in JSON: a plain collection, or JSON Against Humanity, whose white is red here."""

import json
import re
from collections.abc import Iterator

from flows.decks.importing import reasons
from flows.decks.importing.cards import without_markup
from flows.decks.importing.headings import are_confusable, colour_of
from flows.decks.importing.limits import MAX_COLUMNS
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row, bounded
from flows.decks.importing.tables import confusable, read_table
from flows.games.party import Colour
from flows.wording.message import Message, msg
from flows.wording.refusal import Refusal


def read_json(text: str, pile: Pile) -> None:
    try:
        document = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal(
            msg(
                "The JSON is broken at line {line}, column {column}. "
                "JSON allows no comments, unquoted keys or comma after a last item. "
                "Mend it there, or copy only the cards into a text file, one on each line.",
                line=str(error.lineno),
                column=str(error.colno),
            )
        ) from None
    except (RecursionError, ValueError):
        raise _other_json() from None
    pile.verbatim = True
    packs = [document] if any(_runs(document)) else document
    if isinstance(packs, dict):
        packs = packs.get("packs", packs)
        packs = list(packs.values()) if isinstance(packs, dict) else packs
    if not isinstance(packs, list) or not any(any(_runs(pack)) for pack in packs):
        _read_plain(document, pile)
        return
    if are_confusable(keys := sorted({key for pack in packs for key, _, _ in _runs(pack)})):
        pile.doubt(confusable(keys))
    for place, pack in enumerate(packs, 1):
        if not any(_runs(pack)):
            pile.skip(msg("pack {pack}", pack=str(place)), reasons.NO_LISTS)
        for key, colour, cards in _runs(pack):
            for number, card in enumerate(cards, 1):
                _read_card(
                    _where(place if len(packs) > 1 else None, key, number), card, colour, pile
                )


def _read_plain(document: object, pile: Pile) -> None:
    """Names in an array or under numbers; or objects, whose keys are a table's header."""
    if isinstance(document, dict):
        inner = [value for value in document.values() if isinstance(value, list)]
        if len(inner) == 1:
            document = inner[0]
        elif all(key.isdigit() for key in document):
            document = list(document.values())
        elif all(isinstance(value, str) for value in document.values()):
            document = [{"key": key, "value": value} for key, value in document.items()]
    if not isinstance(document, list) or any(isinstance(card, list) for card in document):
        raise _other_json()
    if not document or not all(isinstance(card, dict) for card in document):
        for number, card in enumerate(document, 1):
            _read_card(msg("card {number}", number=str(number)), card, None, pile)
        return
    keys = list({key: 0 for card in document for key in card if _text(card[key])})[:MAX_COLUMNS]
    if not keys:
        raise _other_json()
    rows = [Row(0, dict(enumerate(keys)), len(keys), "JSON")]
    for number, card in enumerate(document, 1):
        cells = {column: text for column, key in enumerate(keys) if (text := _text(card.get(key)))}
        row = Row(number, cells, len(keys), "JSON")
        if _needs_several(card):
            pile.skip(row.where, reasons.NEEDS_SEVERAL, row.text)
        else:
            rows.append(row)
    read_table(bounded(iter(rows)), pile, top=0)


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
    fields = card if isinstance(card, dict) else {"text": card}
    text = _text(fields.get("text", fields.get("name")))
    if colour == "green" and _needs_several(fields):
        pile.skip(where, reasons.NEEDS_SEVERAL, text)
    else:
        pile.add(where, text, _text(fields.get("description")), colour)


def _needs_several(card: dict[str, object]) -> bool:
    return bool(re.fullmatch(r"(?:[2-9]|[1-9]\d+)(?:\.0)?", str(card.get("pick")).strip()))


def _text(value: object) -> str:
    """Decks made for web pages carry their markup, and line breaks that were escaped twice."""
    text = value.replace("\\n", " ").strip() if isinstance(value, str) else ""
    return without_markup(text, surely=True)


def _other_json() -> Refusal:
    return Refusal(
        msg(
            "This JSON has no list of cards. Use an array of names, "
            "or the JSON Against Humanity format, or save the cards as CSV."
        )
    )
