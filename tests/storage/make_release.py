"""`python -m tests.storage.make_release` keeps this release's database for later ones to open.

Run it once, as a release is made. What it wrote for an earlier release is never changed.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import responses

from flows.decks import shelf
from flows.games.party import Card, Pack
from tests.rig import Rig
from tests.voice.caller import Caller

RELEASES = Path(__file__).with_name("releases")


def answer(rig, times):
    for _ in range(times):
        name = next(name for name in rig.waiting() if name != "Rose")
        rig.text(name, str(min(rig.menu_of(name))))


def seat(rig, *names):
    for name in names:
        rig.text(name, f"{rig.code} {name}")


def throw_parties(rig):
    """A game of each kind in mid-round, and a lobby with a caller and a browser phone."""
    deck = Pack(red=(Card("Wet Cement", "Mind the step."),), green=(Card("Squelchy"),))
    rig.board.run(lambda moment: shelf.add(moment.db, "Ours", deck))
    rig.text("Opted Out", "STOP")

    apples = rig.open_room(variants=["big_apples"], decks=["builtin", "Ours"], target=3, bots=1)
    seat(rig, "Ana", "Ben", "Cy")
    rig.text("Ben", "RED Uncle Bob's Chili")
    rig.text("Ana", "deal")
    answer(rig, 7)

    apres = rig.open_room(game="apres", off_piste=["Avalanche: points -3"], receipts="off")
    seat(rig, "Dee", "Eli", "Flo")
    rig.text("Dee", "deal")
    answer(rig, 50)

    lobby = rig.open_room()
    rig.client.post(f"/play/{lobby}/messages", json={"body": "Wendy"})
    rose = Caller(rig, "Rose").join()
    rose.hang_up()
    rig.sending = False
    seat(rig, "Gus")

    texters = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo")
    return {
        "now": rig.now,
        "phones": {name: rig.phone(name) for name in (*texters, "Gus", "Rose", "Opted Out")},
        "games": {"apples": apples, "apres": apres},
        "lobby": lobby,
        "host_url": rig.opened["host_url"],
        "cookie": rig.client.get_cookie("partyline_phone", path="/play").value,
        "tables": {code: rig.table(code) for code in (apples, apres, lobby)},
        "menus": {name: rig.menu_of(name) for name in texters},
    }


def main():
    target = RELEASES / f"{version('partyline')}.sql"
    with tempfile.TemporaryDirectory() as folder, responses.RequestsMock() as twilio:
        with closing(Rig(f"sqlite:///{folder}/partyline.db", twilio)) as rig:
            facts = throw_parties(rig)
        with closing(sqlite3.connect(f"{folder}/partyline.db")) as db, target.open("x") as file:
            file.write("\n".join(db.iterdump()) + "\n")
    target.with_suffix(".json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    main()
