"""The process that reads decks, and its bounds. tests/benchmarks/decks.py measures them."""

import time
from itertools import chain, repeat
from unittest.mock import Mock

import psutil
import pytest

from flows.decks.importing.choices import Source
from flows.games.party import Card
from flows.wording.writer import in_english
from host import deck_reader
from tests.flows.decks.fixtures import padded, zipped

# This only stops a hang.
PATIENCE = 120


def read(sources, seconds=PATIENCE):
    before = set(psutil.Process().children())
    outcome = deck_reader.read(sources, seconds)
    assert set(psutil.Process().children()) <= before
    return outcome


def test_cards_come_back_sifted_and_with_their_report():
    sources = [Source(b"Moss\nCold Beer\nHelp", "red.txt"), Source(b"Damp", "a.txt", "green")]
    deck = read(sources).deck
    assert (deck.pack.red, deck.safe.red) == ((Card("Moss"), Card("Cold Beer")), (Card("Moss"),))
    assert deck.pack.green == deck.safe.green == (Card("Damp"),)
    assert 'line 3 "Help"' in in_english(deck.report[1])


def test_each_file_gets_its_own_verdict():
    files, deck, _ = read([Source(b"%PDF-", "a"), Source(b"Moss,1", "b.csv"), Source(b"A", "red")])
    assert [(bool(file.fault), file.question and file.question.choice) for file in files] == [
        (True, None),
        (False, "columns"),
        (False, None),
    ]
    assert (files[1].tables[0].rows, deck) == ([["Moss", "1"]], None)


FAR = b'<row r="1048576"><c r="BL1048576"><v>1</v></c></row>'


@pytest.mark.parametrize(
    "make",
    [
        lambda: padded("xl/worksheets/sheet1.xml", b"</sheetData>", FAR),
        lambda: zipped({"xl/sharedStrings.xml": b" " * deck_reader.MEMORY}),
    ],
    ids=["a vast grid", "a vast part"],
)
def test_a_small_workbook_that_asks_for_too_much_memory_is_stopped(make):
    outcome = read([Source(make(), "red.xlsx")], seconds=20)
    assert outcome.deck is None
    assert "too much memory" in in_english(outcome.fault)


def test_a_reader_whose_time_is_up_is_stopped():
    cards = "\n".join(f"Card {number}" for number in range(50_000))
    outcome = read([Source(cards.encode(), "red.txt")], seconds=0)
    assert outcome.deck is None
    assert "takes too long" in in_english(outcome.fault)


def test_a_machine_too_busy_to_start_in_time_still_reads_an_ordinary_deck(monkeypatch):
    clock = chain([0], repeat(deck_reader.SECONDS + 1))
    monkeypatch.setattr(deck_reader, "time", Mock(monotonic=clock.__next__, sleep=time.sleep))
    outcome = read([Source(b"Moss", "red.txt", encoding="utf-8")], deck_reader.SECONDS)
    assert outcome.deck.pack.red == (Card("Moss"),)


def test_a_reader_that_fails_gives_a_refusal_and_a_line_in_the_log(caplog):
    outcome = read([Source(None, "red.txt")])
    assert "could not be read" in in_english(outcome.fault)
    assert "TypeError" in caplog.text
