"""`python -m tests.models.make_release` keeps this release's databases for later ones to open.

Run it once, as a release is made. What it wrote for an earlier release is never changed.
"""

import json
import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from functools import partial
from importlib.metadata import version
from pathlib import Path

import responses

from flows.decks import library
from flows.games.party import Card, Pack
from tests.support import postgres
from tests.support.caller import Caller
from tests.support.rig import Rig
from tests.support.whatsapp import ON_WHATSAPP, Chats

RELEASES = Path(__file__).with_name("releases")


def answer(rig, times):
    for _ in range(times):
        name = next(name for name in rig.waiting() if name != "Rose")
        rig.text(name, str(min(rig.menu_of(name))))


def seat(rig, *names):
    for name in names:
        rig.text(name, f"{rig.code} {name}")


def seat_every_channel(rig, game, texter, caller, browser):
    """A game that waits for a caller who is still on the line, a browser, and an unsent hand."""
    code = rig.open_room(game=game, timer=0, bots=1)
    seat(rig, texter)
    rig.client.post(f"/play/{code}/messages", json={"body": browser})
    call = Caller(rig, caller).join()
    rig.text(texter, "judge Dotty")
    rig.sending = False
    rig.text(texter, "deal")
    room = {
        "code": code,
        "texter": texter,
        "browser": browser,
        "thread": rig.client.get(f"/play/{code}/messages").json["messages"],
        "caller": caller,
        "call": {"sid": call.sid, "at": call.dialled_at, "menu": call.listen_for_menu()},
    }
    return room, call


def gather_a_crowd(rig):
    """The kids' deck in two languages, with a write-in on the ballot, and a pick held for votes."""
    code = rig.open_room(decks=["kids"], house_rules=["write_in"], minutes=30, timer=0)
    seat(rig, "Ned", "Oz")
    rig.text("Lucía", f"Hola, {code} soy Lucía")
    chats = Chats(rig)
    chats.join("Pam")
    for name in ("Vic", "Wes"):
        rig.text(name, f"{code} CROWD {name}")
    rig.text("Ned", "deal")
    rig.text("Oz", "WRITE Wet Paint")
    rig.text("Lucía", "1")
    chats.send("Pam", "1")
    ballot = rig.table()["ballot"]
    for name in ("Vic", "Ned"):
        rig.text(name, str(ballot.index("Wet Paint") + 1))
    rig.text("Ned", "pause")
    return code


def write(rig, game, *names, **fields):
    """A game of written answers, in which only the first of these has answered."""
    rig.open_room(game=game, **fields)
    seat(rig, *names)
    rig.text(names[0], "deal")
    rig.now += 5
    rig.text(names[0], "Wet socks")
    return rig.code


def keep_a_room(rig):
    """A daily room, on the first day of its second game."""
    code = write(rig, "think_alike", "Gran", "Mia", "Theo", rounds=1, keep=True)
    for name in ("Mia", "Theo"):
        rig.text(name, "Wet socks" if name == "Mia" else "Keys")
    rig.wait(10)
    for name, text in (("Theo", "ZONE Tokyo"), ("Gran", "SET daily"), ("Gran", "AGAIN")):
        rig.text(name, text)
    rig.now += 5
    rig.text("Theo", "Umbrellas")
    rig.text("Theo", "/SAY good morning")
    return code


def throw_parties(rig):
    """Each game in mid-round; card games on every channel; a kept room; a crowd; and a lobby."""
    deck = Pack(red=(Card("Wet Cement", "Mind the step."),), green=(Card("Squelchy"),))
    rig.runtime.run(lambda context: library.add(context.db, "Ours", deck))
    rig.text("Opted Out", "STOP")

    kept = keep_a_room(rig)
    written = {
        "think_alike": write(rig, "think_alike", "Una", "Val", "Walt", timer=600),
        "punchline": write(rig, "punchline", "Xan", "Yara", "Zoe", timer=600),
    }

    apples = rig.open_room(
        variants=["big_apples"], decks=["builtin", "Ours"], target=3, bots=1, timer=600
    )
    seat(rig, "Ana", "Ben", "Cy")
    rig.text("Ben", "RED Uncle Bob's Chili")
    rig.text("Ana", "deal")
    answer(rig, 7)

    apres = rig.open_room(
        game="apres", off_piste=["Avalanche: points -3"], receipts="off", timer=600
    )
    seat(rig, "Dee", "Eli", "Flo")
    rig.text("Dee", "deal")
    answer(rig, 50)

    crowded = gather_a_crowd(rig)

    lobby = rig.open_room()
    host_url = rig.opened["host_url"]
    rig.client.post(f"/play/{lobby}/messages", json={"body": "Wendy"})
    Caller(rig, "Rose").join().hang_up()
    rig.fault = lambda form: (400, {"code": 21614, "message": "Not a mobile", "status": 400})
    seat(rig, "Landline")
    rig.fault = lambda form: None

    mixed = {}
    for game, *names in (("apples", "Hal", "Ivy", "Jo"), ("apres", "Kit", "Lou", "Max")):
        mixed[game] = seat_every_channel(rig, game, *names)
    rig.code = lobby
    seat(rig, "Gus")
    for room, call in mixed.values():
        room["call"]["twiml"] = call.twiml

    texters = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo")
    codes = (apples, apres, lobby, *written.values(), *(room["code"] for room, _ in mixed.values()))
    return {
        "now": rig.now,
        "phones": rig.phones,
        "games": {"apples": apples, "apres": apres},
        "mixed": {game: room for game, (room, _) in mixed.items()},
        "written": written,
        "kept": kept,
        "lobby": lobby,
        "crowded": crowded,
        "host_url": host_url,
        "cookie": rig.client.get_cookie("partyline_phone", path="/play").value,
        "tables": {code: rig.table(code) for code in codes},
        "menus": {name: rig.menu_of(name) for name in texters},
    }


def keep(name, url, dump):
    with (
        responses.RequestsMock(assert_all_requests_are_fired=False) as twilio,
        closing(Rig(url, twilio, **ON_WHATSAPP)) as rig,
    ):
        facts = throw_parties(rig)
    target = RELEASES / f"{version('partyline')}-{name}.sql"
    with target.open("x", encoding="utf-8") as file:
        file.write(dump())
    target.with_suffix(".json").write_text(json.dumps(facts) + "\n")


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as db:
        return "\n".join(db.iterdump()) + "\n"


def dump_postgres(url):
    """As plain statements, without what only psql understands."""
    command = [postgres.program().with_name("pg_dump"), "--inserts", "--no-owner", url]
    dumped = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    return re.sub(r"(?m)^(?:--.*|\\(?:un)?restrict .*)\n+", "", dumped)


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/partyline.db"
        keep("sqlite", f"sqlite:///{path}", partial(dump_sqlite, path))
    with postgres.running() as server:
        url = server.new_database()
        keep("postgresql", url, partial(dump_postgres, url))


if __name__ == "__main__":
    main()
