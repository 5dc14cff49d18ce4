import subprocess
import sys

import pytest

from flows.decks import packs
from flows.decks.importing.encoding import ENCODINGS, codec_named
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english
from tests.flows.decks.fixtures import (
    doubts,
    names,
    pack,
    read,
)
from tests.support.catalogue import ROOT

WESTERN = [
    "Piñatas",
    "Café",
    "Crème Brûlée\nJalapeño",
    "Müsli\nStraße\nÄpfel",
    "Déjà Vu",
    "Björk\nNaïve",
    "Éclair",
    "Málaga",
    "Perú\nMaría",
    "£5 Notes",
    "Façade",
]
NOT_IN_437 = ["São Paulo\nAçaí", "Smørrebrød"]
WINDOWS_ONLY = ["Bob’s Chili", "“Hi” – there", "Wait…", "€5 Notes", "Lego™", "Hors d’œuvres"]
WINDOWS_ONLY += ["Yes, ma’am", "Well … maybe"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
SHORT = {
    "cp1252": WESTERN + NOT_IN_437 + WINDOWS_ONLY,
    "cp437": WESTERN,
    "cp850": WESTERN + NOT_IN_437,
    "mac-roman": ["Bob’s Café"],
    "cp1250": ["Łódź\nŻubr"],
    "cp1251": ["Борщ\nКошки"],
    **{each: [*WESTERN, *WINDOWS_ONLY, "Moss", "Sushi 寿司\nCats 🐈"] for each in UNICODE},
}
SHORT["utf-16"].append("寿司")
# Too short for chardet to tell, or in a code page that it is not offered.
NEED_CHOOSING = {
    "cp1252": ["Déjà Vu"],
    "cp437": SHORT["cp437"],
    "cp850": SHORT["cp850"],
    "mac-roman": ["Bob’s Café"],
    "utf-16-le": ["Café", "Moss"],
    "utf-16-be": ["Café", "Moss"],
}


def read_back(text, saved_in, chosen=None):
    return "\n".join(names(read(text.encode(saved_in), "red.txt", encoding=chosen))[0])


@pytest.mark.parametrize("encoding", SHORT)
def test_a_short_file_reads_the_same_in_any_encoding_though_some_need_it_chosen(encoding):
    for text in SHORT[encoding]:
        assert read_back(text, encoding, chosen=encoding) == text
        if text not in NEED_CHOOSING.get(encoding, ()):
            assert read_back(text, encoding) == text


def letters(reading):
    return in_english(reading.verdict.letters)


def test_every_distinct_accented_letter_is_shown_in_a_word():
    text = "Café\nCafés\nBig Piñatas Galore\nNaïve\nBob’s Piñata"
    reading = read(text.encode("cp1252"), "red.txt", encoding="cp1252")
    words = '"Café", "Piñatas", "Naïve" and "Bob’s"'
    assert letters(reading) == f"Read as Windows-1252, which gives {words}."
    assert "encoding" in reading.verdict.offers


def test_western_letters_taken_for_central_european_ones_are_shown_and_doubted():
    data = "Red,Green\nCafé,Naïve\nPiñatas,Damp\nMoss,Loud\nKites,Odd".encode("cp1252")
    guessed = read(data)
    assert letters(guessed) == 'Read as Windows-1250, which gives "Café", "Naďve" and "Pińatas".'
    assert "Naďve" in doubts(guessed)[0]
    chosen = read(data, encoding="cp1252")
    assert (names(chosen)[0][1], doubts(chosen)) == ("Piñatas", [])


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp850", "mac-roman", "cp1250", "cp1251"])
def test_a_short_file_is_doubted_if_and_only_if_it_is_garbled(encoding):
    for text in SHORT[encoding]:
        reading = read(text.encode(encoding), "red.txt")
        assert bool(doubts(reading)) == ("\n".join(names(reading)[0]) != text), names(reading)


@pytest.mark.parametrize("encoding", ["cp437", "cp850", "mac-roman"])
@pytest.mark.parametrize("card", ["Bogotá", "Papá Noel", "María", "Straße", "Pie à la Mode", "Ají"])
def test_one_garbled_letter_among_english_cards_is_doubted(card, encoding):
    reading = read(f"Wet Socks\n{card}\nCold Toast".encode(encoding), "red.txt")
    assert bool(doubts(reading)) == (names(reading)[0][1] != card), names(reading)


def test_a_long_english_deck_from_excel_needs_no_choice():
    cards = [card.name for card in packs.builtin()[1].red[:500] if card.name.isascii()]
    text = "\n".join([*cards, "Piñata Sticks", "Café Tables", "Jalapeño Jam"])
    assert read_back(text, "cp1252") == text


def test_the_word_shows_its_accent_however_long_it_is():
    reading = read(f"{'x' * 90}é".encode("cp1252"), "red.txt", encoding="cp1252")
    assert 'xé"' in letters(reading)


def test_one_accent_at_the_end_of_a_long_file_is_shown_and_can_be_put_right():
    text = "".join(f"Card {number}\r\n" for number in range(3000)) + "Piñatas\x1a"
    guessed = read(text.encode("cp437"), "red.txt")
    assert f'which gives "{pack(guessed).red[-1].name}"' in letters(guessed)
    assert "Choose the encoding" in doubts(guessed)[0]
    chosen = read(text.encode("cp437"), "red.txt", encoding="cp437")
    assert pack(chosen).red[-1].name == "Piñatas"
    assert 'DOS code page 437, which gives "Piñatas"' in letters(chosen)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_detection_reads_to_the_end_of_the_file(encoding):
    text = "".join(f"[Card {number}] - {'moss ' * 100}\n" for number in range(600)) + "[Piñatas]"
    reading = read(text.encode(encoding), "red.txt")
    assert len(pack(reading).red) == 601
    assert len(pack(reading).red[-1].name) == len("Piñatas")


@pytest.mark.parametrize("name", ["Windows-1252", "latin-1", "IBM437", "macintosh", "UTF8"])
def test_an_encoding_may_be_chosen_by_any_of_its_names(name):
    assert read_back("Éclair", name, chosen=codec_named(name)) == "Éclair"


def test_every_offered_encoding_can_be_chosen():
    assert [codec_named(name) for name in ENCODINGS] == list(ENCODINGS)


@pytest.mark.parametrize("name", ["klingon", "base64", "rot13", "punycode", "undefined", "a\0"])
def test_an_unknown_encoding_is_refused_with_some_that_are_known(name):
    with pytest.raises(Refusal, match=r"no encoding named.*cp1252"):
        codec_named(name)


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [
        (b"Moss\rKites\r\nCaf\xe9s", "utf-8", "Line 3 is not in UTF-8"),
        (b"Moss\nM\x81sli", "cp1252", "Line 2 is not in Windows-1252"),
        ("Moss\nKites".encode("utf-16")[:-1], "utf-16", "Line 2 is not in UTF-16"),
    ],
)
def test_bytes_that_are_not_in_the_chosen_encoding_are_refused(data, encoding, cause):
    with pytest.raises(Refusal, match=cause):
        read(data, "red.txt", encoding=encoding)


def test_loading_the_importer_does_not_load_chardet():
    check = "import flows.decks.importing.files, sys; print('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], cwd=ROOT).strip() == b"False"
