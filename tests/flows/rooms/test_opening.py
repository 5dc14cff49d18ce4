import pytest

from flows.wording.profanity import is_rude_code
from tests.support.rig import OWNER


def test_a_room_opens_with_two_codes_and_a_secret_link(rig):
    opened = rig.client.post("/rooms", headers=OWNER).json
    assert not set(opened["code"]) & set("AEIOUY")
    assert not is_rude_code(opened["code"])
    assert (len(opened["code"]), len(opened["dial_code"])) == (4, 6)
    assert opened["host_url"].startswith(f"https://party.example/host/{opened['code']}/")
    table = rig.table(opened["code"].lower())
    assert table.items() >= {"phase": "lobby", "seats": [], "prompt": [], "host": None}.items()
    assert opened["host_url"].rpartition("/")[2] not in str(table)


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "chess"},
        {"game": 3},
        {"variants": "crab"},
        {"variants": ["crab", "nope"]},
        {"house_rules": ["nope"]},
        {"target": 0},
        {"target": "5"},
        {"target": True},
        {"double_target": True},
        {"decks": []},
        {"decks": ["nope"]},
        {"days": 1},
        {"days": 2, "game": "apres"},
        {"off_piste": ["a: none", "b: none", "c: none"], "game": "apres"},
        {"variants": ["crab"], "game": "apres"},
        {"bots": -1},
        {"bots": 20},
        {"speech": "yes"},
        {"timer": -5},
        {"timer": 1.5},
        {"receipts": True},
        {"colour": "red"},
    ],
    ids=str,
)
def test_a_bad_field_is_named_and_opens_nothing(rig, fields):
    response = rig.client.post("/rooms", json=fields, headers=OWNER)
    assert response.status_code == 400
    assert response.json["error"].startswith(next(iter(fields)))
    with rig.runtime.database.reading() as db:
        assert db.exec_driver_sql("SELECT COUNT(*) FROM room").scalar() == 0


@pytest.mark.parametrize("body", ["[]", "{", "[" * 30_000])
def test_a_body_that_is_no_json_object_is_refused(rig, body):
    response = rig.client.post("/rooms", data=body, content_type="application/json", headers=OWNER)
    assert response.status_code == 400


def test_another_games_fields_may_be_given_at_their_defaults(rig):
    rig.open_room(game="apres", variants=[], target=None, days=1)
    assert rig.table()["rows"] == {}


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer nope"}])
def test_a_room_needs_the_password(rig, headers):
    assert rig.client.post("/rooms", json={}, headers=headers).status_code == 401


def test_dry_names_have_a_server_wide_default_that_a_room_may_override(make_rig):
    rig = make_rig(partyline_dry_names=True)
    for fields, name in [({}, "Lift Cocoa"), ({"dry_names": False}, "Lift Beer")]:
        rig.open_room(game="apres", bots=1, **fields)
        rig.text(name, f"{rig.code} Ana")
        rig.text(name, "deal")
        assert name in [entry["name"] for entry in rig.table()["legend"]]


def test_an_owner_overrides_the_house_values_of_apres(make_rig, tmp_path):
    (tmp_path / "deck.toml").write_text("lift_beer_totals = [2, 4, 8, 16, 32]")
    rig = make_rig(partyline_apres_deck=tmp_path / "deck.toml")
    rig.open_room(game="apres")
    rig.join(1)
    assert "32" in rig.text("Ana", "rules lift beer")[0].body
