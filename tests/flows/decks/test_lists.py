import pytest

from flows.decks.importing import combine
from flows.games.party import Card
from flows.wording.refusal import Refusal
from tests.flows.decks.fixtures import names, places, read, report, warnings


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_each_line_is_a_card_whatever_ends_it(end):
    text = end.join(["  Llamas ", "", "Salt, Pepper", '"Jaws"', "1984", "Wet\xa0 Socks"])
    cards = ["Llamas", "Salt, Pepper", '"Jaws"', "1984", "Wet Socks"]
    assert names(read(text, "red.txt")) == (cards, [])


def test_a_bracketed_list_gives_names_and_descriptions():
    text = "My cards\n[Llamas] - They spit, alas.  \n[Kites] -Up\n[Damp] – (wet, moist)\n[Moss]"
    reading = read(text, "redApples.txt")
    assert reading.pack.red == (
        Card("Llamas", "They spit, alas."),
        Card("Kites", "Up"),
        Card("Damp", "wet, moist"),
        Card("Moss"),
    )
    assert 'Took line 1, "My cards", as a title and not a card.' in report(reading)


@pytest.mark.parametrize(
    "text",
    [
        "RED\nLlamas\nKites\n\nGREEN\nDamp",
        "Party deck\nRed:\nLlamas\nKites\nGreen:\nDamp",
        "# Red cards\n- Llamas\n- Kites\n# Green cards\n- Damp",
        "```\nRed cards\n1. Llamas\n2. Kites\n\nGreen cards\n1. Damp\n```",
    ],
)
def test_headings_give_a_pasted_list_its_colours(text):
    assert names(read(text, "")) == (["Llamas", "Kites"], ["Damp"])


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_cards_that_look_like_headings_stay_cards(gap):
    cards = ["Green Apples", "Questions", "Red, Green, Blue", "Red Apples", "Name", "Red Pandas"]
    assert names(read(gap.join(cards), "red.txt")) == (cards, [])


@pytest.mark.parametrize(
    "name", ["greenApples.txt", "GREEN_2.TXT", "C:\\red\\adjectives.txt", "black-cards.txt"]
)
def test_the_files_name_gives_the_colour(name):
    assert names(read("Damp", name)) == ([], ["Damp"])


@pytest.mark.parametrize("name", ["", "Fred.txt", "red/a.txt", "red-green.txt", "Black Friday.txt"])
def test_a_list_of_no_clear_colour_is_refused_with_the_remedy(name):
    with pytest.raises(Refusal, match=r"line 1.*--kind red"):
        read("Llamas", name)


def test_the_chosen_colour_outranks_the_files_name():
    assert names(read("Damp", "red.txt", "green")) == ([], ["Damp"])


def test_every_line_is_accounted_for():
    reading = read(f"Llamas\n llamas \nStop!\n\n{'x' * 201}\n{'y' * 200}", "red.txt")
    assert names(reading) == (["Llamas", "y" * 200], [])
    assert (reading.read, reading.duplicates) == (3, 1)
    assert places(reading) == ["line 3", "line 5"]
    assert report(reading)[0] == "Read 3 cards: 2 red, 0 green and 1 duplicate. Skipped 2 lines."
    assert "carriers" in report(reading)[1]
    assert "longer than 200" in report(reading)[2]


def test_skips_are_grouped_by_reason_with_the_first_five_of_each():
    reading = read("Moss" + "\n" * 1000 + "Help\n# Note\n" * 6, "red.txt")
    _, carriers, comments = report(reading)
    assert carriers.startswith("Skipped 6 (a word that carriers keep")
    assert comments.startswith('Skipped 6 (a comment): line 1002 "# Note", line 1004')
    assert comments.endswith('line 1010 "# Note" and 1 more.')


def test_control_characters_never_survive():
    reading = read("\x1b[31mLla\0mas\x1b[0m\n\u202eKites\x07\nCafe\u0301\n👩‍🎨", "red.txt")
    assert names(reading) == (["Llamas", "Kites", "Café", "👩‍🎨"], [])


def test_the_report_counts_filtered_cards_and_warns_of_cost():
    reading = read("Cold Beer\nShit\nA very long walk off a short wet pier\n寿司\nMoss", "red.txt")
    assert reading.filtered == 2
    assert len(reading.pack.red) == 5
    long, foreign = warnings(reading)
    assert "A very long walk" in long
    assert "寿司" in foreign
    assert "keeps 2 cards" in report(reading)[1]


def test_plain_cards_draw_no_warning():
    assert read("Llamas\nPiñatas", "red.txt").warnings == ()


def test_cards_garbled_before_they_reached_us_are_pointed_out():
    assert "garbled" in warnings(read("CafÃ© Tables", "red.txt"))[-1]


def test_several_files_combine_into_one_deck():
    files = {"red.txt": "Llamas\nKites", "red2.txt": "LLAMAS\nHelp", "green.txt": "Damp"}
    reading = combine([(name, read(text, name)) for name, text in files.items()])
    assert names(reading) == (["Llamas", "Kites"], ["Damp"])
    assert reading.duplicates == 1
    assert places(reading) == ["red2.txt line 2"]
