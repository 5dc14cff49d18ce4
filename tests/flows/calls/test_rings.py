"""Ringing a caller on their turn, in a slow room."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest
from requests import ReadTimeout
from sqlalchemy import text

from flows import forgetting
from flows.limits import ledger
from flows.rooms import alerts, zones
from flows.rooms.lifetime import DAY
from host.channels.ringer import Ringer
from models import erasure, spending
from tests.flows.calls.party import ask_of, texters_answer
from tests.flows.test_retention import everything
from tests.host.commands.test_restore import restore, run  # noqa: F401
from tests.support.caller import Caller, Switchboard, pass_time
from tests.support.live import Live, eventually
from tests.support.rig import LINE, PUBLIC_URL
from tests.support.stand_in import StandIn

ROSE, NEW_YORK = "+12125550142", ZoneInfo("America/New_York")
HOUR = 3600
OFFER = "To be rung when it's your turn"
on_both = pytest.mark.both_databases


class Family:
    """Rose has asked to be rung and hung up. Ana hosts and judges first."""

    def __init__(self, rig, number=ROSE, hour=10, **fields):
        rig.now = datetime(2027, 3, 10, hour, tzinfo=NEW_YORK).timestamp()
        self.rig, self.board = rig, Switchboard(rig)
        rig.phones["Rose"] = number
        self.rose = Caller(rig, "Rose")
        self.open_a_room(**fields)

    def open_a_room(self, **fields):
        self.rig.open_room(**{"timer": DAY} | fields)
        self.rig.join(2)
        self.rose.join().press("0")
        self.was_offered = OFFER in self.rose.menu.values()
        self.rose.press("66")
        self.rose.hang_up()

    def deal(self):
        self.rig.text("Ana", "deal")
        return self

    def ring(self, within=HOUR):
        return self.board.wait_for_a_ring(within, step=min(within / 12, HOUR))

    def confirm(self):
        """She answers the first ring, and hangs up without playing."""
        self.rose.answer(self.ring()).press("1")
        self.rose.hang_up()
        return self

    def play(self, ring):
        self.rose.answer(ring).press("1")
        self.rose.press(f"{min(self.rose.listen_for_menu())}#")
        self.rose.hang_up()

    def is_left_alone(self):
        """For two days, in which the game waits for her."""
        return self.ring(2 * DAY) is None

    def spent(self, scope=None):
        totals = self.rig.runtime.look(lambda c: spending.totals(c.db, scope or self.rig.code))
        return totals.get("ring", (0, 0))


@pytest.fixture
def family(rig):
    return Family(rig)


def test_a_caller_hears_of_it_asks_by_a_key_and_is_rung_only_on_her_turn(family):
    rig, rose = family.rig, family.rose
    assert f"{OFFER}, press zero and then 66." in rose.heard()
    assert "you must answer and press 1" in rose.heard()
    assert family.ring(3 * HOUR) is None
    ring = family.deal().ring()
    assert (ring["To"], ring["From"], ring["Timeout"]) == (ROSE, LINE, "40")
    assert ring.keys() == {"To", "From", "Url", "StatusCallback", "Timeout", "at"}
    assert ring["Url"].startswith(f"{PUBLIC_URL}/voice/ring?ring=")
    family.play(ring)
    assert rig.waiting() == ["Ben"]
    assert family.ring(6 * HOUR) is None


def test_a_quick_room_does_not_offer_it(rig):
    family = Family(rig, timer=60)
    assert not family.was_offered
    assert "rung" not in family.rose.heard()
    assert family.deal().ring() is None


def test_the_first_ring_says_nothing_but_its_question(family):
    words = family.rose.answer(family.deal().ring()).words
    assert words == (
        "Hello, this is Partyline, the party game. Someone asked me to ring this number on their "
        "turn. If that was you, press 1. To stop these calls for good, press 9."
    )


@pytest.mark.parametrize("how", ["silence", "hang up", "other keys", "no-answer", "busy", "lost"])
def test_with_no_key_on_the_first_ring_there_is_never_another(family, how):
    ring, rose = family.deal().ring(), family.rose
    if how == "silence":
        assert "won't ring this number again" in rose.answer(ring).listen(90)
    elif how == "hang up":
        rose.answer(ring).hang_up()
    elif how == "other keys":
        rose.answer(ring).press("2*")
    elif how != "lost":
        family.board.ring_out(ring, how)
    assert not rose.on_the_line
    assert family.is_left_alone()
    # Whoever forged her number asks again, even after it has been erased.
    family.rig.runtime.run(partial(forgetting.forget, phone=ROSE))
    family.rig.runtime.run(lambda context: erasure.room(context.db, family.rig.code))
    family.open_a_room()
    assert not family.was_offered
    assert family.deal().is_left_alone()


@pytest.mark.parametrize("is_first", [True, False])
def test_every_ring_offers_a_key_that_stops_them_for_good(family, is_first):
    family.deal() if is_first else family.deal().confirm()
    assert "for good, press 9" in family.rose.answer(family.ring(5 * HOUR)).words
    assert "won't ring this number again" in family.rose.press("9")
    family.rose.come_back().press("0")
    assert 66 not in family.rose.menu
    family.rose.press("66")
    family.rose.hang_up()
    assert family.is_left_alone()


def test_the_menu_turns_rings_off_and_on_again(family):
    rose = family.rose
    rose.come_back().press("0")
    assert "won't ring you" in rose.choose("To stop being rung")
    rose.hang_up()
    assert family.deal().ring(5 * HOUR) is None
    rose.come_back().press("0")
    rose.choose(OFFER)
    rose.hang_up()
    assert family.ring()


def test_an_answering_machine_hears_no_cards_and_costs_a_minute(family):
    rig, rose = family.rig, family.deal().confirm().rose
    cards = [str(each.label.text) for each in ask_of(rig, "Rose").options]
    mark, (minutes, _) = len(rose.log), family.spent()
    rose.answer(family.ring(5 * HOUR)).listen(120)
    assert "It's your turn, Rose" in rose.heard(mark)
    assert "call this number back" in rose.heard(mark)
    assert len(cards) == 7
    assert not [card for card in cards if card in rose.heard(mark)]
    assert (rose.on_the_line, family.spent().units) == (False, minutes + 1)
    # She has pressed a key before, so her next turn is rung as usual.
    rose.come_back()
    rose.press(min(rose.listen_for_menu()))
    rose.hang_up()
    while "Rose" not in rig.waiting():
        texters_answer(rig, ("Ana", "Ben"))
        pass_time(rig, HOUR)
    assert family.ring(DAY)


def test_twice_a_day_at_most_from_9_to_8_through_a_change_of_clocks(rig):
    family = Family(rig, hour=19, target=30, time_zone="America/New_York").deal()
    rig.wait(50 * 60)
    end = rig.now + 6 * DAY
    while rig.now < end:
        texters_answer(rig, ("Ana", "Ben"))
        if ring := family.board.wait_for_a_ring(0):
            family.play(ring)
        rig.wait(20 * 60)
    stamps = [ring["at"] for ring in family.board.placed]
    times = [datetime.fromtimestamp(at, NEW_YORK) for at in stamps]
    assert len({each.utcoffset() for each in times}) == 2
    assert all(9 <= each.hour < 20 for each in times)
    assert max(Counter(each.date() for each in times).values()) == 2
    assert len(times) >= 10
    assert all(third - first >= DAY for first, third in zip(stamps, stamps[2:], strict=False))


@pytest.mark.parametrize(
    ("zone", "number", "hour"),
    [("", ROSE, 9), ("", "+12135550142", 12), ("Europe/London", ROSE, 9)],
)
def test_the_morning_is_her_own_whatever_the_room_says(rig, zone, number, hour):
    family = Family(rig, number, hour=4, time_zone=zone).deal()
    rung_at = datetime.fromtimestamp(family.board.wait_for_a_ring(DAY, step=600)["at"], NEW_YORK)
    assert (rung_at.hour, rung_at.minute < 10) == (hour, True)


def test_a_ring_that_an_outage_has_made_late_waits_for_the_morning(family):
    family.deal().rig.now += 10.5 * HOUR
    family.rig.restart()
    assert family.board.look() == []
    assert datetime.fromtimestamp(family.ring(DAY)["at"], NEW_YORK).hour == 9


def test_the_limit_is_for_a_number_and_not_for_each_room(family):
    family.deal().confirm()
    family.board.ring_out(family.ring(5 * HOUR))
    family.rig.phones |= {"Ana": "+15555550151", "Ben": "+15555550152"}
    family.open_a_room()
    assert family.was_offered
    assert family.deal().ring(DAY)["at"] >= family.board.placed[0]["at"] + DAY


@pytest.mark.parametrize(
    ("number", "is_rung"),
    [
        ("+442079460142", True),
        ("+447400123456", True),
        ("+19005550142", False),
        ("+18005550142", False),
        ("+15005550142", False),
        ("+15555550142", False),
        ("+449098790142", False),
        ("+447012345678", False),
        ("+447640123456", False),
        ("anonymous", False),
    ],
)
def test_only_a_landline_or_a_mobile_is_rung(make_rig, number, is_rung):
    family = Family(make_rig(partyline_countries="US,GB"), number)
    assert (family.was_offered, bool(family.deal().ring())) == (is_rung, is_rung)


def test_a_country_that_is_no_longer_served_is_not_rung(make_rig):
    family = Family(make_rig(partyline_countries="US,GB"), "+442079460142").deal()
    family.rig.settings["partyline_countries"] = "US"
    family.rig.restart()
    assert family.was_offered
    assert family.is_left_alone()


def test_a_pin_from_another_phone_cannot_ask_for_the_seats_number(rig):
    rig.open_room(timer=DAY)
    rose = Caller(rig, "Rose", ROSE).join()
    rose.press("0")
    rose.press("6#")
    rose.hang_up()
    other = Caller(rig, "Rose", "+12125550143").dial()
    other.press(f"{rig.opened['dial_code']}2{rig.peek(lambda s: s.room.seats[0].pin)}")
    assert "back in your seat" in other.heard()
    other.press("0")
    assert 66 not in other.menu


def test_its_minutes_count_against_both_budgets_and_one_unanswered_is_free(family):
    rig, rose = family.rig, family.rose
    rose.answer(family.deal().ring()).press("1")
    rose.listen(100)
    rose.hang_up()
    assert family.spent() == family.spent(ledger.day(rig.now)) == (2, 28_000)
    ring = family.ring(5 * HOUR)
    assert family.spent().units == 3
    for _ in range(2):
        family.board.ring_out(ring)
        assert family.spent() == family.spent(ledger.day(rig.now)) == (2, 28_000)


@pytest.mark.parametrize("setting", ["partyline_room_budget", "partyline_daily_budget"])
def test_none_is_placed_past_a_budget(make_rig, setting):
    family = Family(make_rig(partyline_price_ring=1, **{setting: 1.05})).deal()
    assert family.ring(2 * HOUR) is None
    assert not family.rig.table()["paused"]
    family.rig.settings[setting] = 2
    family.rig.restart()
    assert family.ring()


@pytest.mark.parametrize("why", ["opted out", "forgotten", "removed", "left", "paused"])
def test_she_is_not_rung_once(family, why):
    rig = family.deal().confirm().rig
    rig.text("Cy", f"{rig.code} Cy")
    if why == "opted out":
        rig.text("Rose", "STOP")
    elif why == "forgotten":
        rig.runtime.run(partial(forgetting.forget, phone=ROSE))
        assert ROSE not in everything(rig)
    elif why == "removed":
        rig.text("Ana", "KICK Rose")
    elif why == "left":
        family.rose.come_back().press("0")
        family.rose.press("7#")
    else:
        rig.text("Ana", "PAUSE")
    assert family.is_left_alone()


def test_a_guest_who_is_removed_as_it_rings_gets_no_seat(family):
    ring = family.deal().ring()
    family.rig.text("Ana", "KICK Rose")
    assert "no longer have a seat" in family.rose.answer(ring).press("1")


def test_she_is_not_rung_while_she_is_on_the_line(family):
    family.rose.come_back()
    family.deal()
    for _ in range(8):
        family.rose.listen(50)
        family.rose.press("*")
        assert family.board.look() == []


@on_both
def test_neither_a_restart_nor_other_processes_ring_twice(family):
    rig = family.deal().confirm().rig
    rig.wait(4 * HOUR)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(Ringer.work, [Ringer(rig.runtime) for _ in range(4)]))
    assert len(family.board.placed) == 2
    rig.restart()
    assert family.ring(5 * HOUR) is None


@pytest.mark.parametrize("fault", [ReadTimeout(), SystemExit()])
def test_a_ring_that_may_have_been_placed_is_not_placed_again(family, fault):
    tries = []

    def fail(form):
        tries.append(form)
        raise fault

    family.board.fault = fail
    family.deal().rig.wait(HOUR)
    try:
        family.board.look()
    except SystemExit:
        family.rig.restart()
    assert family.ring(3 * HOUR) is None
    assert (len(tries), family.spent().units) == (1, 1)
    assert "back in your seat" in family.rose.answer(tries[0]).press("1")


def test_a_ring_that_twilio_refuses_is_free_and_is_no_refusal_of_hers(family, caplog):
    family.board.fault = lambda form: (400, {"code": 21216, "message": f"Cannot call {ROSE}"})
    assert family.deal().ring(2 * HOUR) is None
    assert family.spent() == (0, 0)
    assert "21216" in family.rig.peek(alerts.for_host)[-1]
    assert "21216" in caplog.text
    assert ROSE not in caplog.text
    family.board.fault = lambda form: None
    assert "Someone asked" in family.rose.answer(family.ring()).words


def test_a_repeated_webhook_gets_the_same_greeting(family):
    rose = family.rose.answer(family.deal().ring())
    assert family.rig.webhook(*rose.request).text == rose.twiml
    assert family.rig.client.post(rose.request[0], data=rose.request[1]).status_code == 403


@on_both
@pytest.mark.parametrize("how", ["no key", "the stop key", "the menu", "rung twice"])
def test_a_restore_keeps_a_refusal_and_the_days_count(family, run, tmp_path, how):  # noqa: F811
    rig, rose = family.deal().rig, family.rose
    if how != "no key":
        family.confirm()
    assert run("backup", tmp_path / "backup").exit_code == 0
    if how == "the menu":
        rose.come_back().press("0")
        rose.choose("To stop being rung")
        rose.hang_up()
    elif how == "the stop key":
        rose.answer(family.ring(5 * HOUR)).press("9")
    else:
        family.board.ring_out(family.ring(5 * HOUR))
    restore(rig, run, tmp_path / "backup")
    assert rig.waiting() == ["Ben", "Rose"]
    assert family.ring(12 * HOUR if how == "rung twice" else 2 * DAY) is None


@pytest.mark.server
def test_the_real_server_rings_through_the_stand_in(make_rig, twilio, database_url, tmp_path):
    """It reads the real clock, so Rose lives wherever it is now about midday."""
    numbers = {0: "+442079460142", 5: "+911123456789", 9: "+81312345678", 13: "+6493456789"}
    numbers |= {16: "+12135550142", 19: ROSE}
    hour = time.gmtime().tm_hour
    number = next(each for ahead, each in numbers.items() if 10 <= (hour + ahead) % 24 <= 17)
    countries = {"partyline_countries": "US,GB,IN,JP,NZ"}
    rig = make_rig(**countries)
    rig.now = time.time() - HOUR
    rig.open_room(timer=DAY, bots=3)
    rose = Caller(rig, "Rose", number).join()
    rose.press("066")
    rose.listen_for("press 1 to start")
    rose.press("1")
    rose.listen_for_menu()
    rose.hang_up()
    rig.close()
    twilio.stop()
    with StandIn() as stand_in:
        settings = stand_in.settings | countries | {"database_url": database_url}
        with Live(tmp_path, **settings) as server:
            stand_in.servers = [server.port]
            (ring,) = eventually(lambda: stand_in.rings)
            stand_in.pick_up(ring, "1")
    rig.restart()
    with rig.runtime.database.reading() as db:
        assert db.execute(text("SELECT number, is_confirmed FROM ring")).all() == [(number, True)]


@pytest.mark.parametrize("number", ["+79123456789", "+16847331234", "+61412345678"])
def test_a_ring_suits_even_the_farthest_zone_that_a_number_may_be_in(make_rig, number):
    family = Family(make_rig(partyline_countries="US,RU,AS,AU"), number)
    ring = family.deal().board.wait_for_a_ring(DAY, step=1800)
    clocks = (datetime.fromtimestamp(ring["at"], ZoneInfo(each)) for each in zones.of_phone(number))
    assert {clock.hour for clock in clocks} <= set(range(9, 20))
