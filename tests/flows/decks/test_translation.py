"""All that the importer says goes through the catalogue."""

import json
from datetime import date

import pytest

from flows.decks.importing.encoding import codec_named
from flows.decks.importing.limits import MAX_BYTES
from flows.decks.importing.report import combine
from flows.wording import languages
from flows.wording.refusal import Refusal
from flows.wording.writer import Writer
from tests.flows.decks.fixtures import preview, read, report, workbook
from tests.support.catalogue import PSEUDO, untranslated

pytestmark = pytest.mark.usefixtures("pseudo")
# The files' own words, and names that no language changes.
GIVEN = "JSON Llamas Moss Café CafÃ© Bob’s Beer 寿司 Ours Hid Notes deck csv A REF"
GIVEN += " STOP HELP Windows UTF PDF YAML"
LONG = "Llamas " * 5


def foreign_words(wording, *given):
    return untranslated(Writer(languages.get(PSEUDO))(wording), GIVEN, *given)


def odd_workbook():
    def spoil(sheet):
        sheet["XFD2"] = "Moss"
        sheet.parent["Hid"].sheet_state = "hidden"

    rows = [["Red"], ["#REF!"], *[[date(2020, 7, day)] for day in range(1, 25)]]
    return workbook(spoil, Ours=rows, Hid=[["Moss"]])


@pytest.mark.parametrize(
    ("content", "kind", "lines", "given"),
    [
        (f"Ours\nRed:\n{LONG}\nBeer\n寿司\nBob’s\nCafÃ©\n# Moss", None, 7, "Red"),
        (f"Moss\nHelp\nHelp\n{LONG * 9}\n[Moss] - {LONG * 40}", "red", 4, "Ll"),
        ("Moss" + "\nHelp" * 7, "red", 2, ""),
        (
            "name,colour,Ours,\nMoss,R,A,A\nname,colour,Ours\n,R\nA,A\nA,A,A,A,A",
            None,
            6,
            "name colour R",
        ),
        ("Moss - Llamas.\nBeer - Ours.", "red", 3, ""),
        ("Moss\n-----\nLlamas {", "red", 2, ""),
        ("Red,Green\nMoss,Llamas", "red", 2, ""),
        ("Red,Green\nMoss,Llamas", "green", 2, ""),
        ("Green:\nMoss", "red", 3, "Green"),
        ("Red:\nMoss", "green", 3, "Red"),
        ("Café".encode("cp1252"), "red", 1, ""),
        (json.dumps(["Moss", ""]), "red", 2, ""),
        (json.dumps({"white": ["Moss"], "black": ["_ _"]}), None, 2, "black"),
        (json.dumps([{"white": ["Moss", 7]}, {}]), None, 2, "white"),
        pytest.param(odd_workbook(), None, 23, "Red", id="odd workbook"),
        pytest.param(workbook(Red=[["Moss"]], Notes=[["A"]]), None, 2, "", id="notes"),
    ],
)
def test_a_report_holds_no_untranslated_word(content, kind, lines, given):
    reading = read(content, "", kind)
    assert len(report(reading)) == lines
    both = combine([reading, read("Moss", "red")])
    for line in [
        *combine([reading]).report,
        *both.report,
        *both.doubts,
        reading.verdict.letters or "",
    ]:
        assert foreign_words(line, given) == []


@pytest.mark.parametrize(
    ("content", "options", "given"),
    [
        pytest.param(b"x" * (MAX_BYTES + 1), {}, "", id="too large"),
        pytest.param("A\n" * 60_000, {}, "", id="too many"),
        (b"%PDF-1.7", {}, ""),
        (b"PK\x03\x04", {}, ""),
        (b"\x01\x02\x03" * 9, {}, ""),
        (b"Caf\xe9", {"encoding": "utf-8"}, ""),
        ("", {}, ""),
        ("Red\nStop", {}, ""),
        ("Red:\n- >\n  Moss", {}, ""),
        ('{"white": [', {}, ""),
        ('{"cards": 3}', {}, ""),
    ],
)
def test_a_refusal_holds_no_untranslated_word(content, options, given):
    with pytest.raises(Refusal) as refused:
        read(content, **options)
    assert foreign_words(refused.value.wording, given) == []


@pytest.mark.parametrize(
    ("content", "given"),
    [
        ("Moss", ""),
        ("Moss,Llamas\nBeer,Ours", ""),
        ("name,colour\nMoss,white\nLlamas,red", "white red"),
        ("name,colour\nMoss,Ours", "ours"),
        ("Red,Ours\nMoss,Llamas", ""),
        ("Red\nMoss\nGreen\nLlamas", "Green"),
    ],
)
def test_a_question_holds_no_untranslated_word(content, given):
    assert foreign_words(preview(content).verdict.question.reason, given) == []


def test_an_unknown_encoding_is_refused_in_the_readers_language():
    with pytest.raises(Refusal) as refused:
        codec_named("Moss")
    assert foreign_words(refused.value.wording, "le be cp mac roman") == []
