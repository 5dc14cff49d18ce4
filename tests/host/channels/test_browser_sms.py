"""`/play/<CODE>/sms`, "Try it by text": exactly a texter's SMS, at no cost."""

import pytest

from flows.limits import ledger
from flows.wording.gsm import segments
from models import spending
from tests.host.channels.test_browser_call import NO_TWILIO
from tests.host.guards.visitors import WIFI, visitor
from tests.support.rig import menu

GAMES = ["apples", "apres", "think_alike", "punchline"]


class Page:
    """The page, without the browser."""

    def __init__(self, rig):
        self.rig, self.http, self.path = rig, visitor(rig, WIFI), f"/play/{rig.code}/sms/messages"
        self._read = []

    def send(self, body):
        response = self.http.post(self.path, json={"body": body})
        assert response.status_code == 200, response.text
        self.rig.settle()

    @property
    def messages(self):
        after = self._read[-1]["id"] if self._read else 0
        self._read += self.http.get(f"{self.path}?after={after}").json["messages"]
        return self._read

    @property
    def received(self):
        return [each["body"] for each in self.messages if each["from"] == "partyline"]


class Texter:
    def __init__(self, rig):
        self.rig = rig

    def send(self, body):
        self.rig.text("Zoe", body)

    @property
    def received(self):
        return self.rig.texts_to("Zoe")


def spent(rig):
    return rig.runtime.look(lambda context: spending.totals(context.db, ledger.day(rig.now)))


def play_a_game(rig, phone, *, is_watched=False):
    for body in (f"{rig.code} Zoë", "MENU", "what?", "RULES", "DEAL", "99", "/SCORE"):
        # The sender draws on the same random numbers as the deal.
        rig.rng.seed(1)
        phone.send(body)
    for turn in range(400):
        table = rig.table(watch=is_watched)
        if table["phase"] == "over":
            return
        if "Zoë" not in rig.waiting():
            rig.wait(5)
        elif table["step"] == "write":
            phone.send("wet socks")
        else:
            # A ballot may be on the TV alone, and one of its answers is her own.
            phone.send(str(min(menu(phone.received[-1]), default=turn % 3 + 1)))
    raise AssertionError("The game did not end")


@pytest.mark.parametrize(("language", "is_watched"), [("en", True), ("es", False)])
@pytest.mark.parametrize("game", GAMES)
def test_it_gets_and_counts_the_very_texts_of_a_real_texter(make_rig, game, language, is_watched):
    phones, bills = [], []
    for kind in (Texter, Page):
        rig = make_rig()
        rig.open_room(game=game, language=language, bots=3, timer=0)
        phones.append(kind(rig))
        play_a_game(rig, phones[-1], is_watched=is_watched)
        bills.append(sum(total.cost for total in spent(rig).values()) * 100 / ledger.MILLION)
    texter, page = phones
    assert page.received == texter.received
    messages = page.messages
    assert [each["segments"] for each in messages] == [segments(each["body"]) for each in messages]
    assert sum(each["cents"] for each in messages) == pytest.approx(bills[0])
    # The two share a database, so the page has added nothing to the day's bill.
    assert (page.rig.sent, bills[1]) == ([], bills[0])


@pytest.mark.parametrize("settings", [{}, NO_TWILIO], ids=["twilio", "no twilio"])
def test_it_needs_no_account_and_no_budget(make_rig, settings):
    rig = make_rig(**settings, partyline_daily_budget=0.001)
    rig.open_room(bots=3, timer=0, target=2)
    play_a_game(rig, Page(rig))
    assert (rig.sent, spent(rig)) == ([], {})


def test_its_seat_is_not_that_of_the_same_browsers_cards(rig):
    rig.open_room()
    page = Page(rig)
    page.send("Zoe")
    assert page.http.get(f"/play/{rig.code}/seat").json["me"] is None
    assert Page(rig).messages == []


def test_it_cannot_take_a_browsers_place_with_a_pin(rig):
    rig.open_room()
    rig.client.post(f"/play/{rig.code}/messages", json={"body": "xX_Bob_Xx"})
    rig.client.post(f"/play/{rig.code}/messages", json={"body": "PIN"})
    page = Page(rig)
    page.send(f"{rig.code} Zoe")
    page.send(f"MOVE {rig.peek(lambda session: session.room.seats[0].pin)}")
    assert [seat["name"] for seat in rig.table()["seats"]] == ["xX_Bob_Xx", "Zoe"]
