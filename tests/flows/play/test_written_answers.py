"""Written answers on each channel, in whole rooms. `texting/writing.txt` has the texts."""

from xml.etree import ElementTree

import pytest

from flows.wording import gsm
from tests.flows.crowd.guests import Page, roll, seated
from tests.flows.games.writing.table import ODD
from tests.flows.test_forgetting import forget, left_of
from tests.host.console.hosts import Host
from tests.support.caller import Caller
from tests.support.whatsapp import ON_WHATSAPP, Chats

A, B, C, D, E, *_ = ODD
BOTH_GAMES = pytest.mark.parametrize("game", ["think_alike", "punchline"])


def deal(rig, heads=3, *, tv=False, game="think_alike", **fields):
    if rig.code is None:
        rig.open_room(game=game, **{"timer": 0} | fields)
    names = rig.join(heads)
    rig.table(watch=tv)
    rig.text("Ana", "deal")
    return names


def answer(rig, **texts):
    return [sent for name, text in texts.items() for sent in rig.text(name, text)]


def groups(rig):
    return {each["answer"]: each["names"] for each in rig.table()["groups"]}


def write(page, text):
    return page.send("PLAY", ask=page.view["me"]["ask"]["key"], text=text)


def watch(rig, seconds):
    for _ in range(seconds):
        rig.table(watch=True)
        rig.wait(1)


@pytest.mark.parametrize(
    "body",
    [
        "Odd\nsocks",
        "Odd socks\n\nSent from my iPhone",
        "Odd socks\n- Ben",
        "Odd socks\nLove, Grandpa",
    ],
)
def test_several_lines_are_one_answer_less_a_signature(rig, body):
    deal(rig)
    answer(rig, Ana=A, Ben=body, Cy=A)
    assert groups(rig)["Odd socks"] == ["Ben"]


def test_one_room_answers_on_four_channels_in_two_languages(make_rig):
    rig = make_rig(**ON_WHATSAPP)
    chats = Chats(rig)
    rig.open_room(game="think_alike", timer=0, rounds=1)
    rig.join(1)
    chats.send("Bea", f"Hola {rig.code}")
    rose, page = Caller(rig, "Rose").join(), Page(rig, "Wendy")
    rig.text("Ana", "deal")
    [listed, *_] = rig.peek(lambda session: [session.game.ask(1).writing.stock])
    english, spanish = listed.editions["en"], listed.editions["es"]
    assert english != spanish
    rig.text("Ana", english)
    chats.send("Bea", spanish.lower())
    assert write(page, english.upper()).status_code == 200
    rose.listen_for("Say your answer")
    assert f"I heard: {english}" in rose.say(f"{english}.")
    rose.press(1)
    assert groups(rig) == {english: ["Ana", "Bea", "Rose", "Wendy"]}
    assert spanish in chats.got("Bea")[-1].body
    rose.listen_for("Game over")


def test_a_caller_who_cannot_be_understood_is_offered_a_stock_answer(rig):
    rig.open_room(game="punchline", timer=0)
    rig.join(2)
    rose = Caller(rig, "Rose").join()
    rig.text("Ana", "deal")
    rose.listen_for("Say your answer")
    assert "at most" in rose.say("on and " * 12)
    stock = rig.peek(lambda session: session.game.view(3).stock.text)
    rose.listen_for(stock)
    rose.press(1)
    assert rig.waiting() == ["Ana", "Ben"]


def test_answers_stay_text_on_a_call_and_on_whatsapp(make_rig):
    rig = make_rig(**ON_WHATSAPP)
    chats = Chats(rig)
    rig.open_room(game="punchline", timer=0)
    rig.join(2)
    chats.join("Bea")
    rose = Caller(rig, "Rose").join()
    rig.text("Ana", "deal")
    answer(rig, Ana="</Say><Hangup/>", Ben="*bold* {{3}} {name}")
    chats.send("Bea", A)
    rig.text("Ana", "/skip")
    rose.listen_for_menu()
    assert not list(ElementTree.fromstring(rose.twiml).iter("Hangup"))
    assert "Hangup" in rose.words
    ballot = chats.got("Bea")[-1].body
    assert "bold" in ballot
    assert "*bold*" not in ballot
    assert "{name}" in rig.texts_to("Ana")[-1]


def test_a_word_that_carriers_might_block_is_starred_only_where_it_is_texted(rig):
    deal(rig, rude_filter=False)
    sent = answer(rig, Ana="More cocaine", Ben=A, Cy=A)
    assert "More cocaine" in groups(rig)
    assert ["More ***: Ana" in each.body for each in sent] == [True] * 3


@BOTH_GAMES
def test_no_answer_is_anywhere_before_the_reveal(rig, game):
    host = Host(rig, game=game)
    rig.join(3)
    page = Page(rig, "Wendy")
    rig.text("Ana", "deal")
    answer(rig, Ana=A, Ben=B)
    for name in ("Cy", "Ana"):
        for command in ("?", "/hand", "/score", "/veto", "/menu"):
            rig.text(name, command)
    seen = str([rig.table(), page.view, host.room(), rig.texts_to("Cy"), rig.texts_to("Ana")])
    assert B not in seen
    assert A in str(rig.texts_to("Ana"))


@BOTH_GAMES
def test_in_a_moderated_room_only_the_hosts_page_has_answers_until_they_are_approved(rig, game):
    host = Host(rig, game=game, moderated=True, timer=60)
    deal(rig)
    answer(rig, Ana=A, Ben=B, Cy=C)
    assert "host's page" in rig.text("Ana", "/approve")[0].body
    assert all(each in str(host.room()) for each in (A, B, C))
    host.order("APPROVE", "1")
    host.order("VETO", f"2: {B}")
    assert not any(each in str([rig.table(), rig.sent]) for each in (A, B, C))
    rig.wait(61)
    assert rig.table()["pause_reason"] == "review"
    host.order("APPROVE")
    shown = str([rig.table(), rig.sent])
    assert (A in shown, B in shown, C in shown) == (True, False, True)


@pytest.mark.both_databases
@BOTH_GAMES
@pytest.mark.parametrize("rounds", [0, 1, 3])
def test_forget_erases_a_guests_answers(rig, game, rounds):
    names = deal(rig, 4, game=game, rounds=3, receipts="on")
    for number in range(rounds):
        answer(rig, Ana=A, Ben=B, Cy=C, Dee=f"Delphinium {number}")
        for name in rig.waiting() if game == "punchline" else ():
            menu = rig.menu_of(name)
            rig.text(name, str(max(menu, key=lambda each: "Delph" in menu[each])))
    if rounds < 3:
        rig.text("Dee", "Delphinium again")
    assert left_of(rig, "Delphinium") == ["Delphinium"]
    forget(rig, names[3])
    assert left_of(rig, "Delphinium") == []


def test_when_a_room_turns_to_think_alike_its_crowd_is_seated_but_for_watchers(rig):
    rig.open_room(game="apres")
    rig.join(10)
    Page(rig, "Vic"), Page(rig, "Wes", "CROWD")
    rig.text("Ana", "game think_alike")
    assert (seated(rig)[10:], list(roll(rig))) == (["Vic"], ["Wes"])


def test_two_hundred_have_seats_and_the_next_joins_the_crowd(make_rig):
    rig = make_rig(partyline_rate_limits=False)
    rig.open_room(game="think_alike")
    pages = [Page(rig, f"Guest {number}") for number in range(201)]
    assert (len(seated(rig)), list(roll(rig))) == (200, ["Guest 200"])
    pages[0].send("DEAL")
    assert pages[199].view["me"]["ask"]


def test_a_large_room_is_hurried_and_its_slowest_are_not_set_away(make_rig):
    rig = make_rig(partyline_rate_limits=False)
    rig.open_room(game="think_alike")
    pages = [Page(rig, f"Guest {number}") for number in range(21)]
    pages[0].send("DEAL")
    for number in (1, 2):
        for page in pages[:19]:
            write(page, A)
        rig.wait(9)
        assert rig.table()["round"] == number
        rig.wait(1)
        assert rig.table()["round"] == number + 1
    assert not any(seat["away"] for seat in rig.table()["seats"])


def test_at_a_large_table_one_guests_answer_wakes_no_other_phone(make_rig):
    rig = make_rig(partyline_rate_limits=False)
    rig.open_room(game="think_alike")
    pages = [Page(rig, f"Guest {number}") for number in range(21)]
    pages[0].send("DEAL")

    def versions():
        return rig.peek(lambda session: (session.room.version, session.room.phones_version))

    tv, phones = versions()
    write(pages[1], A)
    assert versions() == (tv + 1, phones)
    pages[0].send("SKIP")
    assert versions()[1] > phones


def test_with_a_tv_no_clock_waits_for_a_text_and_a_texter_gets_two_in_all(rig):
    rig.open_room(game="think_alike", rounds=3)
    names = rig.join(4)
    rig.sending, before = False, len(rig.sent)
    rig.table(watch=True)
    rig.text("Ana", "deal")
    assert rig.table()["stage"]["ends_at"] == rig.now + 45
    rig.sending = True
    for _ in range(3):
        answer(rig, **dict.fromkeys(names, A))
    assert rig.table()["phase"] == "over"
    assert [gsm.segments(each.body) for each in rig.sent[before:]] == [1] * 8


def test_copies_of_the_question_are_texted_only_as_far_as_the_rate_allows(make_rig):
    rig = make_rig(partyline_send_rate=0.4)
    rig.open_room(game="think_alike")
    names = rig.join(12)
    rig.wait(60)
    rig.table(watch=True)
    rig.text("Ana", "deal")
    for name in names:
        rig.text(name, "?")
    watch(rig, 44)
    answer(rig, **dict.fromkeys(names, A))
    assert rig.table()["stage"]["ends_at"] == rig.now + 45
    watch(rig, 40)
    assert sum("Q2 of 8" in each.body for each in rig.sent) == 6


def segments_by_round(rig, names, *, tv):
    """The most that anyone was sent in each round. Every answer is of a usual length."""
    costs, texts = [], ("My uncle's canoe", "A damp trombone", "Tuesdays", "Gravel", "Hot soup")
    while (table := rig.table(watch=tv))["phase"] == "playing":
        before = len(rig.sent)
        answer(rig, **dict(zip(names, texts, strict=True)))
        while rig.table(watch=tv)["round"] == table["round"] and (waiting := rig.waiting()):
            rig.text(waiting[0], str(rig.peek(lambda s: s.game.bot(s.game.owing()[0]).number)))
        sent = rig.sent[before:]
        each = ([gsm.segments(t.body) for t in sent if t.to == rig.phone(n)] for n in names)
        costs.append(max(map(sum, each)))
    return costs


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("game", "tv", "most"),
    [("think_alike", False, 2), ("punchline", True, 1), ("punchline", False, 5)],
)
def test_the_segments_of_a_round(rig, game, tv, most, language):
    names = deal(rig, 5, game=game, tv=tv, language=language, rounds=10)
    costs = segments_by_round(rig, names, tv=tv)
    assert len(costs) == 10
    assert 0 < max(costs) <= most
