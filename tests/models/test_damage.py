"""What is stored stays whole, and one room that is not harms no other."""

import pytest
from sqlalchemy import text

from flows.decks import library, packs
from flows.games.apples.state import ApplesState
from flows.rooms import guest_cards
from flows.rooms.session import Session
from flows.rooms.state import Room
from host.runtime.sweeper import Sweeper

pytestmark = pytest.mark.both_databases


def change(rig, statement):
    with rig.runtime.database.writing() as db:
        db.execute(text(statement))
    packs._recent.clear()


def pack_count(rig):
    return rig.runtime.look(lambda context: context.db.scalar(text("SELECT COUNT(*) FROM pack")))


def test_a_room_that_cannot_be_played_holds_up_no_other_deadline(rig):
    rig.open_room()
    rig.join(3)
    rig.text("Ana", "deal")
    rig.open_room(game="apres", bots=1)
    rig.text("Zed", f"{rig.code} Zed")
    rig.text("Zed", "deal")
    change(rig, "DELETE FROM pack")
    rig.now += 100
    rig.timers.work()
    assert len(rig.table()["rows"]["Zed"]) == 1


@pytest.mark.parametrize(
    ("column", "latest"), [("state", Room.latest_format()), ("game", ApplesState.latest_format())]
)
def test_a_later_format_is_refused_and_left_as_it_was(rig, column, latest):
    rig.open_room(bots=2)
    path = f"/play/{rig.code}/messages"
    for body in ("Ana", "deal"):
        rig.client.post(path, json={"body": body})
    relabel = (
        f"""UPDATE room SET {column} = REPLACE({column}, '"format"\\:{{}}', '"format"\\:{{}}')"""
    )
    change(rig, relabel.format(latest, latest + 1))
    assert rig.client.post(path, json={"body": "1"}).status_code == 500
    change(rig, relabel.format(latest + 1, latest))
    assert rig.client.post(path, json={"body": "1"}).status_code == 200
    assert rig.table()["round"] == 2


def test_a_pack_is_kept_for_as_long_as_a_game_uses_it_and_no_longer(rig):
    sweeper = Sweeper(rig.runtime)
    rig.open_room(timer=0)
    rig.join(3)
    rig.text("Ben", "RED Wet Cement")
    rig.text("Ana", "deal")

    def keep_and_remove(context):
        library.add(context.db, "ours", guest_cards.as_pack(Session.find(context, rig.code)))
        library.remove(context.db, "ours")

    rig.runtime.run(keep_and_remove)
    rig.now += 3600
    sweeper.work()
    assert pack_count(rig) == 2
    rig.now += 14 * 86_400
    sweeper.work()
    assert pack_count(rig) == 0
