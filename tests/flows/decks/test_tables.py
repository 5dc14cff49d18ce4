import pytest

from flows.games.party import Card
from flows.wording.refusal import Refusal
from tests.flows.decks.fixtures import (
    names,
    notes,
    pack,
    places,
    preview,
    read,
    reasons,
)

DECK = (["Llamas", "Wet Socks"], ["Damp"])
SHAPES = [
    "red,green\nLlamas,Damp\nWet Socks,\n",
    "Green Cards,Red Cards\nDamp,Llamas\n,Wet Socks\n",
    "name,colour\nLlamas,red\nDamp,Green.\nWet Socks,R\n",
    "id,Type,Text\n1,white,Llamas\n2,black,Damp\n3,white,Wet Socks\n",
    "Card,Category\nLlamas,noun\nDamp,adjective\nWet Socks,noun\n",
    "Llamas,red\nDamp,green\nWet Socks,red\n",
]
SAVED = {
    "clean": lambda text: text,
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "old Mac": lambda text: text.replace("\n", "\r"),
    "spaces": lambda text: text.replace(",", " , "),
    "quotes": lambda text: '"' + text.strip().replace(",", '" , "').replace("\n", '"\n"') + '"',
    "title": lambda text: f"Our party deck\n\n{text}",
    "padded title": lambda text: f"Red and green cards,,\n,,\n{text}",
    "empty rows": lambda text: text.replace("\n", "\n,,\n \n"),
    "extra separator": lambda text: text.replace("\n", ",\n"),
    "hint": lambda text: "sep=;\n" + text.replace(",", ";"),
    "Excel Unicode": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("filename", ["deck.csv", ""])
@pytest.mark.parametrize("saved", SAVED)
def test_a_table_gives_the_same_cards_however_it_was_saved(saved, filename):
    for shape in SHAPES:
        reading = read(SAVED[saved](shape), filename)
        assert (names(reading), reading.skipped) == (DECK, []), shape


@pytest.mark.parametrize(
    "header", ["", "Name\n", "RED\n", "My deck\n\nRed apples\n", "Deck\nCard\n"]
)
def test_one_column_keeps_its_commas_and_quotes(header):
    text = f'{header}Llamas\nSalt, Pepper\n"Fish, Chips"\n"Odd" Jobs\n"Unclosed\nMoss\n'
    cards = ["Llamas", "Salt, Pepper", "Fish, Chips", '"Odd" Jobs', '"Unclosed', "Moss"]
    assert names(read(text, kind="red")) == (cards, [])


@pytest.mark.parametrize("kind", [None, "red"])
def test_details_of_an_export_above_one_column_are_not_cards(kind):
    reading = read("Exported: Monday\nBy,Ana\nRed\nLlamas\nMoss\n", kind=kind)
    assert names(reading) == (["Llamas", "Moss"], [])
    assert "Exported: Monday" in notes(reading)[0]


def test_a_card_with_commas_and_colours_is_not_a_header():
    cards = ["Llamas", "Black, Strong Coffee", "Red Apples", "Red, Green, Blue", "Moss", "Kites"]
    assert names(read("\n".join(cards), kind="red")) == (cards, [])


def test_a_second_row_of_headings_is_not_cards():
    assert names(read("Red,Green\nName,Name\nLlamas,Damp\nWet Socks\n")) == DECK


def test_one_column_among_empty_ones_is_read():
    assert names(read(";Green;\n;Damp;\n;;\n;Loud;\n")) == ([], ["Damp", "Loud"])


def test_descriptions_go_with_their_cards():
    got = pack(read('red,description,green,synonyms\nLlamas,"They\nspit",Damp,"wet, moist"'))
    assert (got.red, got.green) == ((Card("Llamas", "They spit"),), (Card("Damp", "wet, moist"),))


def test_a_column_that_is_not_read_is_named():
    reading = read("red apples/nouns,description,set\nLlamas,They spit,[Farm]\n")
    assert pack(reading).red == (Card("Llamas", "They spit"),)
    assert notes(reading) == ['Columns not read: "set".']


def test_rows_that_cannot_be_read_are_skipped_by_their_line():
    reading = read('name,colour\n"Two\nLines",red\nSky,blue\n,red\nFish, Chips,red\nMoss,\n')
    assert names(reading) == (["Two Lines"], [])
    assert places(reading) == ["line 4", "line 5", "line 6", "line 7"]
    assert reasons(reading) == [
        "its colour is neither red nor green",
        "no card name",
        "more cells than the header; put quotes around a card",
        "its colour is neither red nor green",
    ]


def test_a_file_with_both_colours_keeps_them_whatever_is_chosen():
    reading = read("name,colour\nLlamas,red\nDamp,green\nWet Socks,\n", kind="red")
    assert names(reading) == DECK
    assert "both colours" in notes(reading)[0]


def test_a_file_of_one_colour_takes_the_chosen_one_and_says_so():
    reading = read("red\nDamp\n", kind="green")
    assert names(reading) == ([], ["Damp"])
    assert "as you chose" in notes(reading)[-1]


@pytest.mark.parametrize(
    "header",
    [
        "White Cards (things),Black Cards (prompts)",
        "White Cards （things）,Black Cards (prompts)",
        "Red (any one thing that a guest could name or point at),Green (a word for how it is)",
        "Rojas,Verdes",
    ],
)
def test_a_heading_may_carry_a_note_or_be_spanish(header):
    assert names(read(f"{header}\nLlamas,Damp\nWet Socks,")) == DECK


def test_a_spanish_column_of_colours_is_read():
    assert names(read("TEXTO;COLOR\nLlamas;Roja\nHúmedo;Verde")) == (["Llamas"], ["Húmedo"])


def test_the_last_column_keeps_its_unquoted_commas():
    reading = read("pack,noun,definition\nfarm,Moss,Soft.\nfarm,Llamas,Tall, woolly, rude.")
    assert pack(reading).red == (Card("Moss", "Soft."), Card("Llamas", "Tall, woolly, rude."))


@pytest.mark.parametrize("text", ["name,colour\n", ""])
def test_a_table_with_no_cards_is_refused(text):
    with pytest.raises(Refusal, match="no cards"):
        read(text, kind="red")


@pytest.mark.parametrize(
    ("text", "choice", "answer"),
    [
        ("Llamas,Damp\nWet Socks,\n", "columns", {"columns": ("red", "green")}),
        (
            "this\tthat\nDamp\tLlamas\n\tWet Socks",
            "columns",
            {"columns": ("green", "red"), "header": True},
        ),
        ("name,name\nLlamas,Damp\nWet Socks,", "columns", {"columns": ("red", "green")}),
        ("white,red\nLlamas,Damp\nWet Socks,", "columns", {"columns": ("red", "green")}),
        (
            "color\ttext\nwhite\tLlamas\nwhite\tWet Socks\nred\tDamp",
            "colours",
            {"colours": {"white": "red", "red": "green"}},
        ),
        (
            "name,colour\nLlamas,Blue\nWet Socks,blue\nDamp,pink",
            "colours",
            {"colours": {"blue": "red", "pink": "green"}},
        ),
    ],
)
def test_an_unclear_table_is_shown_and_then_read_as_answered(text, choice, answer):
    asked = preview(text).verdict
    (table,) = asked.tables
    assert asked.question.choice == choice
    assert any("Llamas" in row for row in table.rows)
    assert names(read(text, **answer)) == DECK


def test_the_answer_that_is_offered_passes_over_numbers_and_is_accepted():
    text = "1;Who knocked?\n2;I found _____."
    offered = preview(text, "questions.csv").verdict.tables[0].layout.columns
    assert offered == ("skip", "green")
    assert names(read(text, columns=offered)) == ([], ["Who knocked?", "I found _____."])
