import json
import re
from urllib.parse import urljoin

import pytest
import segno

from flows.games.registry import GAMES
from flows.rooms.state import CODE_LETTERS
from tests.support.catalogue import ROOT
from tests.support.rig import LINE, PUBLIC_URL, WITH_TWILIO

# The TV's files, by the URL of their folder.
STATIC = {"/static/tv": ROOT / "host/tv/static"} | {
    f"/static/tv/games/{game}": ROOT / "flows/games" / game / "static" for game in GAMES
}


def room_of(response):
    return json.loads(re.search(r"data-room='(.*?)'", response.text)[1])


def qr(content):
    return segno.make_qr(content).svg_data_uri(border=2, dark="#1c1030", light="#fff4dc")


def test_the_page_offers_a_text_and_the_browser_phone(rig):
    code = rig.open_room()
    shown = room_of(rig.client.get(f"/tv/{code.lower()}"))
    assert shown["views"] == sorted(GAMES)
    assert shown["ways"] == {
        "number": "(555) 555-0100",
        "text_qr": qr(f"SMSTO:{LINE}:{code}"),
        "play_url": f"{PUBLIC_URL}/play/{code}",
        "play_qr": qr(f"{PUBLIC_URL}/play/{code}"),
        "loopback": False,
        "call_number": "(555) 555-0100",
        **dict.fromkeys(["whatsapp_number", "whatsapp_qr", "whatsapp_join"]),
    }


def test_the_page_holds_no_guests_number_and_no_way_to_the_hosts_page(rig):
    code = rig.open_room()
    rig.join(3)
    page = rig.client.get(f"/tv/{code}").text
    assert rig.phone("Ana")[2:] not in page
    assert rig.opened["host_url"].rsplit("/", 1)[1] not in page


@pytest.mark.parametrize(
    ("base_url", "loopback"),
    [
        ("http://127.0.0.1:8000", True),
        ("http://localhost:8000", True),
        ("http://[::1]:8000", True),
        ("http://0.0.0.0:8000", True),
        ("http://192.168.1.20:8000", False),
        ("http://laptop.local:8000", False),
    ],
)
def test_without_twilio_the_tv_knows_whether_phones_can_reach_it(
    make_rig, monkeypatch, base_url, loopback
):
    monkeypatch.setattr("socket.gethostname", lambda: "laptop")
    rig = make_rig(**{name: "" for name in WITH_TWILIO if "twilio" in name or "url" in name})
    found = rig.client.get(f"/tv/{rig.open_room()}/ways.json", base_url=base_url).json
    assert (found["loopback"], found["number"], found["text_qr"]) == (loopback, None, None)


def test_rooms_are_spread_over_the_numbers(make_rig):
    rig = make_rig(twilio_phone_number=f"{LINE},+447700900123")
    numbers = {rig.client.get(f"/tv/{rig.open_room()}/ways.json").json["number"] for _ in range(8)}
    assert numbers == {"(555) 555-0100", "+44 7700 900123"}


def test_a_dialled_code_leads_to_its_room(rig):
    assert rig.client.get("/tv?code=+kxqz").location == "/tv/KXQZ"


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/tv/BBBB", 404, "No room has the code BBBB"),
        ("/tv?code=<b>", 400, "four letters"),
        ("/tv?code=ÉÉÉÉ", 400, "four letters"),
        ("/tv", 200, "Dial your room"),
    ],
)
def test_a_wrong_or_missing_code_gets_the_dial(rig, path, status, words):
    response = rig.client.get(path)
    assert (response.status_code, words in response.text) == (status, True)
    assert "".join(re.findall(r'<button type="button" value="(\w)"', response.text)) == CODE_LETTERS


def files(pattern):
    """By URL."""
    return {
        f"{url}/{path.relative_to(folder).as_posix()}": path
        for url, folder in STATIC.items()
        for path in folder.rglob(pattern)
    }


def test_no_script_turns_text_into_markup():
    for script in files("*.js").values():
        assert not re.search(r"HTML\s*\+?=|insertAdjacentHTML|document\.write", script.read_text())


@pytest.mark.parametrize(
    ("pattern", "reference"), [("*.css", r'url\("(.+?)"\)'), ("*.js", r'from "(.+?)"')]
)
def test_every_file_that_a_style_or_script_names_is_served(rig, pattern, reference):
    named = {
        urljoin(url, name)
        for url, path in files(pattern).items()
        for name in re.findall(reference, path.read_text())
    }
    assert any("/games/apres/" in url for url in named)
    for url in named:
        with rig.client.head(url) as response:
            assert response.status_code == 200, url


def test_a_games_file_is_compressed_and_cacheable_like_any_other(rig):
    path, asks = "/static/tv/games/apples/view.js", {"Accept-Encoding": "gzip"}
    with rig.client.get(path, headers=asks) as first:
        assert (first.mimetype, first.content_encoding) == ("text/javascript", "gzip")
        assert first.headers["Cache-Control"] == "no-cache"
    with rig.client.get(path, headers=asks | {"If-None-Match": first.headers["ETag"]}) as again:
        assert again.status_code == 304


@pytest.mark.parametrize("path", ["chess/view.js", "apples/none.js", "apples/../game.py"])
def test_nothing_but_a_games_static_folder_is_served(rig, path):
    assert rig.client.get(f"/static/tv/games/{path}").status_code == 404
