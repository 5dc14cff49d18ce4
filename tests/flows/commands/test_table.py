"""One table of commands serves texts, buttons, keys, the host's page and the manual."""

import re

import pytest

from flows.commands import Guest, Request, table
from flows.commands.guest import ANYONE, Role
from flows.commands.rows import ROWS, Command, Offer, Row
from flows.context import Inbound
from flows.games.commands import GameCommand
from flows.games.registry import GAMES
from flows.rooms.session import Session
from flows.texting.reading import Reader
from flows.wording.message import msg
from flows.wording.refusal import Refusal
from models.crowd import members
from tests.flows.crowd.guests import Page, to_the_ballot, watching
from tests.flows.games.standoff import Standoff
from tests.flows.texting.labelled import rows
from tests.host.console.hosts import Host
from tests.support.caller import Caller
from tests.support.catalogue import ROOT

MANUAL = ROOT / "docs" / "reference.md"
WHO = {
    ANYONE: "Anyone",
    Role.SEAT: "A player",
    Role.CROWD: "The crowd",
    Role.HOST: "The host",
    Role.SEAT | Role.HOST: "The host",
}
STATES = [[], ["deal"], ["deal", "pause"], ["deal", "finish"], ["lock", "set talk off"]]


def on_offer(page):
    return [each["command"] for each in page.view["offers"]]


def test_the_manuals_table_is_the_table(regenerate):
    lines = ["| Command | From | Does |", "|---|---|---|"]
    for command, _ in ROWS:
        typed = command.examples or (command.word, *command.aliases)
        shown = ", ".join(f"`{each}`" for each in typed)
        lines.append(f"| {shown} | {WHO[command.who]} | {command.help} |")
    manual = MANUAL.read_text("utf-8")
    written = re.sub(r"\| Command \| From .*?\n\n", "\n".join([*lines, "\n"]), manual, flags=re.S)
    if regenerate:
        MANUAL.write_text(written, "utf-8")
    assert lines[-1] in written
    assert MANUAL.read_text("utf-8") == written, "Run scripts/test --regenerate"


@pytest.mark.parametrize(
    ("orders", "listed"),
    [
        ([], {"DEAL"}),
        (["deal"], {"PAUSE", "SKIP", "FINISH"}),
        (["deal", "pause"], {"RESUME", "FINISH"}),
    ],
)
def test_menu_lists_only_what_can_be_done_now(rig, orders, listed):
    rig.open_room(timer=0)
    rig.join(3)
    for order in orders:
        rig.text("Ana", order)
    [said] = rig.text("Ana", "menu")
    assert set(re.findall("DEAL|PAUSE|RESUME|SKIP|FINISH|BACK|UNLOCK", said.body)) == listed


def test_the_buttons_follow_the_game(rig):
    rig.open_room(timer=0)
    ana = Page(rig, "Ana")

    def next_step():
        return [each["command"] for each in ana.view["offers"] if each.get("is_main")]

    assert next_step() == ["BOT"]
    ben = Page(rig, "Ben")
    assert on_offer(ben) == [
        "RULES",
        "NAME",
        "AWAY",
        "CROWD",
        "LEAVE",
        "SAY",
        "PIN",
        "RED",
        "GREEN",
    ]
    for command, step in [
        ("BOT", ["DEAL"]),
        ("DEAL", []),
        ("PAUSE", ["RESUME"]),
        ("FINISH", ["DEAL"]),
    ]:
        ana.send(command)
        assert next_step() == step
    ana.send("AWAY")
    assert next_step() == ["BACK"]


@pytest.mark.parametrize("orders", STATES)
@pytest.mark.parametrize("game", ["apples", "apres"])
def test_whatever_is_offered_can_be_done(rig, game, orders):
    watching(rig, game=game, timer=0)
    rig.text("Xia", f"{rig.code} CROWD")
    for name, body in [("Vic", "seat"), ("Ben", "RED Soup"), ("Dee", "away")]:
        rig.text(name, body)
    for order in orders:
        rig.text("Ana", order)

    def guests(context):
        session = Session.find(context, rig.code)
        crowd = members.matching(context.db, rig.code, "", 9)
        seated = [Guest(session, seat) for seat in session.room.seats]
        return [Guest(session), *seated, *(Guest(session, member=each) for each in crowd)]

    def requests(context):
        for place, guest in enumerate(guests(context)):
            for command, above in table.offered(guest):
                for offer in leaves(above):
                    if offer.button and command.word != "SET":
                        words = "Quokka" if offer.box else offer.words
                        yield place, Request(command.word, words, seat=offer.seat)

    def leaves(offer):
        below = [each._replace(seat=each.seat or offer.seat) for each in offer.choices]
        return [leaf for each in below for leaf in leaves(each)] or [offer]

    tried = rig.runtime.look(lambda context: list(requests(context)))
    assert len(tried) > 40
    for place, request in tried:

        def run_and_undo(context, place=place, request=request):
            table.run(guests(context)[place], request)
            raise ZeroDivisionError

        with pytest.raises(ZeroDivisionError):
            rig.runtime.run(run_and_undo)


@pytest.fixture
def _afresh():
    caches = (table._rows, table._by_word)
    for each in caches:
        each.cache_clear()
    yield
    for each in caches:
        each.cache_clear()


def reaches_every_channel(rig, word, label, spoken, reply):
    page, rose = Page(rig, "Wendy"), Caller(rig, "Rose").join()
    rig.text("Ana", "deal")
    assert word in rig.text("Ana", "menu")[0].body
    assert rig.text("Ana", word.lower())[0].body == reply
    assert {"command": word, "label": label} in page.view["offers"]
    assert page.send(word).json["notices"][-1]["body"] == reply
    rose.listen_for_menu()
    rose.press("0")
    rose.press(re.search(rf"{spoken}, press (\d+)", rose.transcript())[1])
    rose.listen_for(reply)


@pytest.mark.usefixtures("_afresh")
def test_one_new_row_reaches_every_channel(rig, monkeypatch):
    offer = Offer(msg("Toast"), msg("To raise a glass"), (77,))
    row = Row(Command("TOAST", Role.SEAT, "Cheers", offers=offer), lambda *_: msg("Cheers!"))
    monkeypatch.setattr(table, "ROWS", [*ROWS, row])
    rig.open_room(timer=0)
    rig.join(2)
    reaches_every_channel(rig, "TOAST", "Toast", "To raise a glass", "Cheers!")


@pytest.mark.usefixtures("_afresh")
def test_a_game_adds_a_row_of_its_own(rig, monkeypatch):
    gift = GameCommand(
        "GIFT",
        msg("Gift"),
        msg("For a free point"),
        reply=lambda words: msg("Enjoy."),
        act=lambda game, seat: game.adjust(seat, 1),
    )
    monkeypatch.setattr(Standoff, "commands", (gift,))
    monkeypatch.setitem(GAMES, Standoff.name, Standoff)
    rig.open_room(game="standoff", timer=0)
    rig.join(1)
    assert "No game" in rig.text("Ana", "gift")[0].body
    reaches_every_channel(rig, "GIFT", "Gift", "For a free point", "Enjoy.")
    assert [seat["score"] for seat in rig.table()["seats"]] == [1, 1, 1]


def test_the_hosts_phone_and_page_have_the_same_panel(rig):
    host, ana = Host(rig), Page(rig, "Ana")
    for name in ("Ben", "Cy"):
        rig.text(name, f"{rig.code} {name}")
    ana.send("DEAL")
    on_the_page, on_the_phone = host.room(), ana.view
    assert on_the_page["offers"] == [each for each in on_the_phone["offers"] if "is_hosts" in each]
    assert on_the_page["seats"][1:] == on_the_phone["hosting"]["seats"][1:]


def test_a_command_is_refused_to_those_it_is_not_for(rig):
    watching(rig)
    for page, command in [(Page(rig, "Wendy"), "DEAL"), (Page(rig, "Pat", "CROWD"), "SAY")]:
        assert page.send(command, words="hi").status_code == 400
    with pytest.raises(Refusal):
        rig.peek(lambda session: table.run(Guest(session), Request("LEAVE")))
    assert (rig.table()["phase"], rig.table()["talk"]) == ("lobby", [])


def test_reading_changes_nothing_for_a_seat_or_the_crowd(rig):
    watching(rig)
    to_the_ballot(rig)

    def stored(session):
        changes = session.context.db.exec_driver_sql("SELECT total_changes()").scalar()
        return changes, session.room.model_dump(), session.game.state.model_dump()

    def read_all(session):
        member = members.named(session.context.db, rig.code, "vic")
        before, found = stored(session), set()
        for guest in (Guest(session, session.room.seats[0]), Guest(session, member=member)):
            for _, text, *_ in rows("first.tsv"):
                inbound = Inbound(guest.record.address, text)
                found.add(type(Reader(guest, guest.ask, inbound).read()))
        assert (stored(session), session.context.replies) == (before, [])
        return found

    assert len(rig.peek(read_all)) > 5
