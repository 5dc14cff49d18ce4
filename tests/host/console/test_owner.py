"""The link that signs the owner in."""

from host.console import owner


def test_the_link_stands_for_the_password_until_that_changes(rig):
    link = owner.sign_in_path(rig.runtime)
    assert 'id="password"' in rig.client.get("/").text
    assert 'id="password"' not in rig.client.get(link, follow_redirects=True).text
    assert rig.client.post("/rooms").status_code == 201
    assert rig.client.post("/rooms", headers={"Sec-Fetch-Site": "same-site"}).status_code == 403
    cookie = rig.client.get_cookie("partyline_owner")
    assert cookie.http_only

    rig.settings["partyline_password"] = "another"
    rig.restart()
    rig.client.set_cookie(cookie.key, cookie.value)
    assert rig.client.post("/rooms").status_code == 401
    assert rig.client.get(link).status_code == 403


def test_a_wrong_link_or_cookie_opens_nothing(rig):
    code = rig.open_room()
    for token in ("0" * 32, "é"):
        assert rig.client.get(f"/owner/{token}").status_code == 403
    rig.client.set_cookie("partyline_owner", "")
    assert rig.client.post("/rooms").status_code == 401
    assert rig.client.get(f"/host/{code}").status_code == 403


def test_one_rooms_spare_secret_opens_no_other(rig):
    first, second = rig.open_room(), rig.open_room()
    rig.client.get(owner.sign_in_path(rig.runtime))
    secret = rig.client.get_cookie("partyline_host", path=f"/host/{first}").value
    stranger = rig.app.test_client()
    assert stranger.get(f"/host/{first}/{secret}").status_code == 200
    assert stranger.get(f"/host/{second}/{secret}").status_code == 403
