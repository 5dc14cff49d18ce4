"""Decks and guests' cards on the host's page."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from flows.decks import library
from flows.decks.importing.limits import MAX_BYTES
from flows.wording.refusal import Refusal
from flows.wording.writer import Writer
from host import deck_reader
from tests.flows.decks import fixtures
from tests.host.console.hosts import Host, Phone
from tests.support.catalogue import untranslated
from tests.support.rig import OWNER, menu

OFFICE = {"office.csv": "Red,Green\nStapler,Damp\n=Budget,Loud\nCold Beer,\nstapler,\nHelp,\n"}


@pytest.fixture(autouse=True)
def read_here(monkeypatch):
    """The reader's own process has its own tests, and is slow to start."""
    monkeypatch.setattr(deck_reader, "read", deck_reader.outcome)


@pytest.fixture
def host(rig):
    return Host(rig)


def test_a_preview_reports_and_stores_nothing(host):
    preview = host.upload("preview", OFFICE, headers=None).json
    assert preview["red"] == [["Stapler", ""], ["=Budget", ""], ["Cold Beer", ""]]
    assert preview["green"] == [["Damp", ""], ["Loud", ""]]
    assert (preview["counts"], preview["filtered"]) == ({"red": 3, "green": 2}, 1)
    assert "1 duplicate. Skipped 1 line" in preview["report"][0]
    assert list(host.decks()) == ["builtin", "kids"]


def test_the_encoding_is_detected_unless_one_is_chosen(host):
    detected = host.upload("preview", {"red.txt": "Piñatas".encode("cp1252")}, encoding="")
    assert detected.json["red"] == [["Piñatas", ""]]
    files = {"red.txt": "Éclair".encode("cp437"), "words.txt": "Élite".encode("cp437")}
    form = {"encoding": "cp437", "kind": ["", "green"]}
    chosen = host.upload("preview", files, **form).json
    assert (chosen["red"], chosen["green"]) == ([["Éclair", ""]], [["Élite", ""]])
    host.upload("add", files, name="Old", **form)
    assert "Éclair" in host.client.get(f"{host.base}/decks/export.csv?name=Old").text


def test_only_the_file_with_no_colour_is_asked_about(host):
    files = {"red.txt": "Stapler\nMonday", "words.txt": "Damp\nLoud"}
    shown = host.upload("preview", files).json
    known, asked = (file["question"] for file in shown["files"])
    assert (known, asked["choice"], asked["likeliest"]) == (None, "kind", "green")
    assert shown["counts"] == {"red": 2, "green": 2}
    assert host.upload("add", files, name="Office").status_code == 400
    host.upload("add", files, name="Office", kind=["", "green"])
    assert (host.decks()["Office"]["red"], host.decks()["Office"]["green"]) == (2, 2)


@pytest.mark.parametrize(
    ("files", "form", "status", "reason"),
    [
        (OFFICE | {"more.pdf": "%PDF-1.4"}, {}, 400, "more.pdf: Its format is PDF"),
        ({"red.txt": ""}, {}, 400, "no cards"),
        ({"red.txt": b"a" * (MAX_BYTES + 1)}, {}, 400, "over 5 MB"),
        ({"red.txt": b"a" * (3 * MAX_BYTES)}, {}, 413, "5 MB"),
        ({}, {}, 400, "file:"),
        (OFFICE, {"kind": "blue"}, 400, "kind:"),
        (OFFICE, {"lines": "some"}, 400, "lines:"),
        (OFFICE, {"layouts": '{"": {"columns": ["blue"]}}'}, 400, "layouts:"),
        (OFFICE, {"encoding": "klingon"}, 400, "encoding: There is no encoding named"),
        ({"red.txt": b"Caf\xe9s"}, {"encoding": "utf-8"}, 400, "red.txt: Line 1 is not in UTF-8"),
        ({"red.txt": "Piñatas".encode("cp437")}, {}, 400, "yes: Some letters may be wrong"),
        (OFFICE, {"name": ""}, 400, "Name the deck"),
        (OFFICE, {"name": "Builtin", "replace": "true"}, 400, "cannot be changed"),
        (OFFICE, {"name": "Kids"}, 400, "cannot be changed"),
    ],
)
def test_a_failed_import_says_why_and_stores_nothing(host, files, form, status, reason):
    before = host.room()
    response = host.upload("add", files, **{"name": "Office"} | form)
    assert response.status_code == status
    assert reason in response.json["error"]
    assert host.room() == before


def test_a_doubtful_deck_is_saved_once_that_is_confirmed(host):
    host.upload("add", {"red.txt": "CafÃ©"}, name="Odd", yes="true")
    assert host.decks()["Odd"]["red"] == 1


def test_an_unclear_table_is_shown_and_saved_as_chosen(host):
    files = {"ours.csv": "Damp;Stapler\nLoud;Monday\n;Moss"}
    (file,) = host.upload("preview", files).json["files"]
    assert file["question"]["choice"] == "columns"
    assert file["tables"][0]["rows"][0] == ["Damp", "Stapler"]
    assert host.upload("add", files, name="Ours").status_code == 400
    host.upload("add", files, name="Ours", layouts=json.dumps({"": {"columns": ["green", "red"]}}))
    assert (host.decks()["Ours"]["red"], host.decks()["Ours"]["green"]) == (3, 2)


@pytest.mark.parametrize(
    ("content", "form"),
    [
        ("Moss", {}),
        ("Moss,1\nKites,2", {}),
        ("Red:\nMoss - Soft.\nKites - High.", {}),
        ("Red:\nPiñatas".encode("cp437"), {}),
        (b"Caf\xe9", {"encoding": "utf-8"}),
        (b"\x01\x02\x03" * 9, {}),
    ],
)
def test_the_page_is_told_of_no_flag(host, content, form):
    preview = host.upload("preview", {"ours.csv": content}, **form)
    (file,) = preview.json["files"]
    assert file["question"] or file["offers"]
    assert not re.search(r"--\w", preview.text)


def test_a_game_goes_on_while_decks_are_read_and_a_third_upload_waits(rig, host, monkeypatch):
    begun, may_end = threading.Semaphore(0), threading.Event()

    def slowly(sources):
        begun.release()
        assert may_end.wait(60)
        return deck_reader.outcome(sources)

    monkeypatch.setattr(deck_reader, "read", slowly)
    others = [Host(rig), Host(rig)]
    with ThreadPoolExecutor() as threads:
        try:
            uploads = [threads.submit(each.upload, "preview", OFFICE) for each in others]
            assert [begun.acquire(timeout=60) for _ in uploads] == [True, True]
            Phone(rig, "Ana")
            assert others[1].seat("Ana")
            assert host.upload("preview", OFFICE).status_code == 429
        finally:
            may_end.set()
    assert [upload.result().status_code for upload in uploads] == [200, 200]
    assert host.upload("preview", OFFICE).status_code == 200


def test_the_routes_answer_in_the_browsers_language(make_rig, pseudo):
    host = Host(make_rig(language=pseudo.code))
    refused = [
        host.upload("add", {}),
        host.upload("add", {"office.txt": "Stapler"}),
        host.upload("add", {"office.txt": "%PDF-"}),
        host.upload("add", OFFICE, kind="blue"),
        host.post("/decks/allow", OWNER, name="Office"),
        host.post("/decks/remove", OWNER),
        host.client.get(f"{host.base}/decks/export.csv?name=Office"),
    ]
    said = [
        *(response.json["reason"] for response in refused),
        *host.upload("preview", OFFICE).json["report"],
        host.upload("add", OFFICE, name="Office").json["told"],
        host.post("/decks/remove", OWNER, name="Office").json["told"],
    ]
    allowed = "Office Stapler txt builtin kids Cold Beer Help STOP PDF"
    assert untranslated(" ".join(said), allowed) == []


@pytest.mark.parametrize("name", ["", "builtin", "Office"])
def test_the_library_refuses_in_the_readers_language(rig, host, pseudo, name):
    host.upload("add", OFFICE, name="Office")
    pack = fixtures.pack(fixtures.read("Stapler", "red.txt"))
    with pytest.raises(Refusal) as refused:
        rig.runtime.run(lambda context: library.add(context.db, name, pack))
    assert untranslated(Writer(pseudo)(refused.value.wording), name) == []


def test_a_deck_is_read_and_sifted_before_the_write_begins(rig, host, monkeypatch):
    steps = []

    def note(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: steps.append(name) or real(*args))

    note(deck_reader, "read")
    note(library, "sift")
    note(rig.runtime.database, "writing")
    host.upload("add", OFFICE, name="Office")
    assert steps == ["read", "writing"]


def test_every_change_to_stored_decks_needs_the_password(rig, host):
    host.upload("add", OFFICE, name="Office")
    Phone(rig, "Ana").send("RED Uncle Bob")
    before = host.decks()
    assert host.upload("add", OFFICE, headers=None, name="Other").status_code == 401
    for action in ("keep", "allow", "remove"):
        response = host.post(f"/decks/{action}", name="Office", allowed=True, replace=True)
        assert response.status_code == 401
    assert host.decks() == before


def test_a_deck_is_replaced_only_when_that_is_asked(host):
    host.upload("add", OFFICE, name="Office")
    smaller = {"red.txt": "Monday"}
    assert "already a deck" in host.upload("add", smaller, name="office").json["error"]
    host.upload("add", smaller, name="office", replace="true")
    assert host.decks()["office"]["red"] == 1
    assert host.room()["form"]["values"]["decks"] == ["builtin", "office"]


def test_an_export_reads_back_and_holds_no_formula(host):
    host.upload("add", OFFICE, name='Café "Noël"')
    file = host.client.get(f"{host.base}/decks/export.csv", query_string={"name": 'café "noël"'})
    assert file.headers["Content-Disposition"].startswith("attachment")
    assert "'=Budget" in file.text
    assert fixtures.names(fixtures.read(file.data)) == fixtures.names(
        fixtures.read(*OFFICE.values())
    )
    assert host.client.get(f"{host.base}/decks/export.csv?name=None").status_code == 404


def test_filtered_cards_are_allowed_and_kept_out_again(host):
    host.upload("add", OFFICE, name="Office")
    for allowed in (True, False):
        host.post("/decks/allow", OWNER, name="Office", allowed=allowed)
        assert host.decks()["Office"]["allow_filtered"] is allowed


def test_a_removed_deck_leaves_this_room_and_is_marked_in_another(rig, host):
    host.upload("add", OFFICE, name="Office")
    host.post("/settings", decks=["Office"])
    other = Host(rig, decks=["builtin", "Office"])
    assert host.post("/decks/remove", OWNER, name="Office").json["told"] == "Removed Office."
    assert host.room()["form"]["values"]["decks"] == ["builtin"]
    (offered,) = (s["choices"] for s in other.room()["form"]["common"] if s["field"] == "decks")
    assert offered[-1] == {"value": "Office", "label": "Office", "help": "Removed."}


@pytest.fixture
def bereft(rig, host):
    """The host of a room of three whose only deck has been removed from another room."""
    host.upload("add", OFFICE, name="Office")
    other = Host(rig, decks=["Office"])
    rig.join(3)
    host.post("/decks/remove", OWNER, name="Office")
    return other


@pytest.mark.parametrize("by_text", [True, False])
def test_a_room_whose_deck_is_gone_deals_the_built_in_one_and_says_so(rig, bereft, by_text):
    rig.text("Ana", "set receipts off")
    told = rig.text("Ana", "deal")[-1].body if by_text else bereft.order("DEAL")["told"]
    assert told == "The deck Office was removed. This game uses the built-in deck."
    assert (len(rig.menu_of("Ben")), bereft.room()["form"]["values"]["decks"]) == (7, ["builtin"])


def test_such_a_room_can_still_change_its_decks(bereft):
    assert bereft.post("/settings", decks=["Office", "Nope"]).status_code == 400
    changed = bereft.post("/settings", decks=["Office", "builtin"])
    assert changed.json["form"]["values"]["decks"] == ["builtin"]


def test_guests_cards_are_seen_limited_vetoed_and_kept(rig, host):
    host.post("/settings", guest_cards=2)
    rig.join(1)
    for card in ("RED Uncle Bob", "GREEN Crunchy", "RED One Too Many"):
        rig.text("Ana", card)
    assert host.room()["guest_cards"] == [
        {"colour": "red", "name": "Uncle Bob", "by": "Ana"},
        {"colour": "green", "name": "Crunchy", "by": "Ana"},
    ]
    rig.text("Ana", "SET guest cards 3")
    assert host.room()["form"]["values"]["guest_cards"] == 3
    host.order("VETO", "Uncle Bob")
    host.post("/decks/keep", OWNER, name="Reunion")
    assert (host.decks()["Reunion"]["red"], host.decks()["Reunion"]["green"]) == (0, 1)


def test_a_game_is_played_with_an_imported_deck_and_a_guest_s_card(rig, host):
    red, green = [f"Thing {n}" for n in range(60)], [f"Mood {n}" for n in range(20)]
    host.upload("add", {"red.txt": "\n".join(red), "green.txt": "\n".join(green)}, name="Ours")
    host.post("/settings", decks=["Ours"], target=2)
    rig.join(4)
    rig.text("Ben", "RED Uncle Bob's Chili")
    host.order("DEAL")
    host.post("/decks/remove", OWNER, name="Ours")
    while rig.table()["phase"] == "playing":
        assert set(rig.table()["prompt"]) <= set(green)
        name = rig.waiting()[0]
        rig.text(name, str(min(rig.menu_of(name))))
    dealt = {card for text in rig.sent for card in menu(text.body).values()}
    assert dealt - set(red) == {"Uncle Bob's Chili"}
    assert len(host.room()["winners"]) == 1
