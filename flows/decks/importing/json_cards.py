"""Cards in JSON, such as JSON Against Humanity. Each of its lists is read as a workbook's sheet."""

import json
import re
from collections.abc import Iterator

from flows.decks.importing.cards import NEEDS_SEVERAL, tidy, without_markup
from flows.decks.importing.headings import colour_of, confusable
from flows.decks.importing.limits import MAX_COLUMNS
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row, bounded
from flows.decks.importing.tables import read_sheets
from flows.wording.message import msg
from flows.wording.refusal import Refusal


def read_json(text: str, pile: Pile) -> None:
    lists: dict[str, list[object]] = {}
    try:
        for key, cards in _lists(json.loads(text, strict=False), "JSON"):
            lists.setdefault(tidy(key[:40]), []).extend(cards)
    except json.JSONDecodeError as error:
        said = msg(
            "The JSON is broken at line {line}, column {column}. "
            "JSON allows no comments, unquoted keys or comma after a last item. "
            "Mend it there, or copy only the cards into a text file, one on each line."
        )
        raise Refusal(said.given(line=str(error.lineno), column=str(error.colno))) from None
    except (RecursionError, ValueError):
        lists = {}
    if not lists:
        raise Refusal(msg("This JSON has no list of cards. Use an array of names, or save as CSV."))
    pile.verbatim = True
    if doubt := confusable(lists):
        pile.doubts.append(doubt)
    sheets = {key: bounded(_rows(key, cards, pile)) for key, cards in lists.items()}
    read_sheets(sheets, [key for key in lists if colour_of(key) or len(lists) == 1], pile)


def _lists(value: object, key: str) -> Iterator[tuple[str, list[object]]]:
    """Each list that holds any text, however deep, with the key that it is under."""
    if isinstance(value, dict):
        if len(numbered := [value[each] for each in value if each.isdigit()]) * 2 >= len(value):
            yield from _lists(numbered, key)
        elif key == "JSON" and all(isinstance(each, str) for each in value.values()):
            yield from _lists([{"key": name, "value": each} for name, each in value.items()], key)
        else:
            for name, each in value.items():
                yield from _lists(each, name)
    elif isinstance(value, list) and any(map(_is_a_pack, value)):
        for each in value:
            yield from _lists(each, "pack")
    # The compact form's packs are lists of positions in the lists of cards.
    elif isinstance(value, list) and any(_texts(c) and not str(c).isdigit() for c in value):
        yield key, value


def _is_a_pack(value: object) -> bool:
    return isinstance(value, dict) and any(
        isinstance(value[k], list) and colour_of(k) for k in value
    )


def _texts(card: object) -> dict[str, str]:
    fields = card if isinstance(card, dict) else {"text": card}
    return {key: text for key, text in fields.items() if isinstance(text, str) and text.strip()}


def _rows(title: str, cards: list[object], pile: Pile) -> Iterator[Row]:
    """A header of the cards' keys, and then each card."""
    keys = list({key: 0 for card in cards for key in _texts(card)})[:MAX_COLUMNS]
    colour, headings = colour_of(title), keys
    if len(keys) == 1:
        headings = [colour or colour_of(keys[0]) or "text"]
    elif colour and (name := next((key for key in ("text", "name") if key in keys), None)):
        keys, headings = [name, "description"], [colour, "description"]
    yield Row(0, dict(enumerate(headings)), len(keys), title)
    for number, card in enumerate(cards, 1):
        texts, pick = _texts(card), isinstance(card, dict) and card.get("pick")
        cells = {at: texts[key].strip() for at, key in enumerate(keys) if key in texts}
        cells = {at: without_markup(text, surely=True) for at, text in cells.items()}
        row = Row(number, cells, len(keys), title)
        if colour != "red" and re.fullmatch(r"(?:[2-9]|[1-9]\d+)(?:\.0)?", str(pick).strip()):
            pile.skip(row, NEEDS_SEVERAL)
        else:
            yield row
