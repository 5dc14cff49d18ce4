"""What one network address may do."""

import pytest
from sqlalchemy import text

from host.guards.allowances import PHONES, ROOMS, WRONG_CODES, WRONG_PASSWORDS
from tests.host.guards.visitors import ELSEWHERE, WIFI, visitor, wrong_codes
from tests.support.rig import NAMES, OWNER, WITH_TWILIO
from tests.support.statements import recorded

OPEN_HOUSE = {name: "" for name in WITH_TWILIO if name.startswith("twilio")} | {
    "partyline_password": ""
}


def guess_passwords(rig, address, count):
    client = visitor(rig, address)
    guesses = ({"Authorization": f"Bearer guess {n}"} for n in range(count))
    return {client.post("/rooms", json={}, headers=each).status_code for each in guesses}


def guess_codes(rig, address, count=WRONG_CODES.most):
    client = visitor(rig, address)
    return {client.get(f"/tv/{code}/table.json").status_code for code in wrong_codes(rig, count)}


def opens(rig, address):
    return visitor(rig, address).post("/rooms", json={}, headers=OWNER).status_code


@pytest.mark.both_databases
def test_a_password_guesser_is_barred_for_a_while_even_when_right_and_across_restarts(rig):
    assert guess_passwords(rig, WIFI, WRONG_PASSWORDS.most) == {401}
    rig.restart()
    assert guess_passwords(rig, WIFI, 1) == {429}
    assert (opens(rig, WIFI), opens(rig, ELSEWHERE)) == (429, 201)
    rig.now += WRONG_PASSWORDS.seconds
    assert opens(rig, WIFI) == 201


def test_giving_no_password_is_no_guess(rig):
    for _ in range(WRONG_PASSWORDS.most + 1):
        assert visitor(rig, WIFI).post("/rooms", json={}).status_code == 401
    assert opens(rig, WIFI) == 201


def test_a_forged_address_neither_dodges_a_limit_nor_locks_out_its_owner(rig):
    guess_passwords(rig, f"{ELSEWHERE}, {WIFI}", WRONG_PASSWORDS.most)
    assert (opens(rig, f"192.0.2.1, {WIFI}"), opens(rig, ELSEWHERE)) == (429, 201)


@pytest.mark.both_databases
def test_to_a_code_guesser_a_right_code_looks_like_a_wrong_one_on_every_route(rig):
    rig.open_room()
    assert guess_codes(rig, WIFI) == {404}
    rig.restart()
    client, rules = visitor(rig, WIFI), rig.app.url_map.iter_rules()
    rules = [rule for rule in rules if "code" in rule.arguments]
    assert len(rules) >= 4
    for rule in rules:
        method = "POST" if "POST" in rule.methods else "GET"
        right, wrong = (
            client.open(rule.build(dict.fromkeys(rule.arguments, code))[1], method=method)
            for code in (rig.code, "ZZZZ")
        )
        assert right.status_code == 429, rule
        assert (right.data, list(right.headers)) == (wrong.data, list(wrong.headers)), rule
    path = f"/tv/{rig.code}/table.json"
    assert visitor(rig, ELSEWHERE).get(path).status_code == 200
    rig.now += WRONG_CODES.seconds
    assert client.get(path).status_code == 200


def test_a_prankster_on_the_wifi_cannot_shut_the_party_out_of_its_own_room(rig):
    visitor(rig, WIFI).get(f"/tv/{rig.open_room()}/table.json")
    assert 429 in guess_codes(rig, WIFI, WRONG_CODES.most + 1)
    rig.restart()
    latecomer = visitor(rig, WIFI).post(f"/play/{rig.code}/messages", json={"body": "Ana"})
    assert latecomer.json["name"] == "Ana"


def test_a_tv_polling_a_closed_room_makes_one_guess(rig):
    tv = visitor(rig, WIFI)
    polls = range(WRONG_CODES.most * 2)
    assert {tv.get("/tv/ZZZZ/table.json").status_code for _ in polls} == {404}
    assert tv.get(f"/tv/{rig.open_room()}/table.json").status_code == 200


def test_twenty_guests_on_one_wifi_fumble_through_three_rooms_unhindered(rig):
    guests = {name: visitor(rig, WIFI) for name in NAMES[:20]}
    assert guess_codes(rig, WIFI, 2 * len(guests) + 15) == {404}
    assert guess_passwords(rig, WIFI, 10) == {401}
    for _ in range(3):
        code = visitor(rig, WIFI).post("/rooms", json={}, headers=OWNER).json["code"]
        for name, guest in guests.items():
            for body in (name, "menu"):
                assert guest.post(f"/play/{code}/messages", json={"body": body}).status_code == 200


def test_with_no_password_one_address_opens_only_so_many_rooms(make_rig):
    rig = make_rig(**OPEN_HOUSE)
    assert visitor(rig, WIFI).post("/rooms", json={"game": "chess"}).status_code == 400
    assert [opens(rig, WIFI) for _ in range(ROOMS.most + 1)] == [201] * ROOMS.most + [429]
    assert opens(rig, ELSEWHERE) == 201


def test_made_up_phones_run_out_while_those_already_playing_go_on(rig):
    path, ana = f"/play/{rig.open_room()}/messages", visitor(rig, WIFI)
    ana.post(path, json={"body": "Ana"})

    def made_up(n):
        client = visitor(rig, WIFI)
        client.set_cookie("partyline_phone", f"{n:032}" if n % 2 else "malformed")
        return client.post(path, json={"body": "stop"}).status_code

    assert [made_up(n) for n in range(PHONES.most)] == [200] * (PHONES.most - 1) + [429]
    assert ana.post(path, json={"body": "menu"}).status_code == 200


def test_with_rate_limits_off_no_one_is_barred(make_rig):
    rig = make_rig(partyline_rate_limits=False)
    assert guess_codes(rig, WIFI, WRONG_CODES.most + 1) == {404}
    assert guess_passwords(rig, WIFI, WRONG_PASSWORDS.most + 1) == {401}


def test_no_network_address_is_stored(rig):
    guess_codes(rig, WIFI, 1)
    guess_passwords(rig, WIFI, 1)
    keys = rig.runtime.look(
        lambda context: context.db.scalars(text("SELECT key FROM strike")).all()
    )
    assert keys
    assert WIFI not in str(keys)


def test_polling_a_table_costs_one_statement(rig):
    rig.open_room()
    rig.table()
    statements = recorded(rig)
    rig.table()
    assert len(statements) == 1
