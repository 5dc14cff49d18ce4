"""Headers, other sites' requests, error pages and the legal pages."""

import mimetypes

import pytest
from sqlalchemy.exc import OperationalError

from tests.support.rig import LINE, OWNER, PUBLIC_URL, signed

BROWSER = {"Accept": "text/html,*/*"}


@pytest.mark.parametrize("path", ["/privacy", "/nowhere", "/tv/{}/table.json", "/play/{}/messages"])
def test_every_answer_is_locked_down_and_never_cached(rig, path):
    headers = rig.client.get(path.format(rig.open_room())).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'self'" in policy
    assert "unsafe" not in policy
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["Cache-Control"] == "no-store"


def test_static_files_may_be_cached(rig):
    with rig.client.get("/static/base.css") as response:
        assert "no-store" not in response.headers["Cache-Control"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "https://tunnel.example"}, 200),
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": PUBLIC_URL}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": f"{PUBLIC_URL}.other.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_another_site_cannot_speak_for_a_guest(rig, headers, status):
    path = f"/play/{rig.open_room()}/messages"
    assert rig.client.post(path, json={"body": "Ana"}, headers=headers).status_code == status
    assert len(rig.table()["seats"]) == (status == 200)


def test_a_webhook_needs_only_its_signature(rig):
    form = {"MessageSid": "SM1", "From": rig.phone("Ana"), "To": LINE, "Body": "hi"}
    headers = signed(f"{PUBLIC_URL}/sms", form) | {"Origin": "https://other.example"}
    assert rig.client.post("/sms", data=form, headers=headers).status_code == 200


def test_people_get_an_error_page_and_programs_get_json(rig):
    page = rig.client.get("/play/ZZZZ", headers=BROWSER)
    assert (page.status_code, page.mimetype) == (404, "text/html")
    assert "base.css" in page.text
    assert rig.client.get("/tv/ZZZZ/table.json").json["error"].startswith("No room has that code")
    wrong_method = rig.client.put("/rooms")
    assert (wrong_method.status_code, "POST" in wrong_method.headers["Allow"]) == (405, True)
    too_large = rig.client.post("/rooms", json={"game": "x" * 70_000}, headers=OWNER)
    assert (too_large.status_code, "too large" in too_large.json["error"]) == (413, True)


def test_a_fault_shows_no_traceback_and_logs_no_path(rig, caplog):
    @rig.app.get("/broken/<secret>")
    def broken(secret):
        raise KeyError(secret)

    page = rig.client.get("/broken/toddlers", headers=BROWSER)
    assert (page.status_code, "Crossed wires" in page.text) == (500, True)
    assert "toddlers" not in page.text
    assert caplog.messages == ["GET /broken/<secret> failed"]


def test_while_the_database_is_away_twilio_is_told_to_retry_and_the_retry_counts(rig, monkeypatch):
    form = {"MessageSid": "SM1", "From": rig.phone("Ana"), "Body": f"{rig.open_room()} Ana"}

    def away():
        raise OperationalError("", None, OSError("connection refused"))

    with monkeypatch.context() as patch:
        patch.setattr(rig.runtime.database.engine, "connect", away)
        rig.runtime.database.group_commit.close()
        assert rig.webhook("/sms", form).status_code == 503
        assert rig.client.get("/healthz").status_code == 503
        assert "Please hold" in rig.client.get(f"/play/{rig.code}", headers=BROWSER).text
    assert rig.webhook("/sms", form).status_code == 200
    assert rig.table()["host"] == "Ana"


def test_the_legal_pages_say_what_carriers_look_for_and_name_the_operator(make_rig):
    rig = make_rig(partyline_contact="Ana <ana@example.com>")
    privacy, terms = (" ".join(rig.client.get(p).text.split()) for p in ("/privacy", "/terms"))
    for words in ("14 days", "24 hours", "not shared with third parties", "Ana &lt;ana@"):
        assert words in privacy
    for words in (LINE, "STOP", "HELP", "frequency", "rates may apply", "not liable", "Ana &lt;"):
        assert words in terms


def test_scripts_keep_their_type_whatever_the_system_calls_them(make_rig):
    mimetypes.add_type("text/plain", ".js")
    with make_rig().client.get("/static/words.js") as script:
        assert script.mimetype == "text/javascript"
