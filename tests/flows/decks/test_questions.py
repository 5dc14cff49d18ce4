"""An unusual file is read rightly, or is asked about starting from the right answer."""

import json
from pathlib import Path

import pytest

from flows.decks.importing.choices import Layout
from flows.wording.refusal import Refusal
from tests.flows.decks.fixtures import doubts, names, pack, preview, read, workbook

SAMPLES = Path(__file__).with_name("samples")
RED, GREEN = ["Llamas", "Wet Socks", "Tacos"], ["Damp", "Loud", "Shiny"]
KITES = ["a damp kite", "cold toast", "two geese"]


def sample(name):
    return (SAMPLES / name).read_bytes(), name


def accepted(content, filename):
    """The preview, and then the reading once its one question is given the likeliest answer."""
    shown = preview(content, filename)
    likeliest = shown.verdict.question.likeliest
    if isinstance(likeliest, str):
        answered = read(content, filename, likeliest)
    else:
        answered = read(content, filename, layouts={likeliest.sheet: likeliest.layout})
    assert pack(answered) == pack(shown)
    return answered


@pytest.mark.parametrize(
    ("name", "red", "green"),
    [
        ("worded-headings.txt", RED[:2], GREEN[:2]),
        ("word-bullets.txt", RED[:2], GREEN[:2]),
        ("tab-indented.txt", KITES, ["I packed only _.", "Who rang the bell?"]),
        ("red-keyed-objects.json", ["A damp kite", "Cold toast"], []),
        (
            "blancas-negras.txt",
            ["un pulpo con prisa", "la siesta del gato", "sopa fría"],
            ["ayer soñé con ____", "nadie esperaba ____"],
        ),
        (
            "content-key.json",
            ["A damp kite.", "Cold toast.", "Two geese."],
            ["I packed only _.", "Who rang the bell? _."],
        ),
        (
            "green-markup.txt",
            [],
            [
                "I woke up beside ____.",
                "Our ____ is late again.",
                "Nothing ends a picnic like ____.",
            ],
        ),
    ],
)
def test_a_sample_that_is_clear_is_read_with_no_question(name, red, green):
    reading = read(*sample(name))
    assert (names(reading), doubts(reading)) == ((red, green), [])


@pytest.mark.parametrize(
    ("name", "red", "green"),
    [
        ("mixed-headings.txt", RED, GREEN),
        ("numbered-entries.csv", ["Parking Spot Nine", "The Good Stapler", "Fire Drills"], []),
        (
            "form-responses.csv",
            ["The Third-Floor Printer", "Reply All", "Desk Lunches", "The Broken Chair"],
            ["Ominous", "Endless", "Fragrant", "Wobbly"],
        ),
    ],
)
def test_a_sample_that_is_unclear_is_asked_about(name, red, green):
    assert names(accepted(*sample(name))) == (red, green)


@pytest.mark.parametrize(
    ("content", "filename", "cause"),
    [
        (*sample("folded.yml"), "format is YAML. Save the cards as"),
        (sample("folded.yml")[0], "", "format is YAML"),
        ("white:\n  - text: Moss\n  - text: Kites", "ours.yaml", "format is YAML"),
        ("white: [Moss, Kites]", "ours.yml", "format is YAML"),
        (*sample("red-one-line.txt"), "Put each card on its own line"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_way_to_mend_it(content, filename, cause):
    with pytest.raises(Refusal, match=cause):
        read(content, filename)


def listed(first, second, gap="\n", mark=""):
    red, green = ("\n".join(mark + card for card in cards) for cards in (RED, GREEN))
    return f"{first}\n{red}{gap}{second}\n{green}"


def tabled(header, row):
    return "\n".join([header, *map(row.format, RED, GREEN, ("Jo", "Lee", "Sam"), "123")])


@pytest.mark.parametrize(
    ("content", "filename"),
    [
        (listed("Things:", "Descriptions:"), ""),
        (listed("THINGS", "HOW THEY ARE", "\n\n"), ""),
        (listed("Stuff", "Moods", "\n\n", "- "), ""),
        (listed("These are the red cards", "These are the green cards", "\n\n"), ""),
        (listed("Red", "Green"), "ours.csv"),
        (listed("Nouns", "Green"), ""),
        (listed("", "Green:"), ""),
        (tabled("", "{0},{1}"), ""),
        (tabled("Red,Moods", "{0},{1}"), "ours.csv"),
        (tabled("Name,Something funny?,A word for it?", "{2},{0},{1}"), "ours.csv"),
        (tabled("No.,Nombre,Tu carta roja,Tu carta verde", "{3},{2},{0},{1}"), "ours.csv"),
        (tabled("text,type", "{0},answer\n{1},call"), "ours.csv"),
        (json.dumps({"white": RED, "calls": GREEN}), "ours.json"),
        (workbook(Red=[[card] for card in RED], Moods=[[card] for card in GREEN]), "ours.xlsx"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "workbook",
)
def test_a_heading_that_would_be_a_card_or_cards_that_would_be_lost_are_asked_about(
    content, filename
):
    assert names(accepted(content, filename)) == (RED, GREEN)


def test_a_line_that_is_asked_about_can_stay_a_card():
    reading = read(*sample("mixed-headings.txt"), colours={"green": "card"})
    assert names(reading) == ([*RED, "Green", *GREEN], [])


def test_a_sheet_that_is_asked_about_can_be_left_out():
    data = workbook(Red=[[card] for card in RED], Guests=[["Ana"], ["Ben"]])
    assert preview(data).verdict.question.likeliest.sheet == "Guests"
    assert names(read(data, layouts={"Guests": Layout(("skip",))})) == (RED, [])


@pytest.mark.parametrize(
    ("content", "filename"),
    [
        (tabled("Red,Author,Notes,Votes", "{0},{2},{1},{3}"), "ours.csv"),
        (tabled("Card ID,Name,Rarity", "{3},{0},{1}"), "red.csv"),
        (json.dumps({"white": RED, "tags": GREEN}), "ours.json"),
        ("name: Ours\nred:\n" + "".join(f"  - {card}\n" for card in RED), "ours.yml"),
        (workbook(Red=[[card] for card in RED], Rules=[["Be kind"], ["Be quick"]]), "ours.xlsx"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "workbook",
)
def test_what_is_plainly_no_card_is_left_out_with_no_question(content, filename):
    assert names(read(content, filename)) == (RED, [])


def test_a_card_in_bold_dates_and_a_packs_positions_are_no_cause_for_a_question():
    assert names(read("Moss\n**Kites**\nTacos", "red.txt"))[0] == ["Moss", "**Kites**", "Tacos"]
    assert names(read(tabled("Red,Since", "{0},{3} May 2020"))) == (RED, [])
    assert names(read(json.dumps({"white": RED, "packs": [{"white": ["0", "1"]}]}))) == (RED, [])


def test_a_green_card_may_end_with_a_colon_or_be_the_word_red():
    cards = ["Coming soon:", "Damp", "Red", "Loud"]
    for header in ("", "Green\n"):
        assert names(read(header + "\n".join(cards), "green.csv")) == ([], cards)


def test_a_lone_red_card_may_end_with_a_colon():
    cards = ["Moss", "Coming soon:", "Kites", "Tacos"]
    assert names(read("\n".join(cards), "red.txt")) == (cards, [])


def test_a_path_keeps_its_backslash():
    assert names(read("C:\\new folder", "red.txt")) == (["C:\\new folder"], [])
