"""Corners of the crowd: closed doors, changing seats, and what is left behind."""

import pytest

from flows import forgetting
from flows.limits import budget, ledger
from flows.rooms import hours, seating
from models.spending import Payer
from tests.flows.crowd.guests import Page, crowd, full, roll, seated, to_the_ballot, watching
from tests.support.caller import Caller
from tests.support.statements import recorded


def spend_the_crowds_budget(rig):
    texts = {Payer(rig.code, is_crowd=True): 1300}
    rig.runtime.run(lambda it: ledger.charge(it.db, it.policy, it.now, "in", texts))


def forget(rig, name):
    rig.runtime.run(lambda context: forgetting.forget(context, rig.phone(name)))


def test_rotating_unseats_no_one_for_a_member_of_a_closed_crowd(rig):
    full(rig, fans=3)
    spend_the_crowds_budget(rig)
    rig.text("Ana", "ROTATE")
    assert len(seated(rig)) == 10


def test_rotating_a_table_that_is_over_full_seats_a_member_or_moves_no_one(rig):
    rig.open_room()
    names = rig.join(13)
    rig.text("Ana", "GAME apres")
    rig.text("Vic", f"{rig.code} Vic")
    rig.text("Ana", "ROTATE")
    assert "Vic" in seated(rig) or seated(rig) == list(names)


def test_a_member_of_a_closed_crowd_takes_a_free_seat_as_a_stranger_may(rig):
    watching(rig, fans=1)
    spend_the_crowds_budget(rig)
    rig.text("Vic", "1")
    for name in ("Wes", "Vic"):
        rig.text(name, f"{rig.code} {name}")
    assert seated(rig)[-2:] == ["Wes", "Vic"]


def test_a_member_who_sent_stop_can_join_after_the_crowd_is_turned_off(rig):
    watching(rig, fans=1)
    rig.text("Vic", "STOP")
    rig.text("Ana", "SET crowd off")
    rig.text("Vic", "START")
    rig.text("Vic", f"{rig.code} Vic")
    assert "Vic" in seated(rig)


def test_a_text_that_takes_a_seat_locks_the_crowd_before_the_spend(rig):
    """A vote locks them in that order, so on PostgreSQL the other order deadlocks with it."""
    watching(rig, fans=1)
    rig.sending, seen = False, recorded(rig)
    rig.text("Vic", "SEAT")
    marks = {"crowd": ("FROM crowd", "UPDATE crowd"), "spend": ("INSERT INTO spend",)}
    order = [name for sql, *_ in seen for name in marks if any(it in sql for it in marks[name])]
    assert order.index("crowd") < order.index("spend")


def test_forgetting_erases_the_name_of_one_who_stood_up(rig):
    watching(rig, fans=0)
    rig.text("Ana", "DEAL")
    rig.text("Ben", "CROWD")
    forget(rig, "Ben")
    assert "Ben" not in str(rig.table())


def test_forgetting_erases_the_cards_of_one_who_stood_up(rig):
    watching(rig, fans=0)
    rig.text("Ben", "RED Wet Llamas")
    rig.text("Ben", "CROWD")
    forget(rig, "Ben")
    assert rig.table()["guest_cards"] == 0


def test_one_who_stands_up_in_a_game_sits_down_under_the_same_name(rig):
    watching(rig, fans=0)
    rig.text("Ana", "DEAL")
    rig.text("Ben", "CROWD")
    rig.text("Ben", "SEAT")
    assert sorted(seated(rig)) == ["Ana", "Ben", "Cy", "Dee"]


def test_changing_seats_often_keeps_no_one_from_the_table(rig, monkeypatch):
    monkeypatch.setattr(seating, "_most_seats_kept", lambda session: 6)
    watching(rig, fans=0)
    rig.text("Ana", "DEAL")
    for word in ("CROWD", "SEAT") * 2:
        rig.text("Ben", word)
    rig.text("Vic", f"{rig.code} Vic")
    assert "Vic" in seated(rig)


def test_a_leaver_who_watches_for_a_while_gets_their_kept_seat_back(rig):
    full(rig, fans=0)
    rig.text("Ana", "DEAL")
    rig.text("Ben", "LEAVE")
    rig.text("Ben", f"{rig.code} CROWD")
    rig.text("Ben", "SEAT")
    assert "Ben" in seated(rig)


def test_rotating_leaves_no_ended_call_in_the_crowd(rig):
    rig.open_room(game="apres")
    rig.join(9)
    Caller(rig, "Rose").join().hang_up()
    Page(rig, "Pat")
    rig.text("Ana", "ROTATE")
    assert crowd(rig)["size"] == 0


def test_a_member_who_also_calls_is_not_told_a_place_in_line_and_then_dropped(rig):
    watching(rig, fans=1)
    Caller(rig, "Vic").join()
    told = rig.text("Vic", "SEAT")[-1].body
    assert "in line" not in told or roll(rig)


def test_a_newcomer_cannot_take_a_members_name(rig):
    watching(rig, fans=1)
    rig.text("Wes", f"{rig.code} Vic")
    assert set(seated(rig)).isdisjoint(roll(rig))


def test_a_host_who_leaves_out_a_members_new_name_keeps_their_own(rig):
    watching(rig, fans=1)
    rig.text("Ana", "RENAME Vic")
    assert rig.table()["host"] == "Ana"


def test_a_nameless_members_vote_in_words_is_not_taken_for_their_name(rig):
    watching(rig, fans=0)
    rig.text("Vic", f"{rig.code} CROWD")
    words = (word for card in to_the_ballot(rig) if " " in card for word in card.split())
    rig.text("Vic", max(words, key=len))
    assert (crowd(rig)["voted"], list(roll(rig))) == (1, ["Fan 1"])


def test_a_vote_for_the_winner_earns_a_point_when_the_players_break_a_tie(rig):
    watching(rig, house_rules=["crowd_judges"])
    to_the_ballot(rig)
    rig.text("Vic", "1")
    rig.text("Wes", "2")
    for name in rig.waiting():
        rig.text(name, str(min(rig.menu_of(name))))
    assert roll(rig) == {"Vic": 1, "Wes": 0}


def test_a_call_that_the_crowd_turns_away_costs_only_the_day(rig):
    def spent():
        accounts = rig.peek(budget.ledger_of)
        return accounts.today.spent, accounts.rooms[rig.code].spent

    full(rig, fans=0)
    spend_the_crowds_budget(rig)
    by_day, by_room = spent()
    Caller(rig, "Rose").dial().press(rig.opened["dial_code"])
    assert spent() == (by_day + 8500, by_room)


def test_rotating_at_night_wakes_no_one(rig):
    full(rig, fans=1, timer=8 * 3600, time_zone="America/New_York")
    if not rig.peek(lambda session: hours.quiet_until(session, rig.phone("Ben"))):
        pytest.fail("The rig's clock should start at night in New York")
    assert [text.to for text in rig.text("Ana", "ROTATE")] == [rig.phone("Ana")]
