"""A result that looks wrong says so."""

import pytest

from flows.decks import export, packs
from tests.flows.decks.fixtures import doubts, read

LONG = "stand about in the field all day and spit at whoever comes too near"


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("Llamas, Moss, Kites, Wet Socks", "own line"),
        ("Ours\nBy Jo\nRed:\nLlamas\nGreen:\nDamp", "were left out"),
        (f"Llamas {LONG}\nCamels {LONG}\nMoss", "columns joined"),
        ('const cards = [\n  "Llamas",\n  "Kites",\n];', "program code"),
        ("Llamas\nKites\n--------\nWho knocked?", "A divider (line 3) parts two lists"),
    ],
)
def test_each_sign_of_a_misreading_is_told(text, sign):
    (doubt,) = doubts(read(text, "red.txt"))
    assert sign in doubt


@pytest.mark.parametrize(
    "text",
    [
        f"Red:\nLlamas {LONG}\nKites\nMoss",
        f"Green:\nWhy do they {LONG}?\n_____ {LONG}.",
        "Red:\n-----\nLlamas\n-----\nGreen:\nDamp\n-----",
        export.to_csv(packs.builtin()[1]),
    ],
    ids=["one long name", "long prompts", "ruled headings", "the built-in deck"],
)
def test_a_sound_deck_raises_no_doubt(text):
    assert doubts(read(text, "")) == []
