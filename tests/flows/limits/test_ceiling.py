"""A budget is a ceiling, whoever spends it and however."""

import threading
from contextlib import closing, suppress

import pytest

from flows.channels.sms import SMS
from flows.limits import budget, ledger
from flows.wording import languages
from flows.wording.gsm import segments
from flows.wording.message import msg
from host.delivery.sender import Sender
from host.runtime.transactions import Runtime
from models.spending import Payer
from tests.flows.crowd.guests import Page, to_the_ballot, watching
from tests.flows.crowd.test_costs import flock, raise_to
from tests.host.delivery.post import THROTTLED, Calls, column, queue
from tests.support.caller import Caller
from tests.support.rig import menu

SEGMENT = 0.0128


def sent(rig):
    return sum(segments(text.body) for text in rig.sent) * SEGMENT


def spent(rig):
    return rig.peek(budget.ledger_of).rooms[rig.code].spent / ledger.MILLION


def spend_up_to(rig, dollars):
    """On incoming texts, to within one of them."""
    texts = {Payer(rig.code): int((dollars - spent(rig)) / 0.0083)}
    rig.runtime.run(lambda it: ledger.charge(it.db, it.policy, it.now, "in", texts))


def play_until_paused(rig):
    while not rig.table()["paused"]:
        rig.text(rig.waiting()[0], "1")
        rig.wait(1 if rig.waiting() else 31)


@pytest.mark.both_databases
def test_a_crowd_and_then_a_table_share_one_days_budget(make_rig):
    rig = make_rig(partyline_daily_budget=3)
    watching(rig, fans=0, target=50, timer=0)
    flock(rig, 20)
    for number in range(80):
        rig.text(f"Fan{number % 20}", "score")
    assert any("crowd is closed" in text.body for text in rig.sent)
    assert not rig.table()["paused"]
    rig.text("Ana", "DEAL")
    play_until_paused(rig)
    assert (rig.table()["pause_reason"], rig.table()["round"] > 3) == ("budget", True)
    assert 2.9 < spent(rig) <= 3.3
    assert "budget" in rig.texts_to("Ana")[-1]


@pytest.mark.parametrize("command", ["score", "LOCK", "SET crowd off"])
def test_turning_180_people_away_stays_within_the_crowds_share(make_rig, command):
    rig = make_rig(partyline_room_budget=0.5)
    rig.open_room()
    rig.join(1)
    rig.text("Ana", command)
    rig.sent.clear()
    flock(rig, 180)
    assert 0 < sent(rig) <= 0.25


def test_those_who_are_turned_away_cannot_pause_the_table(make_rig):
    rig = make_rig(partyline_room_budget=1.5)
    rig.open_room(timer=0)
    rig.join(4)
    rig.text("Ana", "DEAL")
    flock(rig, 180)
    assert to_the_ballot(rig)
    assert (rig.table()["paused"], spent(rig) < 1.5) == (False, True)


def test_retries_through_an_outage_get_no_grace(make_rig):
    rig = make_rig(partyline_room_budget=0.5)
    rig.open_room()
    rig.join(4)
    rig.fault = lambda form: (500, {"code": 20500})
    rig.text("Ana", "DEAL")
    rig.wait(3 * 3600)
    assert 0.45 < spent(rig) <= 0.5
    assert rig.table()["pause_reason"] == "budget"
    rig.fault = lambda form: None
    raise_to(rig, room=5)
    assert sum(bool(menu(text.body)) for text in rig.settle()) == 3


def test_a_turn_finishes_past_the_budget_but_a_refusal_is_not_sent(make_rig):
    rig = make_rig(partyline_room_budget=2)
    watching(rig, fans=0, timer=0, receipts="off")
    rig.text("Ana", "DEAL")
    spend_up_to(rig, 2)
    assert rig.text("Ben", "99") + rig.text("Ben", "deal") == []
    to_the_ballot(rig)
    [notice] = rig.text("Ana", "1")
    assert ("budget" in notice.body, rig.table()["last_winner"] is None) == (True, False)
    assert 2 < spent(rig) <= 2.2


def test_a_nudge_that_cannot_be_paid_for_pauses_the_room_and_costs_no_miss(make_rig):
    rig = make_rig(partyline_room_budget=2)
    watching(rig, fans=0, timer=90, receipts="off")
    rig.text("Ana", "DEAL")
    spend_up_to(rig, 2)
    Calls(rig, **{name: [THROTTLED] for name in rig.waiting()})
    rig.wait(120)
    assert rig.table()["pause_reason"] == "budget"
    assert rig.peek(lambda session: sum(seat.misses for seat in session.room.seats)) == 0


def test_texts_that_were_queued_under_the_budget_do_not_leave_past_it(make_rig):
    rig = make_rig(partyline_room_budget=0.2)
    rig.open_room()
    rig.sending = False
    names = rig.join(12)
    rig.sending = True
    rig.settle()
    assert spent(rig) <= 0.22
    assert rig.table()["pause_reason"] == "budget"
    raise_to(rig, room=5)
    rig.settle()
    welcomes = [sum("STOP to opt out" in text for text in rig.texts_to(name)) for name in names]
    assert welcomes == [1] * 12


def test_a_member_who_goes_from_a_browser_to_texts_is_billed_as_a_texter(rig):
    watching(rig, fans=0)
    page = Page(rig, "Spare")
    page.send("PIN")
    rig.text("Dee", f"MOVE {page.view['me']['pin']}")
    page.send("CROWD")
    to_the_ballot(rig)
    assert [text for _ in range(40) for text in rig.text("Dee", "1")] == []
    assert rig.table()["crowd"]["voted"] == 1
    assert sum(len(rig.text("Dee", "score")) for _ in range(40)) <= 30
    assert raise_to(rig).json["crowd"]["billed"] == 1


def test_calls_end_before_their_minutes_pass_the_ceiling(make_rig):
    rig = make_rig(partyline_room_budget=0.2)
    rig.open_room(timer=0)
    callers = [Caller(rig, name).join() for name in ("Rose", "Sid", "Tess")]
    callers[0].listen(600)
    assert not any(each.on_the_line for each in callers)
    assert rig.table()["pause_reason"] == "budget"
    assert 0.15 < spent(rig) <= 0.22


def test_calls_that_are_still_at_the_door_count_towards_the_day(make_rig):
    rig = make_rig(partyline_daily_budget=0.05)
    callers = [Caller(rig, f"Pocket{number}").dial() for number in range(9)]
    assert sum(each.on_the_line for each in callers) == 5


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_two_processes_cannot_both_spend_the_last_cents(make_rig, monkeypatch):
    rig = make_rig(partyline_daily_budget=1.5 * SEGMENT)
    queue(rig, "Ana", "Ben", room=None)
    monkeypatch.setattr("host.delivery.backlog.Backlog.choose", _a_text_each)
    both_have_read, allows = threading.Barrier(2), ledger.Ledger.allows

    def allows_together(*args):
        with suppress(threading.BrokenBarrierError):
            both_have_read.wait(0.3)
        return allows(*args)

    monkeypatch.setattr(ledger.Ledger, "allows", allows_together)
    other = Runtime(rig.runtime.settings, rig.clock)
    with closing(other.database):
        senders = {"Ana": rig.sender, "Ben": Sender(other, rig.timers)}
        threads = [
            threading.Thread(target=sender.flush, name=rig.phone(name))
            for name, sender in senders.items()
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    assert sorted(column(rig, "status")) == ["dropped", "sent"]


def _a_text_each(backlog, *_):
    return [row for row in backlog.ready if row.address == threading.current_thread().name]


@pytest.mark.parametrize("language", languages.every(), ids=lambda each: each.code)
def test_the_notice_is_the_one_segment_that_is_kept_for_it(language):
    assert SMS.cost(msg("Partyline: paused. {reason}", reason=budget.HALTED), language) == 1
