"""`/call`: the real call flow, for a cookie and at no cost."""

import itertools
import re

import pytest

from flows.limits import ledger
from flows.rooms.lifetime import DAY
from models import spending
from tests.flows.test_retention import everything
from tests.host.guards.visitors import ELSEWHERE, WIFI, visitor, wrong_codes
from tests.support.caller import Caller
from tests.support.rig import WITH_TWILIO

NO_TWILIO = {name: "" for name in WITH_TWILIO if name.startswith("twilio_")}
_ids = itertools.count()


class Page:
    """The page, without the browser."""

    def __init__(self, rig, network=WIFI):
        self.rig, self.http, self.heard = rig, visitor(rig, network), ""

    def post(self, path, **fields):
        return self.http.post(f"/call/{path}", json={"call": self.call} | fields)

    def dial(self):
        self.call = str(next(_ids))
        self._take(self.post("start"))
        return self

    def join(self, name):
        self.dial().answer(keys=self.rig.opened["dial_code"])
        self.answer(words=name)
        return self

    def answer(self, **fields):
        return self._take(self.post("next", turn=self.prompt["turn"], **fields))

    def _take(self, response):
        assert response.status_code == 200, response.text
        self.prompt = response.json
        self.words = " ".join(line["text"] for line in self.prompt["lines"])
        self.heard += f" {self.words}"
        self.rig.settle()
        return self.words


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", ["apples", "apres", "think_alike", "punchline"])
def test_a_whole_game_with_no_settings_and_no_bill(make_rig, game, language):
    rig = make_rig(**NO_TWILIO, partyline_daily_budget=0.001)
    rig.open_room(game=game, language=language, bots=3, timer=0)
    page = Page(rig).join("Rose")
    page.answer()
    page.answer(keys="1")
    for _ in range(1500):
        if rig.table()["phase"] == "over":
            break
        keys = re.findall(r", (?:press|marca) (\d+)\.", page.words)
        if page.prompt["listen"]:
            page.answer(words="wet socks")
        elif keys and rig.seat("Rose")["waiting"]:
            page.answer(keys=f"{keys[0]}#")
        else:
            rig.wait(page.prompt["wait"])
            page.answer()
    page.answer()
    assert {"en": "Game over", "es": "Se acabó"}[language] in page.heard
    page.post("end")
    assert rig.runtime.look(lambda c: spending.totals(c.db, ledger.day(rig.now))) == {}


def test_it_hears_what_a_real_caller_hears(rig):
    rig.open_room(bots=2)
    page = Page(rig).join("Rose")
    page.answer()
    rig.open_room(bots=2)
    rose = Caller(rig, "Rose").join()
    rose.listen_for("press 1 to start")
    assert page.heard.split() == rose.heard().split()


def test_its_seat_belongs_to_its_cookie(rig):
    rig.open_room()
    page = Page(rig).join("Rose")
    stranger = Page(rig)
    stranger.call, stranger.prompt = page.call, page.prompt
    assert "lost its place" in stranger.answer(keys="0")
    stranger.post("end")
    assert not rig.seat("Rose")["away"]
    # A reload does not wait for the old call to lapse.
    assert "If this is Rose, press 1" in page.dial().words
    assert "back in your seat, Rose" in page.answer(keys="1")
    assert "back in your seat, Rose" in page.dial().answer(room=rig.code.lower())
    assert "six-digit code" in page.dial().answer(keys="2")
    assert [seat["name"] for seat in rig.table()["seats"]] == ["Rose"]
    assert page.http.get_cookie("partyline_phone", path="/call").value not in everything(rig)


@pytest.mark.parametrize("number", ["+12125550142", "anonymous"])
def test_no_pin_or_caller_id_leads_to_a_real_callers_seat(rig, number):
    rig.open_room(timer=DAY)
    rose = Caller(rig, "Rose", number).join()
    rose.press("0")
    rose.press("6#")
    rose.hang_up()
    before = rig.peek(lambda session: session.room.seats[0])
    page = Page(rig)
    page.call = "1"
    page._take(page.post("start", From=number, phone=number, CallSid=rose.sid))
    assert "You're in" in page.answer(keys=rig.opened["dial_code"])
    for keys in ("2", before.pin, "0", "6", "0", "66"):
        page.answer(keys=keys)
    page.dial().answer(keys=rig.opened["dial_code"])
    assert rig.peek(lambda session: session.room.seats[0]) == before
    assert not re.search("PIN|rung", page.heard)
    assert rig.peek(lambda session: session.room.seats[1].pin) == ""


def test_a_guest_who_was_removed_cannot_call_back_in(rig):
    rig.open_room()
    rig.join(1)
    page = Page(rig).join("Rose")
    rig.text("Ana", "KICK Rose")
    assert "removed you" in page.answer()
    assert "removed you" in page.dial().answer(room=rig.code)


def test_new_cookies_do_not_buy_more_guesses_at_a_code(rig):
    rig.open_room()
    for place, code in enumerate(wrong_codes(rig, 30)):
        page = Page(rig).dial()
        assert "no game has the code" in page.answer(keys=f"{place:06}")
        assert page.post("next", room=code).status_code == 404
    for guess in ({"keys": f"{rig.opened['dial_code']}#"}, {"room": rig.code}):
        assert Page(rig).dial().post("next", turn=1, **guess).status_code == 429
    assert rig.table()["seats"] == []
    assert "Hello, Rose" in Page(rig, ELSEWHERE).join("Rose").heard


def test_it_has_a_browser_phones_limits(rig):
    rig.open_room()
    page = Page(rig).join("Rose")
    answers = [page.post("next", keys="*").status_code for _ in range(300)]
    assert (answers.count(200), answers[-1]) == (297, 429)
    for _ in range(199):
        Page(rig).dial()
    assert visitor(rig, WIFI).post("/call/start", json={"call": "1"}).status_code == 429
    elsewhere = {"Sec-Fetch-Site": "cross-site"}
    assert rig.client.post("/call/start", json={"call": "1"}, headers=elsewhere).status_code == 403


@pytest.mark.parametrize(
    "fields", [{"call": "A B"}, {"keys": "1" * 8}, {"keys": 1}, {"words": "x" * 201}, {"turn": -1}]
)
def test_bad_input_names_its_field(rig, fields):
    response = Page(rig).dial().post("next", **fields)
    assert (response.status_code, [response.json["field"]]) == (400, [*fields])
