import pytest
from partyline_odd_words.game import CONTENT, LONGEST, OddWordsGame, plain

from partyline.testing import ScriptedParty, check_game


def start(language: str = "en") -> tuple[ScriptedParty, str]:
    """A party that is asked for its first bluffs, and the true meaning."""
    party = ScriptedParty(OddWordsGame, "Ana", "Ben", "Cy", "Di", timer=60, language=language)
    word = party.text("Ana", "DEAL")[-1].split('"')[1]
    return party, plain(CONTENT.table(language)[word]["answers"][0].split("|")[0])


def write(party: ScriptedParty, *bluffs: str) -> None:
    for name, bluff in zip(["Ana", "Ben", "Cy", "Di"], bluffs, strict=True):
        party.text(name, bluff)


def numbered(text: str) -> dict[str, str]:
    return {line[2:]: line[0] for line in text.splitlines() if line[0].isdigit()}


def ballot(party: ScriptedParty) -> dict[str, str]:
    return numbered(party.table()["on_table"])


def vote(party: ScriptedParty, **votes: str) -> None:
    for name, meaning in votes.items():
        party.text(name, ballot(party)[meaning])


def scores(party: ScriptedParty) -> list[int]:
    return [seat["score"] for seat in party.table()["seats"]]


def test_it_passes_the_audits() -> None:
    check_game(OddWordsGame)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_truth_scores_two_and_each_fool_one(language: str) -> None:
    party, truth = start(language)
    write(party, "A HAT.", "a boat!", "a cat", "a pie")
    assert set(ballot(party)) == {truth, "a hat", "a boat", "a cat", "a pie"}
    vote(party, Ana=truth, Ben="a hat", Cy="a hat", Di="a cat")
    assert scores(party) == [4, 0, 1, 0]


def test_a_shared_bluff_is_shown_once_and_scores_for_both() -> None:
    party, truth = start()
    write(party, "a hat", "A hat.", "a cat", "a pie")
    assert set(numbered(party.texts_to("Ben")[-1])) == {truth, "a cat", "a pie"}
    vote(party, Ana="a pie", Ben="a pie", Cy="a hat", Di="a hat")
    assert scores(party) == [2, 2, 0, 2]


def test_writing_the_truth_scores_two_and_fools_no_one() -> None:
    party, truth = start()
    write(party, truth.upper(), "a boat", "a cat", "a pie")
    vote(party, Ana="a boat", Ben=truth, Cy=truth, Di=truth)
    assert scores(party) == [2, 2, 2, 2]


def test_with_no_bluffs_there_is_still_a_ballot() -> None:
    party, truth = start()
    party.wait(60)
    assert truth in ballot(party)
    assert len(ballot(party)) == 4


def test_a_vote_for_a_struck_bluff_is_cast_again() -> None:
    party, truth = start()
    write(party, "a hat", "a boat", "a cat", "a pie")
    vote(party, Cy="a boat")
    party.wait(20)
    party.text("Ana", f"/VETO {ballot(party)['a boat']}")
    assert party.texts_to("Ben")[-1].startswith("The host struck your answer.")
    assert set(numbered(party.texts_to("Cy")[-1])) == {truth, "a hat", "a pie"}


def test_a_removed_guest_takes_their_bluff_and_vote_with_them() -> None:
    party, truth = start()
    write(party, "a hat", "a boat", "a cat", "a pie")
    vote(party, Di="a hat")
    party.text("Ana", "/KICK Di")
    assert set(ballot(party)) == {truth, "a hat", "a boat", "a cat"}
    vote(party, Ana=truth, Ben=truth, Cy=truth)
    assert scores(party) == [2, 2, 2]


def test_a_forgotten_guests_bluff_is_erased() -> None:
    party, _ = start()
    write(party, "a hat", "a boat", "a cat", "a pie")
    party.forget("Di")
    assert "a pie" not in ballot(party)


def test_the_truth_is_not_told_before_the_ballot() -> None:
    party, truth = start()
    assert truth not in str([party.texts_to("Ben"), party.table()])


def test_a_newcomer_votes_and_a_leaver_is_not_awaited() -> None:
    party, truth = start()
    write(party, "a hat", "a boat", "a cat", "a pie")
    party.join("Ed")
    party.text("Di", "/LEAVE")
    vote(party, Ed=truth, Ana=truth, Ben=truth, Cy="a pie")
    assert '"a pie" (Di) fooled Cy.' in party.texts_to("Ana")[-2]


def test_every_meaning_is_short_and_translated() -> None:
    english, spanish = CONTENT.table("en"), CONTENT.table("es")
    assert len(english) >= 40
    for word, entry in english.items():
        assert spanish[word]["text"] == entry["text"]
        assert len(spanish[word]["answers"]) == len(entry["answers"]) >= 4
        for meaning in entry["answers"] + spanish[word]["answers"]:
            assert len(meaning.split("|")[0]) <= LONGEST
