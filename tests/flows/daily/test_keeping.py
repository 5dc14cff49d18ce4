"""A kept room: its 90 days, its season, its past rounds, and erasing them."""

from functools import partial
from urllib.parse import urlsplit

import pytest
from sqlalchemy import text

from flows import forgetting
from host.runtime.sweeper import Sweeper
from tests.flows.daily.family import DAY, FAMILY, SETTINGS, Family
from tests.flows.test_retention import everything
from tests.host.channels.test_hand import Phone
from tests.support.caller import Caller

pytestmark = pytest.mark.both_databases
THREE = ("Ana", "Ben", "Cy")


def one_round(rig, **fields):
    return Family(rig, THREE, **{"daily": False, "rounds": 1} | fields)


def play(family, word, **answers):
    family.text("Ana", word)
    for name, answer in answers.items():
        family.text(name, answer)
    family.rig.wait(60)


def hosts_page(rig, path, method="GET"):
    rig.client.get(urlsplit(rig.opened["host_url"]).path)
    body = {"json": {}} if method == "POST" else {}
    return rig.client.open(f"/host/{rig.code}/{path}", method=method, **body)


def sweep_after(rig, days):
    sweeper = Sweeper(rig.runtime)
    rig.wait(days * DAY)
    sweeper.work()
    return rig.client.get(f"/tv/{rig.code}/table.json").status_code


def test_it_is_offered_at_the_end_and_again_a_month_later_calls_everyone_back(rig):
    family = one_round(rig)
    play(family, "deal", Ana="pizza", Ben="pizza", Cy="socks")
    assert "KEEP" in family.got("Ana")[-1]
    assert "KEEP" not in family.got("Ben")[-1]
    family.text("Ana", "set keep")
    assert all("90 days" in family.got(name)[-1] for name in THREE)
    assert sweep_after(rig, 30) == 200
    family.text("Ana", "again")
    assert all("Q1 of 1" in family.got(name)[-1] for name in THREE)
    for name, answer in {"Ana": "soup", "Ben": "socks", "Cy": "soup"}.items():
        family.text(name, answer)
    assert rig.table()["season"] == {"games": 2, "wins": {"Ana": 2, "Ben": 1, "Cy": 1}}
    assert (sweep_after(rig, 89), sweep_after(rig, 2)) == (200, 404)


def test_the_season_is_on_every_channel(rig):
    family = one_round(rig, keep=True)
    play(family, "deal", Ana="pizza", Ben="pizza", Cy="socks")
    wins = "Wins after 1 game: Ana 1, Ben 1."
    assert family.text("Cy", "season") == [wins]
    assert wins in str(Phone(rig, "Flo").do("SEASON"))
    rose = Caller(rig, "Rose").join()
    rose.press("0")
    assert "Ana has 1 and Ben has 1" in rose.choose("wins so far")


def test_the_budget_is_for_each_thirty_days_and_a_daily_room_then_goes_on(make_rig):
    rig = make_rig(partyline_room_budget=0.6, **SETTINGS)
    family = Family(rig, THREE)
    family.text("Ana", "deal")
    family.live(5, keenness=1)
    assert rig.peek(lambda session: session.room.paused) == "budget"
    assert family.until(4, 10, 11) == []
    assert {each.name for each in family.until(4, 11, 12) if " of 8" in each.body} == set(THREE)
    assert family.at_night() == []


def test_the_host_reads_and_saves_every_answer_as_text(rig):
    play(one_round(rig, keep=True), "deal", Ana="pizza", Ben="pizza", Cy="<b>socks</b>")
    [game] = hosts_page(rig, "rounds.json").json["games"]
    answers = [(each["text"], each["by"]) for each in game["rounds"][0]["parts"][0]["answers"]]
    assert answers == [("Pizza", "Ana and Ben"), ("<b>socks</b>", "Cy")]
    page = hosts_page(rig, "rounds.html").text
    assert "&lt;b&gt;socks" in page
    assert "555" not in page


@pytest.mark.parametrize(
    ("path", "method"), [("rounds.json", "GET"), ("rounds.html", "GET"), ("erase", "POST")]
)
def test_only_the_host_may(rig, path, method):
    one_round(rig, keep=True)
    answer = rig.app.test_client().open(f"/host/{rig.code}/{path}", method=method, json={})
    assert answer.status_code == 403


@pytest.fixture
def lived_in(rig):
    """Zelda has won a game, talked, answered today, and is in news that has yet to be sent."""
    family = Family(rig, THREE, rounds=1)
    rig.phones |= {"Zelda": FAMILY["Dee"][0], "Rosalind": "+13125550142"}
    del rig.phones["Dee"]
    rig.fault = lambda form: None
    rig.text("Zelda", f"{rig.code} Zelda")
    caller = Caller(rig, "Rosalind").join()
    caller.press("0")
    caller.press("66")
    caller.hang_up()
    for word, answer in (("deal", "pizza"), ("again", "xylophone")):
        rig.text("Ana", word)
        rig.text("Zelda", answer)
        rig.text("Ana", "pizza")
        family.until(3, 12, 12) if word == "deal" else family.until(3, 13, 3, 30)
    rig.text("Zelda", "say marmalade")
    return family


def rows(rig, table):
    return rig.runtime.look(lambda c: c.db.scalar(text(f"SELECT count(*) FROM {table}")))


def test_forget_reaches_past_rounds_the_season_talk_waiting_news_and_rings(lived_in):
    rig, secrets = lived_in.rig, ("zelda", "xylophone", "marmalade", "rosalind", "3125550142")
    assert rig.table()["season"]["wins"].keys() >= {"Zelda"}
    assert all(each in everything(rig).lower() for each in secrets)
    assert rows(rig, "ring") == 1
    for name in ("Zelda", "Rosalind"):
        rig.runtime.run(partial(forgetting.forget, phone=rig.phone(name)))
    assert [each for each in secrets if each in everything(rig).lower()] == []
    assert rows(rig, "ring") == 0
    assert "Pizza: Ana" in rig.wait(DAY / 2)[-1].body


def test_erasing_the_room_leaves_nothing_and_sends_nothing(lived_in):
    rig = lived_in.rig
    assert hosts_page(rig, "erase", "POST").status_code == 200
    # The counts that limit a number's texts outlast a room by an hour.
    sweep_after(rig, 1 / 12)
    traces = ("zelda", "xylophone", "marmalade", *rig.phones.values())
    assert [each for each in traces if each in everything(rig).lower()] == []
    assert rig.wait(2 * DAY) == []


def test_the_legal_pages_cover_kept_rooms_rings_the_crowd_and_whatsapp(rig):
    privacy, terms = (rig.client.get(path).text for path in ("/privacy", "/terms"))
    assert all(each in privacy for each in ("90 days", "be rung", "crowd", "WhatsApp"))
    assert all(each in terms for each in ("is kept", "two a day", "crowd", "WhatsApp"))
