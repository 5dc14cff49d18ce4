"""The crowd's votes in Apples."""

import math

import pytest

from flows.games.ask import SPECTATOR
from flows.wording.writer import in_english
from models import erasure, rooms
from tests.flows.crowd.guests import Page, crowd, roll, to_the_ballot, watching
from tests.support.rig import OWNER
from tests.support.whatsapp import ON_WHATSAPP, Chats


@pytest.fixture
def rig(make_rig):
    """At the usual pace, so that each result stays on show."""
    return make_rig(partyline_pace=1)


def judged(rig, number="1"):
    rig.wait(3)
    rig.text(rig.table()["judge"], number)


def test_the_pick_waits_for_the_crowd_whose_favourite_stands_beside_it(rig):
    watching(rig, fans=4)
    ballot = to_the_ballot(rig)
    for name, vote in (("Vic", "3"), ("Vic", "2"), ("Wes", ballot[1].lower()), ("Xia", "one")):
        assert rig.text(name, vote) == []
    judged(rig)
    rig.wait(28)
    assert (rig.table()["result"], rig.table()["last_winner"]) == (None, None)
    assert crowd(rig) == {"size": 4, "voted": 3, "favourite": None}
    rig.wait(2)
    assert crowd(rig) == {"size": 4, "voted": 3, "favourite": ballot[1]}
    assert rig.table()["result"]["cheers"] == [1, 2, 0]
    assert rig.table()["crowd"]["leaders"] == [{"name": "Xia", "points": 1}]
    rig.wait(3)
    assert crowd(rig) == {"size": 4, "voted": 0, "favourite": None}
    assert len(rig.texts_to("Vic")) == 1


def test_nothing_public_depends_on_a_held_pick_or_on_whom_the_votes_are_for(make_rig):
    def seen(pick):
        rig = make_rig(partyline_pace=1)
        watching(rig)
        page = Page(rig, "Pat", "CROWD")
        to_the_ballot(rig)
        rig.text("Vic", pick)
        judged(rig, pick)
        rig.text("Ben", "?")
        rig.text("Wes", "?")
        shown = rig.table(), page.view, rig.texts_to("Ben"), rig.texts_to("Wes")
        with rig.runtime.database.writing() as db:
            erasure.room(db, rig.code)
            erasure.stale(db, math.inf, math.inf)
        return shown

    first, second = seen("1"), seen("2")
    assert first[0]["step"] == "crowd"
    for view in (first[1], second[1]):
        view.pop("read_to")
    assert first == second


def test_the_wait_ends_once_everyone_has_voted(rig):
    watching(rig)
    to_the_ballot(rig)
    rig.text("Vic", "1")
    judged(rig)
    assert rig.table()["step"] == "crowd"
    rig.text("Wes", "1")
    assert (rig.table()["step"], roll(rig)) == ("winner", {"Vic": 1, "Wes": 1})


def test_a_vote_leaves_the_room_and_its_version_alone(rig, monkeypatch):
    watching(rig)
    page = Page(rig, "Pat", "CROWD")
    thread = Page(rig, "Quin", "CROWD").http
    to_the_ballot(rig)
    version = rig.table()["version"]
    monkeypatch.setattr(rooms, "save", None)
    rig.text("Vic", "1")
    assert page.vote(2).json["crowd"]["vote"] == 2
    assert thread.post(f"/play/{rig.code}/messages", json={"body": "3"}).json["name"] == "Quin"
    assert (rig.table()["version"], crowd(rig)["voted"]) == (version, 3)


def test_a_late_or_repeated_vote_never_counts_in_the_next_round(make_rig):
    rig = make_rig(partyline_pace=1, **ON_WHATSAPP)
    watching(rig)
    chats, page = Chats(rig), Page(rig, "Pat", "CROWD")
    chats.send("Quin", f"{rig.code} crowd")
    to_the_ballot(rig)
    chats.send("Quin", "?")
    old_row, old_poll = chats.rows("Quin")[0], page.view["crowd"]["poll"]["key"]
    chats.tap("Quin", old_row)
    for _ in range(2):
        rig.text("Vic", "1", MessageSid="SMsame")
    assert crowd(rig)["voted"] == 2
    judged(rig)
    rig.wait(30)
    rig.text("Wes", "1")
    rig.wait(5)
    rig.text("Wes", "1")
    to_the_ballot(rig)
    rig.text("Vic", "1", MessageSid="SMsame")
    chats.tap("Quin", old_row)
    assert page.vote(1, old_poll).status_code == 400
    assert page.vote(9).status_code == 400
    assert crowd(rig)["voted"] == 0
    assert roll(rig) == {"Vic": 1, "Wes": 0, "Pat": 0, "Quin": 1}


def test_the_recap_names_the_best_guesser_and_the_best_loved(rig):
    watching(rig, target=1)
    to_the_ballot(rig)
    rig.text("Vic", "2")
    judged(rig, "2")
    rig.wait(35)
    table = rig.table()
    awards = {each["title"]: each["name"] for each in table["recap"]["awards"]}
    assert (awards["Crowd pleaser"], awards["Best guesser"]) == (table["winners"][0], "Vic")
    rig.text("Ana", "AGAIN")
    assert (roll(rig), rig.table()["crowd"]["leaders"]) == ({"Vic": 0, "Wes": 0}, [])


def test_finishing_keeps_a_held_pick(rig):
    watching(rig)
    to_the_ballot(rig)
    judged(rig)
    rig.text("Ana", "FINISH")
    assert sorted(seat["score"] for seat in rig.table()["seats"]) == [0, 0, 0, 1]


def test_a_pause_gives_the_crowd_its_time_again(rig):
    watching(rig)
    to_the_ballot(rig)
    judged(rig)
    rig.text("Ana", "PAUSE")
    rig.wait(100)
    rig.text("Ana", "RESUME")
    rig.wait(29)
    assert rig.table()["step"] == "crowd"


@pytest.mark.parametrize(("votes", "step"), [("22", "winner"), ("12", "vote"), ("", "vote")])
def test_the_crowd_judges_or_else_leaves_it_to_the_players(rig, votes, step):
    watching(rig, house_rules=["crowd_judges"])
    ballot = to_the_ballot(rig)
    assert (len(ballot), rig.table()["judge"]) == (4, None)
    for name, vote in zip(("Vic", "Wes"), votes, strict=False):
        rig.text(name, vote)
    rig.wait(2 if votes else 47)
    assert rig.table()["step"] == step
    if step == "winner":
        assert (rig.table()["result"]["number"], crowd(rig)["favourite"]) == (2, ballot[1])
    else:
        assert ("split" if votes else "silent") in rig.texts_to("Ben")[-1]


def test_with_no_one_in_the_crowd_the_players_vote(rig):
    watching(rig, fans=0, house_rules=["crowd_judges"])
    to_the_ballot(rig)
    rig.wait(2)
    assert rig.table()["step"] == "vote"


@pytest.mark.parametrize(
    "fields", [{"crowd": False}, {"house_rules": ["crowd_judges", "winner_judges"]}]
)
def test_what_clashes_with_a_judging_crowd_is_refused(rig, fields):
    fields = {"house_rules": ["crowd_judges"]} | fields
    assert rig.client.post("/rooms", json=fields, headers=OWNER).status_code == 400


def test_a_split_vote_names_every_favourite(rig):
    watching(rig, target=1)
    ballot = to_the_ballot(rig)
    rig.text("Vic", "1")
    rig.text("Wes", "3")
    judged(rig, "3")
    assert (rig.table()["result"]["favourites"], crowd(rig)["favourite"]) == ([3, 1], ballot[2])
    told = rig.peek(lambda session: in_english(session.game.words(SPECTATOR).for_the_crowd()))
    assert told.endswith(f"The crowd is split between {ballot[2]} and {ballot[0]}.")


def test_a_tie_among_the_leaders_is_counted_and_gives_no_one_the_award(rig):
    watching(rig, fans=0, target=1)
    fans = [Page(rig, f"Fan {letter}", "CROWD") for letter in "ABCDEFGH"]
    to_the_ballot(rig)
    for fan in fans:
        fan.vote(1 if fan is fans[0] else 2)
    judged(rig, "2")
    rig.wait(5)
    table = rig.table()
    assert (len(table["crowd"]["leaders"]), table["crowd"]["more_tied"]) == (5, 2)
    assert "Best guesser" not in [each["title"] for each in table["recap"]["awards"]]
