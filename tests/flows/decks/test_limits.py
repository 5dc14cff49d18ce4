import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from flows.decks.importing import card_fault, tidy
from flows.decks.importing.limits import MAX_BYTES, MAX_CARDS
from flows.decks.importing.report import combine
from flows.wording.refusal import Refusal
from tests.flows.decks.fixtures import (
    open_document,
    pack,
    preview,
    read,
    report,
    workbook,
    zipped,
)


def numbered(count):
    return [f"Card {number}" for number in range(count)]


def test_a_deck_may_have_fifty_thousand_cards_and_no_more():
    full = read("\n".join(["Red", *numbered(MAX_CARDS)]))
    assert len(full.red) == MAX_CARDS
    with pytest.raises(Refusal, match="50,000 cards"):
        combine([full, read("green\nDamp")])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"x" * (MAX_BYTES + 1), "over 5 MB"),
        (lambda: "\n".join(numbered(MAX_CARDS + 1)), "50,000 cards"),
        (lambda: json.dumps({"white": numbered(MAX_CARDS + 1)}), "50,000 cards"),
        (lambda: open_document((60_000, 1), Red=[["Moss"]]), "50,000 cards"),
        (lambda: zipped({"word/document.xml": "<p/>"}), "not an .xlsx, .xls or .ods file"),
        (lambda: workbook(Red=[["Llamas"]])[:900], "damaged"),
        (lambda: b"%PDF-1.7", "format is PDF"),
        (lambda: b"\xd0\xcf\x11\xe0", "damaged"),
        (lambda: random.Random(1).randbytes(3000), "not text"),
    ],
)
def test_what_is_too_big_or_not_a_deck_is_refused(make, cause):
    with pytest.raises(Refusal, match=cause):
        combine([read(make(), "red")])


PIECES = [*',;\t"[]{}:#\n\n\n\r -\0', "red", "green", "name", "colour", "text", "Moss", "é"]


@seed(7)
@settings(max_examples=400, deadline=None, database=None)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.sampled_from(["", "red.csv", "a.json"]),
    st.sampled_from([None, "green"]),
)
def test_any_file_gives_playable_cards_or_a_refusal(content, filename, kind):
    with suppress(Refusal):
        reading = preview(content, filename, kind)
        assert report(reading)
        for card in pack(reading).red + pack(reading).green:
            assert card.name == tidy(card.name)
            assert not card_fault(card, None)
