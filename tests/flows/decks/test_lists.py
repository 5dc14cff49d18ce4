import pytest

from flows.decks.importing.report import combine
from flows.games.party import Card
from tests.flows.decks.fixtures import (
    doubts,
    names,
    pack,
    places,
    preview,
    read,
    report,
    workbook,
)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_each_line_is_a_card_whatever_ends_it(end):
    text = end.join(["  Llamas ", "", "Salt, Pepper", '"Jaws"', "1984", "Wet\xa0 Socks"])
    cards = ["Llamas", "Salt, Pepper", '"Jaws"', "1984", "Wet Socks"]
    assert names(read(text, "red.txt")) == (cards, [])


def test_a_bracketed_list_gives_names_and_descriptions():
    text = "My cards\n[Llamas] - They spit, alas.  \n[Kites] -Up\n[Damp] – (wet, moist)\n[Moss]"
    reading = read(text, "redApples.txt")
    assert pack(reading).red == (
        Card("Llamas", "They spit, alas."),
        Card("Kites", "Up"),
        Card("Damp", "wet, moist"),
        Card("Moss"),
    )
    assert 'Took line 1, "My cards", as a heading and not a card.' in report(reading)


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
@pytest.mark.parametrize(
    ("red", "green"),
    [
        ("Red cards", "Green cards"),
        ("Nouns", "Adjectives"),
        ("Red cards (things)", "Green cards (how they are)"),
        ("Red [things]", "Green [words]"),
    ],
)
def test_two_bare_headings_part_the_colours(red, green, gap):
    reading = read(gap.join([red, "Llamas\nKites\nMoss", green, "Damp\nOdd"]), "party.txt")
    assert names(reading) == (["Llamas", "Kites", "Moss"], ["Damp", "Odd"])
    assert doubts(reading) == []


@pytest.mark.parametrize(
    "text",
    [
        "Red:\n1. Llamas\n2) Kites\n\nGreen:\n=====\n-Damp\n-Odd",
        "Red:\n# Ours\n# Theirs\n* Llamas\n* Kites\nGreen:\n• Damp\n• Odd",
        'Red:\n"Llamas"\n"Kites"\nGreen:\n“Damp”\n“Odd”',
        "Red:\n\x1b[31m[Llamas]\x1b[0m - Woolly\n[Kites]\nGreen:\n[Damp]\n[Odd]",
    ],
)
def test_marks_that_a_whole_list_carries_come_off(text):
    reading = read(text, "", encoding="utf-8")
    assert (names(reading), doubts(reading)) == ((["Llamas", "Kites"], ["Damp", "Odd"]), [])


@pytest.mark.parametrize("mark", [" - ", " – ", ":", ": "])
def test_a_dash_or_a_colon_on_most_lines_parts_name_from_description(mark):
    text = f"Llamas{mark}They spit.\nKites{mark}Up - and away.\nMoss{mark}Slow and soft."
    reading = read(text, "red.txt")
    assert pack(reading).red == (
        Card("Llamas", "They spit."),
        Card("Kites", "Up - and away."),
        Card("Moss", "Slow and soft."),
    )
    assert reading.verdict.offers == ["lines"]
    assert names(read(text, "red.txt", lines="whole")) == (text.split("\n"), [])


def test_titles_with_colons_stay_whole_unless_that_is_chosen():
    text = "Llamas: The Movie\nKites: A New Wind"
    assert names(read(text, "red.txt")) == (text.split("\n"), [])
    assert names(read(text, "red.txt", lines="described")) == (["Llamas", "Kites"], [])


@pytest.mark.parametrize("filename", ["red.txt", "red.csv"])
@pytest.mark.parametrize(
    "cards",
    [
        ["Moss - the band", "Kites", "Llamas", "Jack-in-the-Box"],
        ["3:00 AM", "4:20", "10:30 meetings"],
        ["-40 Degrees", "1. FC Moss", "Kites", "Llamas"],
        ["R&D", "Q&A; later", "The <b> tag", "<3"],
        ["Black (coffee)", "Moss", "Kites"],
        ["Red (the album)", "Moss", "Apple (the fruit)"],
    ],
)
def test_a_mark_that_belongs_to_a_card_stays(cards, filename):
    assert names(read("\n".join(cards), filename)) == (cards, [])


def test_comments_say_nothing_of_a_lists_shape():
    text = "# By: all of us.\n# For: the party.\nMoss: the musical"
    assert names(read(text, "red.txt")) == (["Moss: the musical"], [])


def test_text_from_a_web_page_reads_as_the_page_showed_it():
    text = "Fish &amp; Chips\n<em>Kites!</em>\nCaf&eacute; Noir&reg;\n&lt;b&gt;"
    assert names(read(text, "red.txt")) == (["Fish & Chips", "Kites!", "Café Noir®", "<b>"], [])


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
def test_a_list_of_no_clear_colour_is_asked_about(name):
    assert preview("Llamas", name).verdict.question.choice == "kind"


def test_the_chosen_colour_outranks_the_files_name():
    assert names(read("Damp", "red.txt", "green")) == ([], ["Damp"])


def test_every_line_is_accounted_for():
    reading = read(f"Llamas\n llamas \nStop!\n\n{'x' * 201}\n{'y' * 200}", "red.txt")
    assert names(reading) == (["Llamas", "y" * 200], [])
    assert places(reading) == ["line 3", "line 5"]
    assert report(reading)[0] == "Read 3 cards: 2 red, 0 green and 1 duplicate. Skipped 2 lines."
    assert "carriers" in report(reading)[1]
    assert "longer than 200" in report(reading)[2]


def test_skips_are_grouped_by_reason_with_the_first_five_of_each():
    reading = read("Moss" + "\n" * 1000 + "Help\n# Note\n" * 6, "red.txt")
    _, comments, carriers = report(reading)
    assert carriers.startswith("Skipped 6 (a word that carriers keep")
    assert comments.startswith('Skipped 6 (a comment): line 1002 "# Note", line 1004')
    assert comments.endswith('line 1010 "# Note" and 1 more.')


def test_control_characters_never_survive():
    reading = read("\x1b[31mLla\0mas\x1b[0m\n\u202eKites\x07\nCafe\u0301\n👩‍🎨", "red.txt")
    assert names(reading) == (["Llamas", "Kites", "Café", "👩‍🎨"], [])


def test_the_report_counts_filtered_cards_and_warns_of_cost():
    reading = read("Cold Beer\nShit\nA very long walk off a short wet pier\n寿司\nMoss", "red.txt")
    assert combine([reading]).filtered == 2
    assert len(pack(reading).red) == 5
    _, _, long, foreign = report(reading)
    assert "A very long walk" in long
    assert "寿司" in foreign
    assert "keeps 2 cards" in report(reading)[1]


def test_plain_cards_draw_no_warning():
    assert report(read("Llamas\nPiñatas", "red.txt"))[1:] == []


def test_cards_garbled_before_they_reached_us_are_pointed_out():
    for content in ("CafÃ© Tables", '["Caf\\u00c3\\u00a9"]', workbook(Red=[["CafÃ©"]])):
        assert "may be wrong" in doubts(read(content, "red.txt"))[0]


def test_several_files_combine_into_one_deck():
    files = {"red.txt": "Llamas\nKites", "red2.txt": "LLAMAS\nHelp", "green.txt": "Damp"}
    piles = [read(text, name) for name, text in files.items()]
    assert names(*piles) == (["Llamas", "Kites"], ["Damp"])
    assert combine(piles).duplicates == 1
    assert report(*piles)[1].startswith("red2.txt: Skipped 1")
