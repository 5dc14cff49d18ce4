from pathlib import Path

import pytest

from tests.flows.texting.dialogue import Dialogue, dialogues

EVERY = [
    pytest.param(path, lines, id=f"{path.stem}: {title}")
    for path in sorted(Path(__file__).parent.glob("*.txt"))
    for title, lines in dialogues(path)
]


@pytest.mark.parametrize(("path", "lines"), EVERY)
def test_dialogue(make_rig, path, lines):
    Dialogue(make_rig).run(path, lines)


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (["* open", "Ana > {code} Ana"], "Unexpected"),
        (["* open", "Ana > {code} Ana", "Ana < Goodbye..."], "Ana got:"),
        (["* open", "Ana < ..."], "Ana got no text"),
    ],
)
def test_a_dialogue_fails_on_an_extra_wrong_or_missing_text(make_rig, script, complaint):
    with pytest.raises(AssertionError, match=complaint):
        Dialogue(make_rig).run(Path("script"), list(enumerate(script)))
