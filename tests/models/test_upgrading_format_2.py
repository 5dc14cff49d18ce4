"""Rows that release 1.1.0 could store, and that its kept databases happen not to hold."""

import json
from contextlib import closing

import pytest
from sqlalchemy import make_url, text

from flows import forgetting
from flows.decks import library, packs
from flows.rooms.lifetime import DAY
from host.runtime.database import Database
from models import rooms, spending
from tests.flows.test_retention import everything
from tests.models.make_release import RELEASES
from tests.support.rig import Rig
from tests.support.whatsapp import ON_WHATSAPP, Chats

pytestmark = pytest.mark.both_databases


class Old:
    """Release 1.1.0's database, to change before it is opened. Its `code` is the lobby's."""

    def __init__(self, db, kept):
        self.db, self.kept, self.code = db, kept, kept["lobby"]

    def run(self, sql, **values):
        return self.db.execute(text(sql), {"code": self.code} | values)

    def edit(self, change):
        room = json.loads(self.run("SELECT state FROM room WHERE code = :code").scalar())
        change(room)
        self.run("UPDATE room SET state = :state WHERE code = :code", state=json.dumps(room))


@pytest.fixture
def upgraded(request, database_url, tmp_path, twilio):
    is_sqlite = database_url.startswith("sqlite")
    stem = RELEASES / f"1.1.0-{'sqlite' if is_sqlite else 'postgresql'}"
    url = f"sqlite:///{tmp_path}/old.db"
    if not is_sqlite:
        url = request.getfixturevalue("postgres_server").new_database()
    kept, dump = (
        stem.with_name(f"{stem.name}.{end}").read_text("utf-8") for end in ("json", "sql")
    )
    kept = json.loads(kept)

    def open_it(change):
        driver = "sqlite" if is_sqlite else "postgresql+psycopg"
        with closing(Database(make_url(url).set(drivername=driver))) as old, old.reading() as db:
            raw = db.connection.driver_connection
            raw.executescript(dump) if is_sqlite else raw.execute(f"{dump}; RESET ALL")
            change(Old(db, kept))
        packs._recent.clear()
        rig = Rig(url, twilio, seed=2, partyline_countries="US,MX", **ON_WHATSAPP)
        request.addfinalizer(rig.close)
        rig.now, rig.phones, rig.code = kept["now"] + 5, kept["phones"], kept["lobby"]
        rig.settle()
        return rig

    return open_it


def test_a_deck_called_kids_is_renamed_whole_with_the_rooms_that_use_it(upgraded):
    def change(old):
        old.run(
            "INSERT INTO deck SELECT 'kids', 'Kids', pack, safe_pack, red, green, filtered, "
            "allow_filtered FROM deck"
        )
        old.run("UPDATE deck SET key = 'kids 2', name = 'KIDS 2' WHERE key = 'ours'")
        old.edit(lambda room: room["setup"].update(decks=["builtin", "Kids"]))

    rig = upgraded(change)
    theirs, built_in = (
        rig.runtime.look(lambda context, name=name: library.cards(context.db, name))
        for name in ("Kids 3", "kids")
    )
    assert [card.name for card in theirs.red + theirs.green] == ["Wet Cement", "Squelchy"]
    assert built_in == packs.builtin("kids")[1]
    assert rig.peek(lambda session: session.room.setup.decks) == ["builtin", "Kids 3"]


def test_a_crowds_spending_joins_its_rooms_and_a_raised_budget_stands(upgraded):
    def change(old):
        old.run("DELETE FROM spend")
        for scope, cost in ((old.code, 300), (f"{old.code}+", 50), ("2020-01-01+", 7)):
            old.run("INSERT INTO spend VALUES (:scope, 'in', 0, 1, :cost)", scope=scope, cost=cost)
        old.edit(lambda room: room.update(budget=42.5))
        old.run("DELETE FROM outbox")

    rig = upgraded(change)
    scopes = [rig.code, f"{rig.code}+", "2020-01-01"]
    costs, _ = rig.runtime.look(lambda context: spending.costs(context.db, scopes, ""))
    assert costs == {rig.code: (350, 50), "2020-01-01": (7, 7)}
    budgets = rig.runtime.look(lambda c: c.db.scalars(text("SELECT budget FROM room")).all())
    assert list(filter(None, budgets)) == [42.5]


def test_a_ban_holds_for_either_spelling_and_a_finished_room_has_a_day(upgraded):
    def change(old):
        old.edit(lambda room: room.update(banned=["+5215555550123", "whatsapp:+5215555550123"]))
        old.code = old.kept["games"]["apres"]
        old.edit(lambda room: room.update(phase="over", clock=None))
        old.run("UPDATE room SET due_at = NULL WHERE code = :code")

    rig = upgraded(change)
    rig.phones["Lu"] = "+525555550123"
    assert "removed you" in rig.text("Lu", rig.code)[0].body
    assert len(rig.runtime.look(lambda context: rooms.expired(context.db, rig.now + 2 * DAY))) == 1


def test_a_seat_keeps_the_address_that_it_came_from_and_its_cards_can_be_erased(upgraded):
    def change(old):
        def add_lu(room):
            phone, line = "+5215555550123", "whatsapp:+15555550142"
            lu = {"id": 99, "name": "Lu", "address": f"whatsapp:{phone}", "phone": phone}
            room["seats"].append(room["seats"][0] | lu | {"line": line, "pin": ""})
            room["guest_cards"].append({"colour": "red", "name": "Quokka", "seat": 99})

        old.edit(add_lu)

    rig = upgraded(change)
    rig.phones["Lu"] = "+5215555550123"
    assert [each.to for each in Chats(rig).send("Lu", rig.code)] == ["whatsapp:+5215555550123"]
    assert [seat["name"] for seat in rig.table()["seats"]].count("Lu") == 1
    assert rig.runtime.run(lambda context: forgetting.forget(context, "+525555550123"))
    assert "Quokka" not in everything(rig)
