"""Who may open the home page and the host's page, and what they are shown."""

import pytest

from tests.host.console.hosts import Host, Phone
from tests.support.rig import OWNER, PASSWORD


def test_the_link_opens_the_page_and_leaves_a_cookie_for_that_room_alone(rig):
    host = Host(rig)
    assert host.arrival.status_code == 200
    cookie = host.client.get_cookie("partyline_host", path=host.base)
    assert (cookie.http_only, cookie.same_site) == (True, "Lax")
    assert host.arrival.headers["Cache-Control"] == "no-store"
    assert host.client.get(host.base).status_code == 200


def test_the_cookie_is_secure_at_an_https_address(rig):
    rig.open_room()
    assert "Secure" in rig.client.get(rig.opened["host_url"]).headers["Set-Cookie"]


def test_no_code_and_no_other_room_s_secret_opens_the_page(rig):
    other, host = Host(rig), Host(rig)
    guest = Phone(rig, "Ana").client
    for secret in ("", rig.code, rig.opened["dial_code"], other.link.rpartition("/")[2], "é"):
        response = guest.get(f"{host.base}/{secret}".rstrip("/"), headers=OWNER)
        assert (response.status_code, response.headers.get("Set-Cookie")) == (403, None)


def test_a_wrong_link_does_not_tell_whether_the_room_exists(rig):
    live, absent = (rig.client.get(f"/host/{code}/guess") for code in (rig.open_room(), "AAAA"))
    assert (live.status_code, live.text) == (absent.status_code, absent.text)


def test_every_route_of_the_page_refuses_another_room_s_host(rig):
    other, host = Host(rig), Host(rig)
    other.client.set_cookie("partyline_host", other.link.rpartition("/")[2], path=host.base)
    rules = [rule for rule in rig.app.url_map.iter_rules() if rule.rule.startswith("/host/")]
    assert len(rules) >= 12
    for rule in rules:
        path = rule.rule.replace("<code:code>", rig.code)
        method = "POST" if "POST" in rule.methods else "GET"
        response = other.client.open(path, method=method, json={"word": "BOT"}, headers=OWNER)
        assert response.status_code == 403, path
    assert rig.table()["seats"] == []


@pytest.mark.parametrize("game", ["apples", "apres"])
def test_the_host_sees_no_hand_number_or_seed(rig, game):
    host = Host(rig, game=game)
    names = rig.join(4)
    host.order("DEAL")
    seen = host.client.get(host.base).text + host.client.get(f"{host.base}/room.json").text
    secrets = [rig.phone(name)[2:] for name in names] + [PASSWORD, "seed"]
    if game == "apples":
        held = [card for name in names[1:] for card in rig.menu_of(name).values()]
        secrets += [f'"{card}"' for card in held]
    else:
        secrets += ["Double Black", "Big Air", "Pow", "hands"]
    assert [secret for secret in secrets if secret in seen] == []


def test_a_guest_s_markup_stays_inside_the_page_s_data(rig):
    host = Host(rig)
    rig.client.post(f"/play/{rig.code}/seat", json={"command": "JOIN", "words": "'><img src=x>"})
    assert "<img src=x" not in host.client.get(host.base).text
    assert host.room()["seats"][0]["name"] == "'><img src=x>"


def test_the_home_page_asks_for_the_password_only_when_one_is_set(rig, make_rig):
    assert 'type="password"' in rig.client.get("/").text
    unset = ("twilio_account_sid", "twilio_auth_token", "twilio_phone_number", "partyline_password")
    assert 'type="password"' not in make_rig(**dict.fromkeys(unset, "")).client.get("/").text


def test_the_side_by_side_page_needs_a_live_room(rig):
    assert f'src="/play/{rig.open_room()}"' in rig.client.get(f"/try/{rig.code}").text
    assert rig.client.get("/try/AAAA").status_code == 404
