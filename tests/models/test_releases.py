"""What each release stored opens whole on both databases, and plays on."""

import json
import re
import sqlite3
from contextlib import closing

import psycopg
import pytest
import requests

from flows import forgetting
from flows.decks import library, packs
from flows.views import public
from flows.views.public import RoomTable
from host.runtime import upgrading
from host.runtime.upgrading import republish_tables
from models import rooms
from tests.flows.calls.party import play
from tests.flows.test_retention import everything
from tests.models.make_release import RELEASES
from tests.support.caller import Caller
from tests.support.live import Live
from tests.support.rig import PUBLIC_URL, Rig, menu
from tests.support.whatsapp import ON_WHATSAPP, Chats

KEPT = sorted(RELEASES.glob("*.sql"))
# The first database that was kept has no room that mixes the channels.
with_mixed_rooms = pytest.mark.parametrize(
    "release", [path for path in KEPT if "-" in path.stem], ids=lambda p: p.stem, indirect=True
)
with_four_games = pytest.mark.parametrize(
    "release",
    [path for path in KEPT if not path.stem.startswith(("1.0.0", "1.1.0"))],
    ids=lambda path: path.stem,
    indirect=True,
)


@pytest.fixture(params=KEPT, ids=lambda path: path.stem)
def release(request, tmp_path, twilio):
    dump = request.param.read_text("utf-8")
    if request.param.stem.endswith("postgresql"):
        url = request.getfixturevalue("postgres_server").new_database()
        with psycopg.connect(url) as db:
            db.execute(dump)
    else:
        url = f"sqlite:///{tmp_path}/old.db"
        with closing(sqlite3.connect(tmp_path / "old.db")) as db:
            db.executescript(dump)
    kept = json.loads(request.param.with_suffix(".json").read_text("utf-8"))
    packs._recent.clear()
    with closing(Rig(url, twilio, seed=2, **ON_WHATSAPP)) as rig:
        rig.now, rig.phones = kept["now"] + 5, kept["phones"]
        rig.restart()
        rig.client.set_cookie("partyline_phone", kept["cookie"], path="/play")
        yield rig, kept


# What those releases said, and what is said now. Wendy hosts her lobby from a browser.
REWORDED = {
    " x2": " (two)",
    " x3": " (three)",
    "Wendy: text DEAL": "Wendy: tap “Deal the cards”",
    "Wendy: text BOT to add a bot": "Wendy: tap “Add a bot”",
}


def reworded(words):
    for old, new in REWORDED.items():
        words = words.replace(old, new)
    return words


def numbered(options):
    return {int(number): reworded(label) for number, label in options.items()}


@pytest.mark.parametrize("game", ["apples", "apres"])
def test_a_game_in_progress_keeps_its_table_and_hands_and_plays_to_the_end(release, game):
    rig, kept = release
    rig.code = kept["games"][game]
    was = kept["tables"][rig.code]
    assert was["phase"] == "playing"
    for name in rig.waiting():
        [hand] = [text for text in rig.text(name, "hand") if text.to == rig.phone(name)]
        assert menu(hand.body) == numbered(kept["menus"][name])
    for field in ("round", "host", "judge", "prompt", "rows"):
        assert rig.table().get(field) == was.get(field)
    assert [seat["score"] for seat in rig.table()["seats"]] == [s["score"] for s in was["seats"]]

    for _ in range(200):
        for name in rig.waiting():
            rig.text(name, str(min(rig.menu_of(name))))
    assert rig.table()["winners"]


@with_mixed_rooms
@pytest.mark.parametrize("game", ["apples", "apres"])
def test_a_live_call_a_browser_and_a_queued_hand_play_on_to_the_end(release, game):
    rig, kept = release
    room = kept["mixed"][game]
    rig.code, call, path = room["code"], room["call"], f"/play/{room['code']}/messages"
    rig.settle()
    assert sum(bool(menu(text)) for text in rig.texts_to(room["texter"])) == 1
    thread = rig.client.get(path).json
    assert thread["name"] == room["browser"]
    assert [m["body"] for m in thread["messages"]] == [m["body"] for m in room["thread"]]

    def options():
        ask = rig.client.get(f"/play/{rig.code}/seat").json["me"]["ask"]
        return {each["number"]: each["label"] for each in ask["options"]}

    assert numbered(menu(room["thread"][-1]["body"])) == options()

    caller = Caller(rig, room["caller"]).pick_up(call["sid"], call["at"], call["twiml"])
    caller.press(min(numbered(call["menu"])))
    caller.listen_for("You played")

    def tap():
        if room["browser"] in rig.waiting():
            rig.client.post(path, json={"body": str(min(options()))})

    play(rig, [caller], [room["texter"]], until=tap)
    assert rig.table()["winners"]
    assert not any(seat["away"] for seat in rig.table()["seats"])


@with_mixed_rooms
def test_a_guest_whom_texts_did_not_reach_is_still_marked(release):
    rig, kept = release
    rig.code = kept["lobby"]
    rig.settle()
    assert rig.seat("Landline")["notice"].startswith("This phone can't get texts.")
    assert rig.seat("Landline")["unreached"]


@pytest.mark.parametrize(
    "release",
    [path for path in KEPT if not path.stem.startswith("1.0.0")],
    ids=lambda path: path.stem,
    indirect=True,
)
def test_a_crowd_a_held_pick_a_write_in_and_each_guests_language_are_kept(release):
    rig, kept = release
    rig.code, chats = kept["crowded"], Chats(rig)
    assert (rig.table()["crowd"]["size"], rig.table()["crowd"]["voted"]) == (2, 1)
    rig.text("Ned", "resume")
    assert rig.table()["ends_by"] == pytest.approx(rig.now + 1800, abs=0.01)
    rig.text("Wes", str(rig.table()["ballot"].index("Wet Paint") + 1))
    assert (rig.table()["last_winner"], len(rig.table()["crowd"]["leaders"])) == ("Oz", 2)
    assert "Oz juzga" in rig.texts_to("Lucía")[-1]
    assert len(chats.rows("Pam")) == 7


@with_four_games
@pytest.mark.parametrize("game", ["think_alike", "punchline"])
def test_a_written_answer_is_kept_and_its_game_plays_to_the_end(release, game):
    rig, kept = release
    rig.code = kept["written"][game]
    assert len(rig.waiting()) == 2
    for name in rig.waiting():
        rig.text(name, "Dry socks")
    assert "Wet socks" in json.dumps(rig.table())
    for _ in range(100):
        rig.wait(5)
        for name in rig.waiting():
            rig.text(name, str(min(menu(rig.texts_to(name)[-1]), default=f"{name} things")))
        if rig.table()["phase"] == "over":
            break
    assert rig.table()["winners"]


@with_four_games
def test_a_kept_room_has_its_season_its_days_answers_and_its_talk(release):
    rig, kept = release
    rig.code = kept["kept"]
    assert rig.table()["season"] == {"games": 1, "wins": {"Gran": 1, "Mia": 1}}
    rig.text("Mia", "Umbrellas")
    rig.wait(2 * 86_400)
    heard = " ".join(rig.texts_to("Gran"))
    assert "Umbrellas" in heard
    assert "good morning" in heard
    assert rig.table()["season"]["wins"] == {"Gran": 1, "Mia": 2, "Theo": 1}
    assert rig.code not in rig.runtime.look(lambda c: rooms.expired(c.db, rig.now + 85 * 86_400))


def _timer(session):
    return session.rules.timer if session.room.setup.timer is None else session.room.setup.timer


def test_every_table_is_made_afresh_for_todays_pages_and_no_deadline_moves(release):
    rig, kept = release
    rig.sending = False
    republish_tables(rig.runtime, rig.timers)
    for code, was in kept["tables"].items():
        table = rig.table(code)
        assert table.keys() >= RoomTable.__annotations__.keys()
        # A room that mixes the channels now has a clause for each.
        cues = (table["cue"], reworded(was["cue"]))
        assert len({cue.partition("; in a browser")[0] for cue in cues}) == 1
        if stage := was["stage"]:
            # A stored table may not yet show a deadline that is already running.
            timer = rig.peek(_timer, code)
            ends_at = stage["started_at"] + timer if timer else None
            assert table["stage"] == stage | {"ends_at": ends_at}
        else:
            assert table["stage"] is None
        assert table["version"] == was["version"] + (table != was)


def test_tables_are_published_afresh_once_for_each_release(release, monkeypatch):
    rig, kept = release
    rig.sending, plain = False, public.table

    def start_with_tables_marked(mark):
        monkeypatch.setattr(public, "table", lambda *given: plain(*given) | {"mark": mark})
        republish_tables(rig.runtime, rig.timers)
        return {rig.table(code).get("mark") for code in kept["tables"]}

    assert start_with_tables_marked("upgraded") == {"upgraded"}
    assert start_with_tables_marked("only restarted") == {"upgraded"}
    monkeypatch.setattr(upgrading, "version", lambda _: "99.0.0")
    assert start_with_tables_marked("upgraded again") == {"upgraded again"}


@pytest.mark.server
def test_the_server_republishes_before_it_answers_anyone(tmp_path):
    kept = json.loads((RELEASES / "1.1.0-sqlite.json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "partyline.db")) as db:
        db.executescript((RELEASES / "1.1.0-sqlite.sql").read_text("utf-8"))
        # As if that release's tables had been of another format.
        db.executescript(
            "UPDATE screen SET body = json_remove(body, '$.language');"
            "UPDATE room SET state = json_set(state, '$.shown', '');"
        )
    with Live(tmp_path) as server:
        for code in kept["tables"]:
            assert requests.get(f"{server.url}/tv/{code}/table.json", timeout=20).json()["language"]


def test_rooms_get_14_days_and_their_guests_can_be_erased(release):
    rig, _ = release
    rig.sending = False
    assert rig.runtime.look(lambda c: rooms.expired(c.db, rig.now + 13 * 86_400)) == []
    assert rig.runtime.run(lambda context: forgetting.forget(context, rig.phone("Ben")))
    assert not re.search(rf"\bBen\b|\{rig.phone('Ben')}", everything(rig))


def test_seats_links_decks_opt_outs_and_unsent_texts_are_kept(release):
    rig, kept = release
    rig.code, rig.opened = kept["lobby"], kept["tables"][kept["lobby"]]
    queued = ["Gus", *(room["texter"] for room in kept.get("mixed", {}).values())]
    assert {rig.name_of(text.to) for text in rig.settle()} == set(queued)
    assert rig.client.get(kept["host_url"].removeprefix(PUBLIC_URL)).status_code == 200
    assert rig.client.get(f"/play/{rig.code}/messages").json["name"] == "Wendy"
    Caller(rig, "Rose").come_back().listen_for("back in your seat, Rose")
    assert rig.text("Opted Out", "hello") == []
    ours = rig.runtime.look(lambda context: library.cards(context.db, "ours"))
    assert [card.name for card in ours.red + ours.green] == ["Wet Cement", "Squelchy"]
