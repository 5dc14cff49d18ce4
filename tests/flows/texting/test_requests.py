"""Requests in a guest's own words, and what is taken for a name."""

import pytest

from flows.commands.rows import ROWS
from flows.games.registry import GAMES
from flows.wording import languages
from tests.flows.texting import scoring


def told(rig, name, body):
    return "\n".join(each.body for each in rig.text(name, body) if each.to == rig.phone(name))


def test_each_labelled_request_does_what_was_meant_or_what_its_row_admits(rig):
    listed = [row for name in scoring.TABLES for row in scoring.table(name)]
    marked = [(row, mark) for row, mark, _ in scoring.marks(rig, listed)]
    faults = [(row, mark if mark in ("missed", "wrong") else "") for row, mark in marked]
    assert len(marked) == 1000
    assert [(row.text, fault) for row, fault in faults if fault != row.admitted] == []


@pytest.mark.parametrize("code", ["en", "es"])
def test_every_command_has_phrasings(code):
    vocabulary = languages.get(code).vocabulary
    words = {row.command.word for row in ROWS}
    words |= {each.word for game in GAMES.values() for each in game.commands}
    assert words - {each.word for each in vocabulary.phrasings if each.is_sure} == set()


@pytest.fixture
def party(rig):
    rig.open_room(timer=0)
    for name in ("Ana", "Greg", "Hana", "Mia", "José"):
        rig.text(name, f"{rig.code} {name}")
    rig.text("Dave", f"{rig.code} CROWD Dave Miller")
    rig.text("Ana", "JUDGE Greg")
    return rig


@pytest.mark.parametrize(
    ("sender", "text", "reply"),
    [
        ("Ana", "can we pause for a sec", "Paused."),
        ("Ana", "remove Greg", "Remove Greg? Text YES."),
        ("Ana", "remove Jose", "Remove José? Text YES."),
        ("Ana", "give Hana a point", "Hana has 1."),
        ("Ana", "wrap it up", "End the game now? Text YES."),
        ("Ana", "make the timer 30 seconds", "Timer: 30 seconds."),
        ("Ana", "last round", "This is the last round."),
        ("Ana", "skip this one", "Skipped."),
        ("Ana", "kick Dave", "Remove Dave Miller? Text YES."),
        ("Ana", "we only have 10 minutes", "Time limit: after 10 minutes"),
        ("Ana", "its just the two of us", "For 2 players: Après or Think Alike."),
        ("Ana", "what games are there", "For 5 players:"),
        ("Mia", "call me Mimi", "Change your name to Mimi? Text YES."),
        ("Mia", "call me tonight", "Text just one number"),
        ("Mia", "call me asap", "Text just one number"),
        ("Mia", "</3", "Text just one number"),
    ],
)
def test_a_request_in_a_game(party, sender, text, reply):
    party.text("Ana", "DEAL")
    assert reply in told(party, sender, text)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("let the crowd judge", {"options": {"apples": {"house_rules": ["crowd_judges"]}}}),
        ("make it one question a day", {"daily": True}),
        ("keep this room", {"keep": True}),
    ],
)
def test_a_setting_in_the_lobby(party, text, fields):
    party.text("Ana", text)
    assert party.peek(lambda session: session.room.setup.model_dump(include={*fields})) == fields


def test_a_guest_says_where_they_live(party):
    party.text("Ana", "SET daily")
    assert "America/Chicago" in told(party, "Mia", "my time zone is Chicago")
    assert "ZONE" not in told(party, "Mia", "im in the kitchen")


@pytest.mark.parametrize("yes", ["Sii", "👍", 'Liked "Remove Greg? Text YES."', "yes please"])
def test_a_yes_to_our_question(party, yes):
    party.text("Ana", "remove Greg")
    assert told(party, "Ana", yes) == "Greg is out."


def test_a_host_is_never_taken_for_an_auto_responder(party):
    party.text("Ana", "DEAL")
    assert all("You could try" in told(party, "Ana", "zzyzx quux") for _ in range(12))


def test_an_apology_brings_a_guest_back(party):
    party.text("Mia", "AWAY")
    party.text("Mia", "sorry I was busy! I'm back")
    assert not party.seat("Mia")["away"]


@pytest.mark.parametrize("steps", [[], ["DEAL"]])
def test_the_name_of_a_removed_guest_is_free(party, steps):
    party.text("Other", f"{party.code} Mia")
    for step in (*steps, "KICK Mia"):
        party.text("Ana", step)
    assert told(party, "Ana", "RENAME Mia 2 Mia") == "Mia 2 is now Mia."


@pytest.mark.parametrize(
    "text",
    [
        "running late",
        "I'm almost there",
        ":D",
        "put hana in charge",
        "fix jose's name, make it Joe",
        "Thanks for contacting Joe's Pizza! We will get back to you shortly.",
    ],
)
def test_chat_becomes_no_name(party, text):
    party.text("New", party.code)
    party.text("New", text)
    assert party.table()["seats"][-1]["name"] == "Guest 1"


@pytest.mark.parametrize("name", ["Kay", "Xochitl", "Moon Unit", "Ng", "DJ Soup", "李明", "7"])
def test_an_unusual_name_is_taken_or_asked_about(party, name):
    party.text("New", party.code)
    if "Is your name" in told(party, "New", name):
        party.text("New", "yes")
    assert party.table()["seats"][-1]["name"] == name


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("text", ["last round", "we only have 1 minute"])
def test_the_host_ends_any_game_with_the_round_in_play(rig, game, text):
    rig.open_room(game=game, timer=100, bots=3)
    rig.join(1)
    rig.text("Ana", "DEAL")
    assert "is the last" in told(
        rig, "Ana", f"/{text}" if GAMES[game].takes_written_answers else text
    )
    for _ in range(60):
        rig.wait(50)
        rig.text("Ana", "/BACK")
    assert (rig.table()["phase"], rig.table()["round"]) == ("over", 1)


@pytest.mark.parametrize("game", ["think_alike", "punchline"])
def test_a_host_who_owes_words_is_shown_the_slash(rig, game):
    rig.open_room(game=game, timer=0)
    rig.join(4)
    rig.text("Ana", "DEAL")
    assert "For the command, text /LAST." in told(rig, "Ana", "last round")
    while "Ana" in rig.waiting():
        rig.text("Ana", "Soup")
    assert told(rig, "Ana", "last round") == "This is the last round."
