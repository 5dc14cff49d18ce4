"""Opening a room, inviting to it and hearing who has come, with nothing but a phone."""

import re

import pytest

from flows.policy import Way
from flows.rooms import ways
from tests.flows.crowd.guests import Page
from tests.support.caller import Caller
from tests.support.rig import LINE, PUBLIC_URL
from tests.support.whatsapp import ON_WHATSAPP, SENDER, Chats


@pytest.fixture
def rig(make_rig):
    made = make_rig(**ON_WHATSAPP, partyline_owner_phones="+15555550101")
    made.phone("Ana")
    return made


def told(rig, name, body):
    return "\n".join(each.body for each in rig.text(name, body) if each.to == rig.phone(name))


def open_by(rig, body):
    said = told(rig, "Ana", body)
    rig.code = re.search(r"\b[B-Z]{4}\b", said)[0]
    return said


def chosen(rig):
    return rig.peek(lambda session: (session.room.setup.game, session.room.setup.daily))


@pytest.mark.parametrize(
    ("texts", "game", "is_daily"),
    [
        (["new game", "4", "2"], "think_alike", True),
        (["New game please!", "punchline", "over days"], "punchline", True),
        (["lets start a game", "I think apples", "now"], "apples", False),
        (["can you open a new room?", "the second one"], "apres", False),
        (["new game", "think alike, one a day"], "think_alike", True),
        (["start a daily game of Punchline"], "punchline", True),
        (["new daily game", "Think Alike"], "think_alike", True),
        (["new game", "3", "not now, over days"], "punchline", True),
        (["new game", "3", "not over days"], "punchline", False),
        (["new daily game", "apres"], "apres", False),
        (["new game", "9", "Ana", "3", "1"], "punchline", False),
        (["nueva partida", "4", "una pregunta al día"], "think_alike", True),
    ],
)
def test_an_owner_is_asked_only_what_they_have_not_said(rig, texts, game, is_daily):
    replies = [open_by(rig, texts[0]), *(told(rig, "Ana", each) for each in texts[1:])]
    assert all(re.search("2 (for|para)", each) for each in replies[:-1]), replies
    assert "INVIT" in replies[-1]
    assert chosen(rig) == (game, is_daily)


def test_the_questions_end_with_the_name_and_no_answer_becomes_one(rig):
    assert "Which game?" in open_by(rig, "new game")
    assert "now, or over days?" in told(rig, "Ana", "Punchline")
    assert told(rig, "Ana", "Now").endswith("What's your name?")
    assert told(rig, "Ana", "Ana") == "Hi, Ana. Text DEAL when all are in."


def test_the_questions_can_be_passed_over(rig):
    open_by(rig, "new game")
    for body in ("bot", "bot", "deal", "2"):
        rig.text("Ana", body)
    assert (rig.table()["phase"], rig.table()["game"]) == ("playing", "apples")


@pytest.mark.parametrize(("name", "body"), [("Ben", "new game"), ("Ana", "no new game for me")])
def test_no_one_else_and_nothing_else_opens_a_room(rig, name, body):
    assert "to join a game" in told(rig, name, body)


def test_an_owner_with_guests_is_asked_before_leaving_them(rig):
    old = rig.open_room()
    rig.join(3)
    assert "To leave it for a new one, text NEW" in told(rig, "Ana", "new game")
    assert "Which game?" in open_by(rig, "new")
    assert rig.code != old
    assert [seat["name"] for seat in rig.table(old)["seats"]] == ["Ben", "Cy"]


def test_an_owner_who_says_to_start_the_game_starts_this_one(rig):
    rig.open_room()
    rig.join(3)
    rig.text("Ana", "start the game")
    assert rig.table()["phase"] == "playing"


def test_an_invitation_has_each_way_that_works(rig):
    rig.open_room()
    rig.join(1)
    code, said = rig.code, told(rig, "Ana", "INVITE")
    assert f"Text {code} to {LINE}. By phone, call {LINE} and key {rig.opened['dial_code']}" in said
    assert f"On WhatsApp, send {code} to {SENDER}" in said
    assert said.endswith(f"{PUBLIC_URL.partition('//')[2].replace('.', ' dot ')}/play/{code}")
    rig.runtime.run(lambda context: ways.shut_only(context.db, [Way("texts", LINE)]))
    chats = Chats(rig)
    chats.join("Ben")
    [said] = chats.send("Ben", "invite")
    assert f"Text {code}" not in said.body
    assert said.body.endswith(f"{PUBLIC_URL}/play/{code}")


def test_the_estimate_is_the_hosts_and_is_not_in_the_invitation(rig):
    rig.open_room(game="think_alike", daily=True)
    rig.join(6)
    cost, invitation = (each.body for each in rig.text("Ana", "INVITE"))
    assert 1 < float(re.search(r"\$([\d.]+) a month", cost)[1]) < 15
    assert "$" not in invitation + told(rig, "Ben", "INVITE")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("around", ["{}", "Fwd: {}", "Mum look!\nDo this:\n{}\nLove Ana"])
def test_an_invitation_sent_back_joins_and_asks_for_a_name(rig, language, around):
    rig.open_room(language=language)
    rig.text("Ana", f"{rig.code} Ana")
    said = told(rig, "Ben", around.format(told(rig, "Ana", "INVITE")))
    assert re.search("your name\\?|te llamas\\?", said)
    rig.text("Ben", "Ben")
    assert [seat["name"] for seat in rig.table()["seats"]] == ["Ana", "Ben"]


def test_the_text_that_opened_the_room_can_be_forwarded_too(rig):
    assert "What's your name?" in told(rig, "Ben", open_by(rig, "NEW"))


def test_a_calling_host_hears_the_number_and_the_code(rig):
    rig.open_room()
    rose = Caller(rig, "Rose").join()
    rose.listen_for("more players")
    rose.press("0")
    rose.choose("other options")
    assert ", ".join(rig.opened["dial_code"]) in rose.choose("others can join")


def test_who_lists_the_players(rig):
    rig.open_room(bots=1)
    rig.join(3)
    rig.text("Cy", "away")
    listed = "Players (4): Dotty Bot, Ana (host), Ben and Cy (away)."
    assert told(rig, "Ben", "WHO") == told(rig, "Ana", "who's here?") == listed


def test_with_no_tv_the_host_hears_of_joins_several_to_a_text(rig):
    rig.open_room()
    rig.join(2)
    Page(rig, "Cy")
    rig.text("Dee", rig.code)
    assert [each.body for each in rig.wait(300)] == ["Ben and Cy have joined. That makes 4."]
    rig.text("Dee", "Dee")
    assert [each.body for each in rig.wait(300)] == ["Dee has joined. That makes 4."]


@pytest.mark.parametrize("knows_by", ["tv", "WHO"])
def test_a_host_who_knows_is_not_told(rig, knows_by):
    rig.open_room()
    rig.join(3)
    rig.wait(45)
    if knows_by == "tv":
        rig.table(watch=True)
    else:
        rig.text("Ana", knows_by)
    assert rig.wait(300) == []


@pytest.mark.parametrize(
    ("game", "label"), [("apres", "Deal the cards"), ("punchline", "Start the game")]
)
def test_only_a_game_with_cards_speaks_of_them(rig, game, label):
    rig.open_room(game=game, bots=3)
    ana = Page(rig, "Ana")
    assert [each["label"] for each in ana.view["offers"] if each.get("is_main")] == [label]
    assert label in rig.table()["cue"]
    assert ("Cards" in told(rig, "Ben", f"{rig.code} Ben")) == (game == "apres")
