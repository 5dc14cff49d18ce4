"""What a crowd may cost, in money and in the table's time."""

from urllib.parse import urlsplit

from tests.flows.crowd.guests import Page, crowd, roll, to_the_ballot, watching
from tests.support.rig import OWNER


def flock(rig, count, start=0):
    for number in range(start, start + count):
        rig.text(f"Fan{number}", f"{rig.code} CROWD")


def raise_to(rig, headers=OWNER, **fields):
    rig.client.get(urlsplit(rig.opened["host_url"]).path)
    return rig.client.post(f"/host/{rig.code}/budget", json=fields, headers=headers)


def test_fifty_texters_get_in_until_the_owner_allows_more(rig):
    watching(rig, fans=0)
    flock(rig, 51)
    assert "scan the TV" in rig.texts_to("Fan50")[0]
    Page(rig, "Pat", "CROWD")
    assert crowd(rig)["size"] == 51
    assert raise_to(rig, {}, billed_members=51).status_code == 401
    raise_to(rig, billed_members=51)
    flock(rig, 2, start=50)
    assert crowd(rig)["size"] == 52
    raise_to(rig, room=0)
    flock(rig, 1, start=51)
    assert crowd(rig)["size"] == 53


def test_the_crowd_closes_at_its_share_and_the_table_plays_on(make_rig):
    rig = make_rig(partyline_room_budget=1.5, partyline_daily_budget=1.5)
    watching(rig)
    page = Page(rig, "Pat", "CROWD")
    flock(rig, 28)
    assert "closed" in rig.texts_to("Fan27")[0]
    to_the_ballot(rig)
    for name in ("Vic", "Fan27") * 10:
        rig.text(name, "1")
    assert ["closed" in each for each in rig.texts_to("Vic")] == [False, True]
    assert (page.vote(1).status_code, crowd(rig)["voted"]) == (200, 1)
    rig.text("Ana", "1")
    rig.wait(30)
    assert (rig.table()["round"], rig.table()["paused"]) == (2, False)
    spend = raise_to(rig, room=9, today=9).json["spend"]["room"]
    assert spend["dollars"] > spend["by_crowd"] > 0.6
    rig.text("Vic", "1")
    assert "Vic" in roll(rig)


def test_no_welcome_leaves_while_a_prompt_waits(make_rig):
    rig = make_rig(partyline_send_rate=0.2)
    watching(rig, fans=0, timer=0)
    rig.wait(30)
    flock(rig, 40)
    rig.wait(130)
    assert not rig.table()["backed_up"]
    before = len(rig.sent)
    rig.text("Ana", "DEAL")
    rig.wait(60)
    kinds = ["crowd" in text.body for text in rig.sent[before:]]
    assert kinds == sorted(kinds)
    assert (kinds[2], kinds[-1], rig.table()["backed_up"]) == (False, True, False)


def test_no_texter_joins_the_crowd_of_a_table_that_cannot_afford_its_turn(make_rig):
    rig = make_rig(partyline_room_budget=0.2)
    rig.open_room(game="think_alike", receipts="on")
    rig.join(5)
    rig.text("Ana", "deal")
    assert rig.peek(lambda session: session.room.paused) == "budget"
    flock(rig, 1)
    assert "closed" in rig.texts_to("Fan0")[0]
