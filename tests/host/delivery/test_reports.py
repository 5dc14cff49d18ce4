"""Status callbacks that arrive together."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from models.outbox import outcomes
from tests.host.delivery.post import NOT_ARRIVING, column, last_to, queue, report, seat_four
from tests.support.live import eventually
from tests.support.rig import PUBLIC_URL, callback_path, signed

SENT, DELIVERED = {"MessageStatus": "sent"}, {"MessageStatus": "delivered"}
BLOCKED = {"MessageStatus": "undelivered", "ErrorCode": "30007"}


def together(rig, *reports):
    """Post each (form, fields) so that all make one batch, in this order. Returns the statuses."""
    app, answers = rig.client.application, []
    batcher = app.extensions["reports"].batcher

    def post(path, fields):
        headers = signed(PUBLIC_URL + path, fields)
        return app.test_client().post(path, data=fields, headers=headers).status_code

    def queue_up(*_):
        for count, (form, more) in enumerate(reports, 1):
            fields = {"MessageSid": f"SM{count}", "To": form["To"]} | more
            answers.append(pool.submit(post, callback_path(form), fields))
            eventually(lambda count=count: batcher.waiting == count)

    with ThreadPoolExecutor(len(reports)) as pool:
        event.listen(rig.runtime.database.engine, "engine_connect", queue_up, once=True)
        assert post("/sms/status?text=99999", SENT) == 200
    return [each.result() for each in answers]


@pytest.fixture
def forms(rig):
    queue(rig, "Ana", "Ben", "Cy")
    return [each.form for each in rig.settle()]


@pytest.mark.both_databases
def test_they_share_one_commit_and_each_text_keeps_its_own_news(rig, forms):
    ana, ben, cy = forms
    # The first signed request is itself noted, in a commit.
    report(rig, ana, "sent")
    commits = []
    event.listen(rig.runtime.database.engine, "commit", commits.append)
    elsewhere = DELIVERED | {"To": "+15555550177"}
    assert together(rig, (cy, DELIVERED), (ben, elsewhere), (ana, DELIVERED)) == [200] * 3
    assert column(rig, "status") == ["delivered", "sent", "delivered"]
    assert (column(rig, "sid")[::2], len(commits)) == (["SM3", "SM1"], 1)


@pytest.mark.both_databases
@pytest.mark.parametrize("order", [1, -1])
def test_a_status_only_advances_within_a_batch(rig, order):
    def report_early(form):
        together(rig, *[(form, SENT), (form, DELIVERED)][::order])

    rig.fault = report_early
    queue(rig, "Ana")
    rig.settle()
    assert column(rig, "status") == ["delivered"]


@pytest.mark.both_databases
def test_a_failure_among_them_still_reaches_its_room(rig):
    seat_four(rig)
    rig.text("Ana", "deal")
    together(rig, (last_to(rig, "Cy"), DELIVERED), (last_to(rig, "Ben"), BLOCKED))
    assert [rig.seat(name)["notice"] for name in ("Ben", "Cy")] == [NOT_ARRIVING, ""]


def test_none_is_acknowledged_unless_it_was_stored(rig, forms, monkeypatch):
    def disk_is_full(*_):
        raise OperationalError("UPDATE", None, OSError("disk is full"))

    monkeypatch.setattr(outcomes, "advance_each", disk_is_full)
    assert together(rig, *[(form, DELIVERED) for form in forms]) == [503] * 3
    assert column(rig, "status") == ["sent"] * 3


def test_a_report_is_answered_with_a_type_and_no_body(rig, forms):
    """Twilio counts an answer with no Content-Type as a failure."""
    fields = {"MessageSid": "SM1", "To": forms[0]["To"]} | DELIVERED
    answer = rig.webhook(callback_path(forms[0]), fields)
    assert (answer.status_code, answer.mimetype, answer.data) == (200, "text/plain", b"")
