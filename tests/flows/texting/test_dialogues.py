from pathlib import Path

import pytest

from tests.flows.texting.dialogue import Dialogue, dialogues
from tests.flows.texting.regenerating import rewrite

EVERY = [
    pytest.param(path, title, id=f"{path.stem}: {title}")
    for path in sorted(Path(__file__).parent.glob("*.txt"))
    for title, _ in dialogues(path)
]


@pytest.mark.parametrize(("path", "title"), EVERY)
def test_dialogue(make_rig, regenerate, path, title):
    if regenerate:
        rewrite(make_rig, path, title)
    else:
        Dialogue(make_rig).run(path, dict(dialogues(path))[title])


def test_no_two_dialogues_share_a_title():
    assert len({each.id for each in EVERY}) == len(EVERY)


def test_regenerating_mends_adds_and_drops_texts_and_leaves_the_rest(make_rig, tmp_path):
    path = tmp_path / "script.txt"
    path.write_text(
        "## Joining\n* open\nAna > {code} Ana\nAna < Partyline: ...\n# Kept.\n"
        "Ana > name\nAna < Wrong\n      twice\nAna < Never sent\nAna > leave\n\n## Next\n"
    )
    rewrite(make_rig, path, "Joining")
    assert path.read_text() == (
        "## Joining\n* open\nAna > {code} Ana\nAna < Partyline: ...\n# Kept.\n"
        "Ana > name\nAna < You're Ana. To change that, text NAME and your new name.\n"
        "Ana > leave\nAna < You've left. Text {code} to come back.\n\n## Next\n"
    )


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
