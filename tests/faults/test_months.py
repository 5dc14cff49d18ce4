"""A family's daily room through faults. `months.py` plays many."""

import pytest

from flows.calls import ring_hours, rings
from flows.conversation import opting_out
from flows.play import days, mornings
from flows.rooms import daytime, mail
from flows.rooms.prompt import Prompting
from tests.faults import months
from tests.faults.days import DAY, HOUR
from tests.faults.months import Months

pytestmark = pytest.mark.simulation


@pytest.mark.both_databases
def test_no_one_is_disturbed_and_no_day_is_lost_or_played_twice(database_url, twilio):
    played = Months(database_url, twilio, seed=3, days=27).run()
    assert played.faults == []
    for upset in ("outages of Twilio", "outages of the server", "servers killed"):
        assert played.counts[upset] == 1
    for name in ("days played", "rings", "answers checked", "WhatsApp messages out"):
        assert played.counts[name] > 20


def _keep_the_news(seat, take=mail.take_news):
    news = list(seat.news)
    told, seat.news = take(seat), news
    return told


def _start_with_old_news(session, closed_at, _):
    for seat in session.room.guests:
        seat.news_from = closed_at


_PLANTED = {
    "texted at night": [(daytime, "_MORNING", daytime.time(5))],
    "rung at night": [(ring_hours, "_FIRST_HOUR", 3)],
    "texted after opting out": [(opting_out, "opt_out", lambda *_, **__: None)],
    "rung after opting out": [
        (rings, "refuse", lambda *_: None),
        (rings.rings, "drop_in_every_room", lambda *_: None),
    ],
    "a day was lost": [(days, "_next_close", lambda session: session.context.now + 2 * DAY)],
    "two days were played": [(days, "_next_close", lambda s: s.context.now + 12 * HOUR)],
    "with a receipt was lost": [(Prompting, "keep", lambda *_: None)],
    "never told": [(mornings, "collect", lambda *_: None)],
    "told twice": [
        (mail, "take_news", _keep_the_news),
        (mornings, "start_afresh", _start_with_old_news),
    ],
}


@pytest.mark.parametrize("fault", _PLANTED)
def test_a_planted_fault_is_caught(database_url, twilio, monkeypatch, fault):
    for change in _PLANTED[fault]:
        monkeypatch.setattr(*change)
    played = Months(database_url, twilio, seed=3, days=9).run()
    assert any(fault in each for each in played.faults)


def test_a_day_that_closes_in_an_outage_is_caught(database_url, twilio, monkeypatch):
    monkeypatch.setattr(days, "put_off_after_an_outage", lambda *_: False)
    monkeypatch.setattr(months, "_OUTAGE_HOURS", (44, 44))
    assert "a day was lost to an outage" in Months(database_url, twilio, 3, days=9).run().faults
