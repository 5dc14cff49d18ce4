"""Commands, settings and budgets from the host's page."""

import pytest

from flows.games.registry import GAMES
from flows.rooms.setup_fields import CommonOptions
from tests.host.console.hosts import Host
from tests.host.delivery.post import last_to, report
from tests.support.rig import OWNER


@pytest.fixture
def host(rig):
    host = Host(rig)
    rig.join(4)
    return host


def test_the_page_runs_a_game_from_the_deal_to_playing_again(rig, host):
    host.order("JUDGE", seat=host.seat("Cy")["id"])
    assert host.order("DEAL")["phase"] == "playing"
    assert rig.table()["judge"] == "Cy"
    assert [s["name"] for s in host.room()["seats"] if s["waiting"]] == ["Ana", "Ben", "Dee"]
    assert host.order("PAUSE")["paused"] == "host"
    assert host.order("RESUME")["paused"] == ""
    rig.text("Ana", "1")
    rig.text("Ben", "1")
    host.order("SKIP")
    assert rig.waiting() == ["Cy"]
    host.order("POINTS", "+2", host.seat("Dee")["id"])
    assert host.seat("Dee")["score"] == 2
    assert host.order("FINISH")["winners"] == ["Dee"]
    assert host.order("AGAIN")["phase"] == "playing"
    assert host.seat("Dee")["score"] == 0


def test_the_button_to_go_first_in_turn_undoes_the_hosts_choice(rig, host):
    offers = host.order("JUDGE", seat=host.seat("Cy")["id"])["offers"]
    [offer] = [each for each in offers if each["command"] == "JUDGE"]
    host.order("JUDGE", seat=offer["seat"])
    host.order("DEAL")
    assert rig.table()["judge"] == "Ana"


def test_the_page_arranges_the_seats(rig, host):
    host.order("BOT")
    host.order("RENAME", "Benny", 2)
    host.order("HOST", seat=3)
    host.order("KICK", seat=4)
    assert "UNLOCK" in [each["command"] for each in host.order("LOCK")["offers"]]
    rig.text("Eli", f"{rig.code} Eli")
    assert [seat["name"] for seat in rig.table()["seats"]] == ["Ana", "Benny", "Cy", "Dotty Bot"]
    assert rig.table()["host"] == "Cy"
    host.order("UNLOCK")
    rig.text("Eli", f"{rig.code} Eli")
    assert host.seat("Eli")["about"] == ["Texting"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"word": "PAUSE"}, "No game is being played"),
        ({"word": "KICK", "seat": 99}, "already left"),
        ({"word": "KICK", "seat": True}, "seat:"),
        ({"word": "KICK", "words": "#1"}, "Follow KICK with a whole name"),
        ({"word": "RENAME", "words": "shit", "seat": 1}, "friendly"),
        ({"word": "HAND"}, "no such command"),
        ({"word": ["DEAL"]}, "word:"),
        ({"word": "KICK", "words": 1}, "words:"),
        ({"word": "KICK", "words": "x" * 201}, "words:"),
    ],
)
def test_a_refused_command_gives_its_reason_and_changes_nothing(host, fields, reason):
    before = host.room()
    response = host.post("/orders", **fields)
    assert response.status_code == 400
    assert reason in response.json["error"]
    assert host.room() == before


def test_the_form_describes_every_setting_and_its_value(host):
    form = host.room()["form"]
    assert {each["field"] for each in form["common"]} == set(form["values"])
    assert set(form["values"]) == set(CommonOptions.model_fields)
    for name, game in GAMES.items():
        fields = {each["field"] for each in form["games"][name]["settings"]}
        assert fields == set(game.options_type.model_fields) == set(form["options"][name])


def test_settings_change_from_the_page_and_by_text_alike(rig, host):
    host.post("/settings", variants=["crab"], timer=30, receipts="off", rude_filter=False)
    rig.text("Ana", "SET target 5")
    host.post("/settings", game="apres", off_piste=[{"name": "Moose", "effect": "reverse"}])
    form = host.room()["form"]
    values, apples = form["values"], form["options"]["apples"]
    assert (values["timer"], values["receipts"], values["rude_filter"]) == (30, "off", False)
    assert (apples["variants"], apples["target"]) == (["crab"], 5)
    assert form["options"]["apres"]["off_piste"][0]["name"] == "Moose"
    assert rig.table()["game"] == "apres"


def test_settings_that_clash_are_refused_whole(host):
    response = host.post("/settings", timer=9, target=4, variants=["sudden_death"])
    assert response.status_code == 400
    assert "each set the target" in response.json["error"]
    assert host.room()["form"]["values"]["timer"] == 0


def test_the_page_says_whose_texts_are_lost_and_what_ails_the_account(rig, host):
    report(rig, last_to(rig, "Ben"), "undelivered", 30003)
    rig.text("Cy", "STOP")
    assert "aren't arriving" in host.seat("Ben")["trouble"]
    assert "Opted out" in host.seat("Cy")["about"]
    assert host.room()["fault"] is None
    report(rig, last_to(rig, "Dee"), "undelivered", 30034)
    assert "Register it" in host.room()["fault"]


def test_spend_counts_texts_both_ways_for_the_room_and_the_day(make_rig):
    rig = make_rig(partyline_price_in=0.01, partyline_price_out=0.02)
    rig.open_room()
    rig.text("Zed", f"{rig.code} Zed")
    host = Host(rig)
    rig.join(3)
    spend = host.room()["spend"]
    assert spend["room"] == {
        "dollars": 0.09,
        "by_crowd": 0,
        "budget": 25,
        "units": {"in": 3, "out": 3},
    }
    assert spend["today"] == {
        "dollars": 0.12,
        "by_crowd": 0,
        "budget": 50,
        "units": {"in": 4, "out": 4},
    }


def test_only_the_password_raises_a_budget_and_then_play_goes_on(make_rig):
    rig = make_rig(partyline_room_budget=0.05)
    host = Host(rig)
    rig.join(4)
    assert host.room()["paused"] == "budget"
    assert host.post("/orders", word="DEAL").status_code == 400
    assert host.post("/budget", room=5).status_code == 401
    assert host.post("/budget", OWNER, room=0.06).status_code == 400
    assert host.room()["spend"]["room"]["budget"] == 0.05
    raised = host.post("/budget", OWNER, room=5, today=0).json
    assert (raised["spend"]["room"]["budget"], raised["spend"]["today"]["budget"]) == (5, 0)
    host.order("DEAL")
    assert len(rig.menu_of("Ben")) == 7


@pytest.mark.parametrize("amount", ["-1", "NaN", "Infinity", "1e999", "9" * 400, "true", '"5"'])
def test_a_budget_is_a_finite_amount_of_at_least_nothing(rig, amount):
    host = Host(rig)
    headers = OWNER | {"Content-Type": "application/json"}
    body = f'{{"room": 1, "today": {amount}}}'
    response = host.client.post(f"{host.base}/budget", data=body, headers=headers)
    assert (response.status_code, response.json["error"][:6]) == (400, "today:")
    assert host.room()["spend"]["room"]["budget"] == 25
