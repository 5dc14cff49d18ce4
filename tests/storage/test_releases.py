"""What each release stored opens whole, and plays on."""

import json
import sqlite3
from contextlib import closing

import pytest

from flows.decks import packs, shelf
from tests.rig import PUBLIC_URL, Rig, menu
from tests.storage.make_release import RELEASES
from tests.voice.caller import Caller


@pytest.fixture(params=sorted(RELEASES.glob("*.sql")), ids=lambda path: path.stem)
def release(request, tmp_path, twilio):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(request.param.read_text("utf-8"))
    kept = json.loads(request.param.with_suffix(".json").read_text("utf-8"))
    packs._recent.clear()
    with closing(Rig(f"sqlite:///{tmp_path}/old.db", twilio, seed=2)) as rig:
        rig.now, rig.phones = kept["now"] + 5, kept["phones"]
        rig.restart()
        yield rig, kept


@pytest.mark.parametrize("game", ["apples", "apres"])
def test_a_game_in_progress_keeps_its_table_and_hands_and_plays_to_the_end(release, game):
    rig, kept = release
    rig.code = kept["games"][game]
    was = kept["tables"][rig.code]
    assert was["phase"] == "playing"
    for name in rig.waiting():
        [hand] = [text for text in rig.text(name, "hand") if text.to == rig.phone(name)]
        assert {str(number): card for number, card in menu(hand.body).items()} == kept["menus"][
            name
        ]
    for field in ("round", "host", "judge", "prompt", "rows"):
        assert rig.table().get(field) == was.get(field)
    assert [seat["score"] for seat in rig.table()["seats"]] == [s["score"] for s in was["seats"]]

    for _ in range(200):
        for name in rig.waiting():
            rig.text(name, str(min(rig.menu_of(name))))
    assert rig.table()["winners"]


def test_seats_links_decks_opt_outs_and_unsent_texts_are_kept(release):
    rig, kept = release
    rig.code, rig.opened = kept["lobby"], kept["tables"][kept["lobby"]]
    assert [text.to for text in rig.settle()] == [rig.phone("Gus")]
    assert rig.client.get(kept["host_url"].removeprefix(PUBLIC_URL)).status_code == 200
    rig.client.set_cookie("partyline_phone", kept["cookie"], path="/play")
    assert rig.client.get(f"/play/{rig.code}/messages").json["name"] == "Wendy"
    rose = Caller(rig, "Rose")
    rose.dial()
    rose.listen_for("back in your seat, Rose")
    assert rig.text("Opted Out", "hello") == []
    ours = rig.board.look(lambda moment: shelf.cards(moment.db, "ours"))
    assert [card.name for card in ours.red + ours.green] == ["Wet Cement", "Squelchy"]
