"""What a game costs its host, counted in the segments that Twilio was asked to send."""

from random import Random

import pytest

from flows.limits import budget
from flows.rooms.session import Session
from flows.wording.gsm import segments
from flows.wording.refusal import Refusal
from tests.support.rig import menu


def play_out(rig, rng):
    while waiting := rig.waiting():
        for name in waiting:
            rig.text(name, str(rng.choice(list(rig.menu_of(name)))))


def apples_segments_a_round(rig, players, seed=0, **fields):
    """From the first hand to the last ballot, with receipts off unless told otherwise."""
    rig.open_room(**{"receipts": "off"} | fields)
    rig.join(players)
    start = len(rig.sent)
    rig.text("Ana", "deal")
    play_out(rig, Random(seed))
    texts = [text.body for text in rig.sent[start:]]
    last_ballot = max(place for place, body in enumerate(texts) if menu(body))
    return sum(map(segments, texts[: last_ballot + 1])) / rig.table()["round"]


@pytest.mark.parametrize("players", [4, 6, 10])
def test_a_round_of_apples_costs_about_one_segment_a_player(rig, players):
    assert players <= apples_segments_a_round(rig, players) <= 1.05 * players
    assert rig.table()["phase"] == "over"


@pytest.mark.parametrize("fields", [{}, {"house_rules": ["vote"]}, {"variants": ["two_for_one"]}])
def test_with_the_reveal_a_round_of_six_costs_at_most_2_3_segments_a_player(rig, fields):
    assert 1.8 * 6 <= apples_segments_a_round(rig, 6, receipts="auto", **fields) <= 2.3 * 6


def apres_segments(rig, names, seed):
    """What a game costs each of these players, and how much of that is lessons."""
    start = len(rig.sent)
    rig.text(names[0], "deal")
    play_out(rig, Random(seed))
    assert len(rig.table()["days"]) == 3
    costs = [[segments(t.body) for t in rig.sent[start:] if t.to == rig.phone(n)] for n in names]
    return [sum(each) for each in costs], [sum(each) - len(each) for each in costs]


def test_apres_costs_at_most_42_segments_a_player_and_4_more_to_learn(rig):
    rig.open_room(game="apres", receipts="off")
    names = rig.join(4)
    (first, lessons), (second, more) = (apres_segments(rig, names, seed) for seed in range(2))
    assert 1 <= min(lessons) <= max(lessons) <= 4
    assert more == [0] * 4
    # One segment was the welcome.
    assert 1 + (sum(first) - sum(lessons)) / 4 <= 42
    assert sum(second) / 4 <= 42


CENT_A_TEXT = {"partyline_price_out": 0.01, "partyline_price_in": 0.01}


@pytest.mark.both_databases
@pytest.mark.parametrize("which", ["room", "daily"])
def test_at_a_budget_the_turn_finishes_and_one_notice_is_the_last_text(make_rig, which):
    rig = make_rig(**CENT_A_TEXT, **{f"partyline_{which}_budget": 0.25})
    rig.open_room(receipts="off")
    rig.join(4)
    rig.text("Ana", "deal")
    play_out_round(rig)
    assert not rig.table()["paused"]
    last = play_out_round(rig)
    assert [(text.to, "budget" in text.body) for text in last] == [(rig.phone("Ana"), True)]
    assert sum(seat["score"] for seat in rig.table()["seats"]) == 2
    for name, body in [("Ben", "hand"), ("Ana", "resume"), ("Eli", rig.code), ("Ana", "1")]:
        assert rig.text(name, body) + rig.wait(600) == []
    assert rig.table()["pause_reason"] == "budget"

    def raise_to(dollars):
        amounts = (dollars, None) if which == "room" else (None, dollars)
        rig.runtime.run(lambda context: budget.raise_to(Session.find(context, rig.code), *amounts))

    with pytest.raises(Refusal):
        raise_to(0.3)
    raise_to(5)
    assert sum(bool(menu(text.body)) for text in rig.settle()) == 3
    assert "STOP to opt out" in rig.texts_to("Eli")[0]


def test_asking_for_a_hand_again_and_again_stops_a_little_past_the_budget(make_rig):
    rig = make_rig(partyline_price_in=0.5, partyline_room_budget=3)
    rig.open_room(receipts="off", timer=0)
    rig.join(3)
    rig.text("Ana", "deal")
    assert sum(len(rig.text("Ben", "hand")) for _ in range(20)) < 8
    assert rig.table()["pause_reason"] == "budget"


def play_out_round(rig):
    for name in rig.waiting():
        rig.text(name, "1")
    return rig.text(rig.table()["judge"], "1")


def test_chatter_in_a_lobby_stops_at_the_budget_too(make_rig):
    rig = make_rig(**CENT_A_TEXT, partyline_room_budget=0.1)
    rig.open_room()
    rig.join(1)
    replies = [text.body for _ in range(20) for text in rig.text("Ana", "score")]
    assert len(replies) == 4
    assert "budget" in replies[-1]


def test_a_spent_day_silences_strangers_but_not_a_room_of_browsers(make_rig):
    rig = make_rig(**CENT_A_TEXT, partyline_daily_budget=0.02)
    assert [len(rig.text(name, "hi")) for name in ("Ana", "Ben")] == [1, 0]
    rig.open_room(bots=2)
    for body in ("Web", "deal"):
        rig.client.post(f"/play/{rig.code}/messages", json={"body": body})
    assert rig.waiting() == ["Web"]
    assert not rig.table()["paused"]


def test_a_fast_game_rests_at_its_next_break_to_reset_the_loop_guard(make_rig):
    rig = make_rig(partyline_send_rate=100)
    rig.open_room(receipts="off", target=50)
    rig.join(3)
    rig.wait(1)
    rig.text("Ana", "deal")
    rig.wait(1)
    while waiting := rig.waiting():
        for name in waiting:
            rig.text(name, "1")
        rig.wait(1)
    assert max(len(rig.texts_to(name)) for name in ("Ana", "Ben", "Cy")) == 15
    assert rig.table()["stage"]["kind"] == "break"
    assert rig.wait(28) == []
    assert len(rig.wait(3)) == 2
