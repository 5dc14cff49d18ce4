"""A command that harms someone falls on no one else."""

import pytest


@pytest.fixture
def seat(rig):
    def seat(*names):
        rig.open_room(timer=0, receipts="off")
        for name in ("Ana", *names):
            rig.text(name, f"{rig.code} {name}")

    return seat


def names(rig):
    return [each["name"] for each in rig.table()["seats"]]


def told(rig, body):
    return [each.body for each in rig.text("Ana", body) if each.to == rig.phone("Ana")]


def test_a_kick_meant_for_a_leaver_falls_on_the_leaver(rig, seat):
    seat("Jo", "Joanna")
    rig.text("Jo", "leave")
    assert (told(rig, "KICK Jo"), names(rig)) == (["Jo is out."], ["Ana", "Joanna"])
    assert "removed you" in rig.text("Jo", rig.code)[0].body


@pytest.mark.parametrize("body", ["KICK Jo", "HOST Jo", "RENAME Jo Zed", "POINTS Jo -1", "KICK #2"])
def test_part_of_a_name_is_not_enough(rig, seat, body):
    seat("Joanna", "Cy")
    rig.text("Ana", "deal")
    before = rig.table()
    assert told(rig, body) == [f"Follow {body.split()[0]} with a whole name: Ana, Joanna or Cy."]
    assert rig.table() == before


def test_a_name_that_only_begins_like_a_guests_renames_no_one(rig, seat):
    seat("Jo")
    assert "whole name" in told(rig, "RENAME Jo Ann to Jojo")[0]
    assert told(rig, "RENAME Jo to Back to School") == ["Jo is now Back to School."]


def test_part_of_a_name_will_do_for_the_first_judge(rig, seat):
    seat("Joanna")
    assert told(rig, "judge jo") == ["Joanna goes first."]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("#3", "#3"),
        ("ben!", "Ben"),
        ("J.O.", "J.O."),
        ("jo", "Jo"),
        ("Maria", "María"),
        ("@Ben", "Ben"),
    ],
)
def test_a_name_is_found_as_it_is_shown_or_texted(rig, seat, typed, name):
    everyone = ["#3", "Ben", "Jo", "J.O.", "María"]
    seat("Zed", *everyone[1:])
    rig.text("Zed", "name #3")
    rig.text("Jo", "name Jo")
    rig.text("J.O.", "name J.O.")
    assert len(told(rig, f"KICK {typed}")) == 1
    assert names(rig) == ["Ana", *(each for each in everyone if each != name)]


def test_points_and_renaming_find_a_guest_named_like_a_seats_number(rig, seat):
    seat("Zed", "Cy")
    rig.text("Zed", "name #3")
    rig.text("Ana", "deal")
    assert told(rig, "POINTS #3 2") == ["#3 has 2."]
    assert told(rig, "RENAME #3 to Trey") == ["#3 is now Trey."]
