"""What Après says, and what it costs to say."""

import json
import re
from statistics import mean

import pytest

from flows.games.apres.game import Apres
from flows.games.apres.options import ApresOptions
from flows.wording import gsm
from tests.flows.games.apres.table import (
    ANA,
    BEN,
    as_text,
    dealt,
    end_day,
    kinds,
    laid_out,
    play,
    random_play,
    reveal,
)

JOINING_AND_RESULT = 2
LONG_CARDS = ["Avalanche Danger: multiply 10", "720 Backflip Gap: run -20"]


def test_a_game_of_four_averages_at_most_42_segments_a_player():
    games = [dealt(4, seed=f"cost:{number}") for number in range(30)]
    costs = [sum(gsm.segments(as_text(ask)) for _, ask in random_play(game)) for game in games]
    assert 33 < mean(costs) / 4 <= 42 - JOINING_AND_RESULT


@pytest.mark.parametrize("receipts", [False, True])
@pytest.mark.parametrize(
    "names", [("2Pac", "50 Cent", "Wolfeschlegelste", "3"), ("Дмитрий", "美咲", "Zoë", "Ana")]
)
def test_every_pick_is_one_segment_and_no_headline_reads_as_an_option(names, receipts):
    for seed in range(3):
        options = {"dry_names": True, "off_piste": LONG_CARDS}
        game = dealt(4, seed=str(seed), names=names, receipts=receipts, **options)
        for seat, ask in random_play(game):
            lines = "\n".join([*ask.headlines, game.standings(seat).text]).split("\n")
            assert not any(line[0].isdigit() for line in lines)
            assert not re.search(
                r" x\d|-\d", " ".join([ask.spoken, *(o.spoken for o in ask.options)])
            )
            if ask.key.startswith("pick"):
                assert gsm.segments(as_text(ask)) == 1


def test_the_longest_hand_there_can_be_fits_one_segment():
    game = dealt(dry_names=True, off_piste=LONG_CARDS)
    end_day(game, "K / G").advance()
    game.state.hands[ANA] = kinds("G K D Y Z M L S A X O Q")
    assert gsm.segments(as_text(game.ask(ANA))) == 1


def test_the_longest_trail_map_fits_one_segment_and_still_shows_the_row():
    game = play(laid_out("S S S S S K K K X X / " + "G " * 10), "M / G")
    assert gsm.segments(as_text(game.ask(ANA))) == 1
    assert all(re.search(r"11 ?(Trail )?Map", headline) for headline in game.ask(ANA).headlines)


@pytest.mark.parametrize(
    ("row", "fullest", "shortest"),
    [
        ("P", "Your Pow is waiting: next Run x3.", "Pow waiting."),
        ("P D", "Double Black open: another scores 21.", "Double Black open."),
        ("D P L L L L L", "A sixth Lift Beer would spill all five!", "No 6th Beer!"),
        ("L L L", "Lift Beer streak of 3.", "Beer streak of 3."),
    ],
)
def test_a_pick_leads_with_what_matters_most(row, fullest, shortest):
    game = laid_out(f"{row} / {row}")
    game.state.hands[ANA][:1] = kinds("L")
    headlines = game.ask(ANA).headlines
    assert headlines[0].startswith(fullest)
    assert headlines[-1].startswith(shortest)


def test_a_new_day_leads_with_the_last_days_score():
    game = end_day(dealt(), "K K / P K")
    game.advance()
    assert game.ask(ANA).headlines[0].startswith("You scored 6 on day 1: 2nd with 6. Day 2, card 1")


def test_options_are_written_for_the_eye_and_for_the_ear():
    game = dealt()
    game.state.hands[ANA] = kinds("G G Z Z X")
    assert [(o.number, o.label, o.name, o.spoken) for o in game.ask(ANA).options] == [
        (1, "Green x2", "Green", "two Greens"),
        (7, "Season Pass x2", "Season Pass", "two Season Passes"),
        (12, "Après", "Après", "an Après card"),
    ]


def test_with_no_tv_a_player_can_follow_every_row_and_the_tally():
    game = laid_out("P K X / G G L", receipts=True)
    assert "Your row (9): Pow, Black, Après" in as_text(game.ask(ANA))
    standings = game.standings(BEN)
    assert standings.text.split("\n") == [
        "Day 1 of 3:",
        "- You 3: Green x2, Beer",
        "- Ana 9 (1 Après): Pow, Black, Après",
    ]
    assert "You have 3 points, with two Greens and a Lift Beer." in standings.speech
    end_day(game, "P K A / S")
    assert [note.line.text for note in game.party.notes] == [
        "Day 1: 14 pts (Runs 3, Pow 6, Big Air 5). Total 14; top rival Ben -8.",
        "Day 1: -8 pts (Shotski -3, Big Air -5). Total -8; top rival Ana 14.",
    ]
    assert game.party.narration[-1] == "Day 1 is over. Today's scores: Ana 14 and Ben minus 8."


def test_a_seat_with_nothing_to_choose_is_told_who_is_awaited_and_what_it_holds():
    game = play(laid_out("K P / G G"), "M / B")
    assert game.idle(BEN).text == (
        "Waiting for Ana. Your row (4): Green x2, Blue. To pass on: Green x9."
    )


def test_a_table_of_ten_is_narrated_in_a_breath():
    game = reveal(laid_out("/" * 9), "G / G / G / B / B / K / D / P / L / A")
    assert game.party.narration == [
        "The table played three Greens, two Blues, a Black, a Double Black and 3 more."
    ]


def test_dry_names_leave_no_drink_anywhere():
    game = dealt(4, dry_names=True, receipts=True, house={"counts": {"lift_beer": 70}})
    words = []
    for seat, ask in random_play(game):
        words += [ask, game.stage(), game.standings(seat), game.idle(seat), game.table()]
    for topic in ("", "9", "10", "Lift Beer", "Shotski"):
        words += Apres.rules(ApresOptions(dry_names=True), {}, topic)
    words += [game.party.narration, game.party.notes, game.table(), ApresOptions.settings]
    everything = json.dumps(words, default=repr).lower()
    assert not re.search("beer|shotski", everything)
    assert "lift cocoa streak!" in everything
    assert "high five" in everything


@pytest.mark.parametrize(
    ("topic", "start"),
    [
        ("pow", "Pow: triples"),
        ("4", "Double Black: a Run"),
        ("APRES", "Après: kept"),
        ("double blacks", "Double Black:"),
        ("season pass", "Season Pass: draw"),
        ("lift cocoa", "Lift Beer: a streak of one to five scores 1, 2, 3, 4 or 20"),
        ("avalanche", "Off-Piste card Avalanche. Scores -3 points. Dig out"),
        ("13", "Off-Piste card Avalanche."),
    ],
)
def test_rules_explain_a_card_by_any_name_or_number(topic, start):
    options = ApresOptions(off_piste=["Avalanche: points -3, Dig out"])
    (line,) = Apres.rules(options, {"lift_beer_totals": [1, 2, 3, 4, 20]}, topic)
    assert line.text.startswith(start)


@pytest.mark.parametrize("topic", ["13", "0", "snowboard", "?", "s"])
def test_rules_have_nothing_on_an_unknown_topic(topic):
    assert Apres.rules(ApresOptions(), {}, topic) == []


def test_each_rule_is_one_segment():
    for topic in ("", *map(str, range(1, 13))):
        (line,) = Apres.rules(ApresOptions(days=1), {}, topic)
        assert gsm.segments(line.text) == 1
