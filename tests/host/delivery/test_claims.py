"""Claiming: what it stores, what it costs, and that only one process gets each text."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from host.delivery.backlog import Backlog
from host.delivery.sender import Sender
from models import contacts
from models.outbox import outcomes, sending
from tests.host.delivery.post import THROTTLED, Calls, charged, column, queue, report, seat_four
from tests.support.live import eventually
from tests.support.rig import LINE, NAMES
from tests.support.statements import recorded


@pytest.mark.both_databases
def test_a_prompt_is_open_before_twilio_is_called(rig):
    seat_four(rig)
    opened = []

    def look(form):
        with rig.runtime.database.reading() as db:
            query = text("SELECT opened FROM contact WHERE address = :to")
            opened.append(db.scalar(query, {"to": form["To"]}))

    rig.fault = look
    rig.text("Ana", "deal")
    assert opened == column(rig, "ask_key")[-3:]


@pytest.mark.both_databases
def test_senders_at_once_send_each_text_once_and_in_order(rig):
    for n in range(10):
        queue(rig, *NAMES[:8], body=f"Text {n}")
    senders = [Sender(rig.runtime, rig.timers) for _ in range(3)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(Sender.flush, senders))
    rig.settle()
    for name in NAMES[:8]:
        assert rig.texts_to(name) == [f"Text {n}" for n in range(10)]
    assert charged(rig) == 80


@pytest.mark.both_databases
def test_a_stalled_call_holds_up_no_other_phone(rig):
    answer = threading.Event()

    def stall(form):
        if form["To"] == rig.phone("Ana"):
            answer.wait(30)

    rig.fault = stall
    queue(rig, "Ana", "Ana", "Ben", "Ben", "Cy")
    rig.sender.start()
    try:
        eventually(lambda: len(rig.sent) == 3)
        assert rig.texts_to("Ana") == []
        answer.set()
        eventually(lambda: column(rig, "status") == ["sent"] * 5)
    finally:
        answer.set()
        rig.sender.stop(5)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_claim_passes_over_a_guest_whose_own_text_is_being_handled(rig):
    queue(rig, "Ana", "Ben")
    try:
        with rig.runtime.database.writing() as db:
            contacts.hear(db, rig.phone("Ana"), rig.now)
            rig.sender.start()
            eventually(lambda: rig.texts_to("Ben"))
            assert rig.texts_to("Ana") == []
        eventually(lambda: rig.texts_to("Ana"))
    finally:
        rig.sender.stop(5)


def test_an_outcome_is_kept_while_the_database_is_away(rig, monkeypatch):
    def away(*_):
        raise OperationalError("", None, Exception("away"))

    queue(rig, "Ana")
    with monkeypatch.context() as patch:
        patch.setattr(outcomes, "advance", away)
        with pytest.raises(OperationalError):
            rig.settle()
    rig.now += 60
    assert rig.settle() == []
    assert column(rig, "status") == ["sent"]


def test_texts_share_their_transactions_and_an_idle_sender_writes_nothing(rig):
    queue(rig, *NAMES)
    seen = recorded(rig)
    rig.sender.flush()
    assert len(rig.sent) == len(NAMES)
    assert Counter(sql for sql, *_ in seen)["BEGIN IMMEDIATE"] == 2
    assert len(seen) <= 11
    seen.clear()
    rig.sender.flush()
    assert [sql.split()[0] for sql, *_ in seen] == ["SELECT"]


def test_no_statement_reads_through_the_outbox_s_history(rig):
    seat_four(rig)
    seen = recorded(rig)
    first, second, _ = rig.text("Ana", "deal")
    report(rig, first.form, "undelivered", 30003)
    report(rig, second.form, "delivered")
    rig.wait(10)
    with rig.runtime.database.reading() as db:
        plans = {
            step.detail
            for sql, values, many in list(seen)
            if "outbox" in sql
            for step in db.exec_driver_sql(
                f"EXPLAIN QUERY PLAN {sql}", values[0] if many else values
            )
        }
    assert any("ix_outbox_open" in plan for plan in plans)
    assert [plan for plan in plans if plan.startswith(("SCAN outbox", "SCAN contact"))] == []


@pytest.mark.both_databases
def test_a_long_outbox_is_read_only_at_its_front_and_all_of_it_leaves(make_rig, monkeypatch):
    rig, sizes, read = make_rig(partyline_send_rate=50), [], Backlog.read
    seat_four(rig)

    def counting(backlog, reading, *rest):
        sizes.append(len(reading.rows))
        read(backlog, reading, *rest)

    monkeypatch.setattr(Backlog, "read", counting)
    before = len(rig.sent)
    queue(rig, *(f"Guest {n}" for n in range(300)))
    queue(rig, "Ben", room=rig.code, body="Earlier")
    queue(rig, "Zed", line="+15555550199")
    rig.text("Ana", "DEAL")
    rig.wait(0.5)
    assert (rig.texts_to("Ben")[-2], len(rig.menu_of("Ben"))) == ("Earlier", 7)
    assert rig.texts_to("Zed") == ["Hello"]
    assert max(sizes) < 50
    rig.wait(10)
    assert len(rig.sent) - before == 305


def test_phones_that_are_being_retried_do_not_fill_the_front_of_a_long_outbox(rig):
    stuck = [f"Stuck {n}" for n in range(110)]
    Calls(rig, **{name: [THROTTLED] for name in stuck})
    queue(rig, *stuck, *stuck, "Ana")
    assert [text.to for text in rig.settle()] == [rig.phone("Ana")]
    assert len(rig.wait(5)) == 220


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_sender_does_not_wait_for_one_on_another_number(make_rig):
    rig = make_rig(partyline_send_rate=1)
    queue(rig, "Ana")
    queue(rig, "Ben", line="+15555550199")
    try:
        with rig.runtime.database.writing() as db:
            assert sending.take_lines(db, [LINE]) == {LINE}
            rig.sender.start()
            eventually(lambda: rig.texts_to("Ben"))
            assert rig.texts_to("Ana") == []
        eventually(lambda: rig.texts_to("Ana"))
    finally:
        rig.sender.stop(5)
