import json

import pytest

from flows.wording.refusal import Refusal
from tests.flows.decks.fixtures import names, places, read, reasons

WHITE = ["Llamas.", "Wet socks."]
BLACK = [
    {"text": "I packed _.", "pick": 1},
    {"text": "Who knocked?", "pick": 1},
    {"text": "_ and _.", "pick": 2},
    {"text": "Write a haiku.", "pick": 3},
]
PACKS = [
    {"name": "One", "white": [{"text": WHITE[0], "pack": 0}], "black": BLACK[:1]},
    {"name": "Two", "white": [{"text": WHITE[1], "pack": 1}], "black": BLACK[1:]},
]
INDEX = {"name": "All", "white": [0, 1], "black": [0, 1, 2, 3]}


@pytest.mark.parametrize("filename", ["cards.json", ""])
@pytest.mark.parametrize(
    "document",
    [
        PACKS,
        {"0": PACKS[0], "1": PACKS[1]},
        {"white": WHITE, "black": BLACK, "packs": [INDEX]},
        {"white": WHITE, "black": BLACK, "metadata": {"all": INDEX}},
        {"whiteCards": WHITE, "blackCards": BLACK},
    ],
)
def test_every_form_gives_its_answers_and_one_card_prompts(document, filename):
    reading = read(json.dumps(document), filename)
    assert names(reading) == (WHITE, ["I packed _.", "Who knocked?"])
    assert reasons(reading) == ["a prompt that needs two or more cards"] * 2


def test_odd_entries_are_mended_or_counted():
    white = ["Salt &amp; <i>Vinegar</i><br>Crisps\ud800", None, {"text": 7}]
    black = ["____ meets ____", {"text": "Name two.", "pick": "2"}, {"text": "Why _?"}]
    reading = read(json.dumps({"white": white, "black": black}), "cards.json")
    assert names(reading) == (["Salt & Vinegar Crisps"], ["Why _?"])
    where = ["black row 1", "black row 2", "white row 2", "white row 3"]
    assert sorted(places(reading)) == where


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"white": [\n"Llamas" "Moss"]}', "broken at line 2"),
        ('{"cards": 3}', "no list of cards"),
        ('// Ours\n{\n  white: ["Llamas",],\n}', "line 1.*no comments"),
        ('{"": " "}', "no list of cards"),
        ("7", "no list of cards"),
        pytest.param("[" * 100_000, "JSON", id="deep"),
    ],
)
def test_other_json_is_refused_and_never_read_as_lines(text, cause):
    for filename in ("red.json", "red.json5"):
        with pytest.raises(Refusal, match=cause):
            read(text, filename, "red")


@pytest.mark.parametrize(
    "document",
    [
        WHITE,
        {"1": WHITE[0], "2": WHITE[1]},
        [{"id": 1, "name": WHITE[0]}, {"id": 2, "name": WHITE[1]}],
        {"white": ["Llamas.", "Wet\\nsocks."]},
    ],
)
def test_a_plain_collection_gives_its_names(document):
    assert names(read(json.dumps(document), "answers.json")) == (WHITE, [])
