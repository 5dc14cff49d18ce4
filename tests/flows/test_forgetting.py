"""`partyline forget` leaves nothing of a guest's, wherever they have been."""

import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from flows import forgetting
from host.cli import main
from tests.flows.calls.party import play
from tests.flows.crowd.guests import Page, to_the_ballot, watching
from tests.flows.test_retention import everything
from tests.support.caller import Caller
from tests.support.rig import menu
from tests.support.whatsapp import ON_WHATSAPP, Chats

pytestmark = pytest.mark.both_databases


def forget(rig, name):
    env = {"DATABASE_URL": rig.settings["database_url"]}
    return CliRunner().invoke(main, ["forget", rig.phone(name)], env=env).output


def stored(rig):
    """In lower case, with the bytes of SQLite's files."""
    path = rig.runtime.database.path
    files = path.parent.glob(f"{path.name}*") if path else ()
    return (everything(rig) + str([each.read_bytes() for each in files])).lower()


def left_of(rig, *words):
    kept = stored(rig)
    return [each for each in words if each.lower() in kept]


def test_forget_erases_one_person_and_play_goes_on(rig, database_url):
    rig.open_room(receipts="off")
    rig.join(4)
    rig.text("Dee", "name Delphine")
    rig.text("Ana", "deal")
    rig.text("Dee", "STOP")
    forget = ["forget", rig.phone("Dee")]
    assert (
        CliRunner().invoke(main, forget, env={"DATABASE_URL": database_url}).output == "Erased.\n"
    )

    kept = everything(rig)
    assert rig.phone("Dee") not in kept
    assert "Delphine" not in kept
    assert rig.phone("Ben") in kept
    if path := rig.runtime.database.path:
        files = b"".join(each.read_bytes() for each in path.parent.glob("partyline.db*"))
        assert rig.phone("Dee").encode() not in files
    rig.text("Ben", "1")
    assert [text.to for text in rig.text("Cy", "1")] == [rig.phone("Ana")]
    assert rig.text("Dee", "hello") == []


@pytest.mark.parametrize("then", [[], ["deal"], ["deal", "finish"], ["deal", "finish", "again"]])
def test_a_leavers_card_remark_and_names_go_from_every_thread(make_rig, then):
    rig = make_rig(**ON_WHATSAPP)
    rig.open_room(timer=0)
    rig.join(3)
    page, chats, rose = Page(rig, "Wendy"), Chats(rig), Caller(rig, "Rose").join()
    chats.join("Pam")
    rig.text("Dee", f"{rig.code} Delphine")
    for body in ("RED Quokka Soup", "GREEN Zibbly", "SAY kumquats rule", "NAME Zoë Quill"):
        rig.text("Dee", body)
    rig.text("Ben", "RED Wombat Pie")
    rig.text("Ana", "cards")
    rose.listen(20)
    rig.text("Dee", "leave")
    for order in then:
        rig.text("Ana", order)
        rose.listen(20)
    theirs = (rig.phone("Dee"), "Delphine", "Quill", "Quokka", "Zibbly", "kumquats")
    assert len(left_of(rig, *theirs)) > 3

    assert forget(rig, "Dee") == "Erased.\n"
    assert left_of(rig, *theirs, "Wombat", "Wendy") == ["Wombat", "Wendy"]
    assert forget(rig, "Dee") == "Nothing is stored about that number.\n"
    page.send("LEAVE")
    chats.send("Pam", "leave")
    if rig.table()["phase"] != "playing":
        rig.text("Ana", "deal")
    play(rig, [rose], ["Ana", "Ben", "Cy"])
    assert left_of(rig, *theirs) == []


def test_a_write_in_goes_from_the_ballot_and_a_queued_ballot_is_made_again(rig):
    watching(rig, timer=0, house_rules=["write_in"])
    rig.text("Ana", "deal")
    rig.text("Ben", "WRITE Quokka Soup")
    rig.text("Cy", "1")
    rig.sending = False
    rig.text("Dee", "1")
    assert "Quokka Soup" in rig.table()["ballot"]
    forget(rig, "Ben")
    assert left_of(rig, "Quokka") == []
    rig.sending = True
    [ballot] = [menu(each.body) for each in rig.settle() if each.to == rig.phone("Ana")]
    assert list(ballot.values()) == rig.table()["ballot"]


def test_a_guest_card_goes_from_the_last_game_in_a_room_that_has_changed_games(rig):
    rig.open_room(timer=0)
    rig.join(4)
    for name, body in [("Dee", "RED Quokka"), ("Ana", "deal"), ("Ana", "finish")]:
        rig.text(name, body)
    for game in ("apres", "apples"):
        rig.text("Ana", f"set game {game}")
    forget(rig, "Dee")
    assert left_of(rig, "Quokka") == []
    assert to_the_ballot(rig)


def test_a_member_of_the_crowd_who_has_left_is_erased_too(rig):
    watching(rig)
    rig.text("Vic", "NAME Victorine")
    assert "Victorine" in rig.text("Ana", "KICK Victorine")[0].body
    forget(rig, "Vic")
    assert left_of(rig, "Victorine", rig.phone("Vic")) == []


@pytest.mark.parametrize("name", ["Dee", "Vic"])
def test_forget_does_not_lift_a_kick(rig, name):
    watching(rig)
    rig.text("Ana", f"KICK {name}")
    forget(rig, name)
    assert left_of(rig, rig.phone(name)) == []
    assert "removed you" in rig.text(name, rig.code)[0].body


@pytest.mark.parametrize("command", [["forget", "+15555550101"], ["backup", "new.backup"]])
def test_a_mistyped_database_is_an_error_and_is_not_made(database_url, tmp_path, command):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    wrong = [f"sqlite:///{tmp_path}/{name}" for name in ("other.db", "typo.db", "a/b.db")]
    for url in wrong if database_url.startswith("sqlite") else [database_url]:
        result = CliRunner().invoke(main, command, env={"DATABASE_URL": url})
        assert (result.exit_code, "has no database at" in result.stderr) == (1, True)
    assert not {"typo.db", "a", "new.backup"} & {each.name for each in tmp_path.iterdir()}


def typed(rig, page, body):
    page.http.post(f"/play/{rig.code}/messages", json={"body": body})


def test_what_a_guest_wrote_in_a_browser_goes_with_the_number_that_took_the_seat(rig):
    rig.open_room(timer=0)
    rig.join(3)
    rig.text("Dee", f"{rig.code} Dee")
    zelda, yusuf, _ = (Page(rig, name) for name in ("Zelda", "Yusuf", "Wendy"))
    for page, body in [(zelda, "SAY kumquats rule"), (yusuf, "RED Quokka Soup")]:
        typed(rig, page, body)
        page.send("PIN")
    rig.text("Dee", f"MOVE {zelda.view['me']['pin']}")
    caller = Caller(rig, "Eli").dial()
    for keys in (rig.opened["dial_code"], "2", yusuf.view["me"]["pin"]):
        caller.press(keys)
    forget(rig, "Dee")
    assert left_of(rig, "Zelda", "kumquats", "Yusuf") == ["Yusuf"]
    forget(rig, "Eli")
    assert left_of(rig, "Yusuf", "Quokka", "Wendy") == ["Wendy"]


def test_everyone_who_rang_from_a_landline_goes_with_its_number(rig):
    rig.open_room(timer=0)
    Caller(rig, "Rosalind").join().hang_up()
    walt = Caller(rig, "Walter", rig.phone("Rosalind")).dial()
    walt.press("2")
    walt.say("Walter.")
    assert rig.seat("Walter")
    forget(rig, "Rosalind")
    assert left_of(rig, "Rosalind", "Walter") == []


def test_a_namesake_keeps_their_messages_and_their_card(rig):
    rig.open_room(timer=0, house_rules=["write_in"])
    rig.join(3)
    rig.text("Sam", f"{rig.code} Sam")
    page = Page(rig, "Sam")
    for body in ("SAY kumquats rule", "RED Quokka Soup"):
        typed(rig, page, body)
    rig.text("Ana", "deal")
    rig.text("Sam", "WRITE Quokka Soup")
    forget(rig, "Sam")
    assert 'sam 2 says: "kumquats rule"' in stored(rig)
    assert "Quokka Soup" in rig.text("Ana", "cards")[0].body


def test_a_welcome_that_held_the_same_name_is_sent_again(rig):
    rig.open_room()
    rig.text("Ana", f"{rig.code} Sam")
    rig.text("Ana", "NAME Ana")
    rig.sending = False
    rig.text("Ben", f"{rig.code} Sam")
    rig.runtime.run(lambda context: forgetting.forget(context, rig.phone("Ana")))
    rig.sending = True
    assert any("STOP to opt out" in each.body for each in rig.settle())
