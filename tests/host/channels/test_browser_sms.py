"""A browser that gets a texter's SMS, at no cost."""

from random import Random

import pytest

from flows.limits import ledger
from flows.wording import gsm
from models import rate_counters, spending
from tests.support.rig import Rig, menu

GAMES = {
    "apples": {"target": 2, "variants": ["big_apples"]},
    "apres": {"days": 1},
    "think_alike": {},
    "punchline": {},
}
ASIDES = (
    "MENU",
    "SCORE",
    "RULES",
    "HAND",
    "qwxz vvv",
    "qwxz www",
    "qwxz xxx",
    "SAY “Olé” 🎉",
    "PIN",
)


class Texter:
    def __init__(self, rig):
        self.rig = rig

    def send(self, body):
        self.rig.text("Zoë", body, NumSegments=str(gsm.segments(body)))

    def received(self):
        return self.rig.texts_to("Zoë")


class Page:
    def __init__(self, rig):
        self.rig, self.http, self.path = rig, rig.app.test_client(), f"/play/{rig.code}/sms"

    def send(self, body):
        assert self.http.post(f"{self.path}/messages", json={"body": body}).status_code == 200
        self.rig.settle()

    def thread(self):
        return self.http.get(f"{self.path}/messages").json["messages"]

    def received(self):
        return [each["body"] for each in self.thread() if each["from"] == "partyline"]


def play(rig, phone, has_a_tv):
    """A whole game with asides, late moves and silences, chosen from what this phone was sent."""
    chance = Random(5)
    for body in (f"{rig.code} Zoë Ñúñez", "Ana", "DEAL"):
        rig.table(watch=has_a_tv)
        if body == "Ana":
            rig.text("Ana", f"{rig.code} Ana")
        else:
            phone.send(body)
    for _ in range(3000):
        table = rig.table(watch=has_a_tv)
        if table["phase"] == "over":
            return
        if "Ana" in rig.waiting():
            rig.text("Ana", move(table, rig.texts_to("Ana"), chance))
            rig.text("Ana", "SAY pick mine")
        if chance.random() < 0.12:
            phone.send(chance.choice(ASIDES))
        elif table["seats"][-2]["away"]:
            phone.send("BACK")
        elif table["seats"][-2]["waiting"] and chance.random() < 0.3:
            phone.send(move(table, phone.received(), chance))
        rig.wait(5)
    raise AssertionError("The game does not end")


def move(table, texts, chance):
    if table.get("step") == "write":
        return chance.choice(("café", "wet socks", "a “big” dog"))
    return str(chance.choice(list(next(filter(None, map(menu, reversed(texts))), [1, 2]))))


@pytest.mark.parametrize("has_a_tv", [False, True])
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_it_gets_a_real_texters_very_texts_and_counts_their_cost(
    twilio, tmp_path, game, language, has_a_tv
):
    phones = []
    for kind in (Texter, Page):
        rig = Rig(f"sqlite:///{tmp_path}/{kind.__name__}.db", twilio, partyline_pace=1)
        rig.phone("Ana")
        rig.open_room(game=game, language=language, bots=2, timer=30, **GAMES[game])
        phones.append(kind(rig))
        play(rig, phones[-1], has_a_tv)
        totals = rig.runtime.look(lambda c, rig=rig: spending.totals(c.db, rig.code)).values()
        phones[-1].billed = [sum(column) for column in zip(*totals, strict=True)]
        phones[-1].shown = phones[-1].thread() if kind is Page else []
        phones[-1].got = phones[-1].received()
        rig.close()
    texter, page = phones
    assert page.got == texter.got
    assert len(page.got) > 5
    # Ana is billed alike in both.
    segments, millionths = (a - b for a, b in zip(texter.billed, page.billed, strict=True))
    assert sum(each["segments"] for each in page.shown) == segments
    assert sum(each["cents"] for each in page.shown) == pytest.approx(millionths / 10_000)


def test_it_plays_on_a_spent_budget_and_is_never_sent_or_charged(make_rig):
    rig = make_rig(partyline_daily_budget=0.001, partyline_send_rate=0.001)
    rig.open_room(bots=2)
    page = Page(rig)
    for body in ("Ana", "JUDGE Dotty", "DEAL"):
        page.send(body)
    assert len(menu(page.received()[-1])) == 7
    assert (rig.sent, rig.table()["paused"]) == ([], False)
    assert rig.runtime.look(lambda c: spending.totals(c.db, ledger.day(rig.now))) == {}
    # It has not taken the one place that this rate leaves for a texter.
    rig.settings["partyline_daily_budget"] = 5
    rig.restart()
    rig.text("Ben", f"{rig.open_room()} Ben")
    assert rig.seat("Ben")


def test_it_does_not_use_up_the_replies_that_strangers_share(rig):
    rig.open_room()
    rig.join(1)
    rig.text("Ana", "LOCK")
    page = Page(rig)
    page.send("Ben")
    assert "locked" in page.received()[0]
    rig.text("Cy", f"{rig.code} Cy")
    assert rig.runtime.look(lambda c: rate_counters.count(c.db, "strangers ", c.now)) == 1


def test_its_seat_is_not_the_one_of_the_page_of_cards(rig):
    rig.open_room()
    page = Page(rig)
    page.send("Ana")
    assert page.http.get(f"/play/{rig.code}/messages").json["name"] is None
    assert Page(rig).thread() == []
    assert "as-cards" not in page.http.get(page.path).text
