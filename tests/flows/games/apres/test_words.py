"""What Après says, and what it costs to say."""

import re
from statistics import mean

import pytest

from flows.games.apres.game import Apres
from flows.games.apres.options import ApresOptions
from flows.games.ask import Answer
from flows.games.rulebook import named
from flows.wording import gsm
from flows.wording.message import sentences
from flows.wording.writer import in_english
from tests.flows.games.apres.table import (
    ANA,
    BEN,
    dealt,
    end_day,
    kinds,
    laid_out,
    play,
    random_play,
    reveal,
    say,
)
from tests.support.rendering import headlines, narrated, prompt_text, spoken, texted, written

JOINING_AND_RESULT = 2
LONG_CARDS = ["Avalanche Danger: multiply 10", "720 Backflip Gap: run -20"]


def test_a_game_of_four_averages_at_most_42_segments_a_player():
    games = [dealt(4, seed=f"cost:{number}") for number in range(30)]
    costs = [sum(gsm.segments(prompt_text(ask)) for _, ask in random_play(game)) for game in games]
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
            lines = "\n".join([*headlines(ask), texted(game.words(seat).standings())]).split("\n")
            assert not any(line[0].isdigit() for line in lines)
            assert not re.search(
                r" x\d|-\d",
                " ".join([spoken(ask.headline), *(spoken(o.label) for o in ask.options)]),
            )
            if ask.key.startswith("pick"):
                assert gsm.segments(prompt_text(ask)) == 1


def test_the_longest_hand_there_can_be_fits_one_segment():
    game = dealt(dry_names=True, off_piste=LONG_CARDS)
    end_day(game, "K / G").advance()
    game.state.hands[ANA] = kinds("G K D Y Z M L S A X O Q")
    assert gsm.segments(prompt_text(game.ask(ANA))) == 1


def test_the_longest_trail_map_fits_one_segment_and_still_shows_the_row():
    game = play(laid_out("S S S S S K K K X X / " + "G " * 10), "M / G")
    assert gsm.segments(prompt_text(game.ask(ANA))) == 1
    assert all(re.search(r"11 ?(Trail )?Map", headline) for headline in headlines(game.ask(ANA)))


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
    first, *_, last_with_news, last = headlines(game.ask(ANA))
    assert first.startswith(fullest)
    assert (last_with_news, last) == (shortest, "Pick:")


def test_a_new_day_leads_with_the_last_days_score():
    game = end_day(dealt(), "K K / P K")
    game.advance()
    assert headlines(game.ask(ANA))[0].startswith(
        "You scored 6 on day 1: 2nd with 6. Day 2, card 1"
    )


def test_options_are_written_for_the_eye_and_for_the_ear():
    game = dealt()
    game.state.hands[ANA] = kinds("G G Z Z X")
    assert [
        (o.number, written(o.label), written(o.name), spoken(o.label))
        for o in game.ask(ANA).options
    ] == [
        (1, "Green (two)", "Green", "Two Greens"),
        (7, "Season Pass (two)", "Season Pass", "Two Season Passes"),
        (12, "Après", "Après", "An Après card"),
    ]


def test_with_no_tv_a_player_can_follow_every_row_and_the_tally():
    game = laid_out("P K X / G G L", receipts=True)
    assert "Your row, 9 pts: Pow, Black, Après" in prompt_text(game.ask(ANA))
    standings = game.words(BEN).standings()
    assert texted(standings).split("\n") == [
        "Day 1 of 3:",
        "- You 3: Green (two), Beer",
        "- Ana 9 (1 Après): Pow, Black, Après",
    ]
    assert "You have 3 points, with two Greens and a Lift Beer." in spoken(standings)
    end_day(game, "P K A / S")
    assert [texted(game.words(seat).note()) for seat in (ANA, BEN)] == [
        "Your row: Pow, Black, Air. Day 1: 14 pts: Runs 3, Pow 6, Big Air 5 (had the most). "
        "Total 14; top rival Ben -8.",
        "Your row: Shotski. Day 1: -8 pts: Shotski -3 (no partner), Big Air -5 (had the fewest). "
        "Total -8; top rival Ana 14.",
    ]
    assert narrated(game)[-1] == "Day 1 is over. Today's scores: Ana 14 and Ben minus 8."


def test_a_seat_with_nothing_to_choose_is_told_its_row_and_what_it_holds():
    game = play(laid_out("K P / G G"), "M / B")
    assert texted(sentences(game.words(BEN).situation(), game.words(BEN).holding())) == (
        "Your row, 4 pts: Green (two), Blue. To pass on: Green (nine)."
    )


def test_a_table_of_ten_is_narrated_in_a_breath():
    game = reveal(laid_out("/" * 9), "G / G / G / B / B / K / D / P / L / A")
    assert narrated(game) == [
        "The others played three Greens, two Blues, a Black, a Double Black and 3 more."
    ]


def test_dry_names_leave_no_drink_anywhere():
    game = dealt(4, dry_names=True, receipts=True, house={"counts": {"lift_beer": 70}})
    words = []
    while game.stage().kind != "over":
        for seat in game.party.players:
            words += [
                game.words(seat).standings(),
                game.words(seat).situation(),
                game.words(seat).holding(),
                game.words(seat).note(),
            ]
        words += [game.stage().cue, game.table(), game.words(ANA).narration()]
        if owing := game.owing():
            ask = game.ask(owing[0])
            words += [headlines(ask), [(each.label, each.description) for each in ask.options]]
            game.answer(owing[0], Answer(9 if ask.option(9) else ask.options[-1].number))
        else:
            game.advance()
    options = ApresOptions(dry_names=True)
    words += [rule.wording for rule in Apres.rules(options, {}) + Apres.topics(options, {})]
    words += [
        game.words(ANA).narration(),
        game.table(),
        [each.help for each in ApresOptions.settings()],
    ]
    everything = (written.json(words) + spoken.json(words)).lower()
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
    (rule,) = named(Apres.topics(options, {"lift_beer_totals": [1, 2, 3, 4, 20]}), topic, written)
    assert texted(rule.wording).startswith(start)


@pytest.mark.parametrize("topic", ["13", "0", "snowboard", "?", "s"])
def test_rules_have_nothing_on_an_unknown_topic(topic):
    assert named(Apres.topics(ApresOptions(), {}), topic, written) == []


def test_each_rule_is_one_segment():
    options = ApresOptions(days=1)
    rules = Apres.rules(options, {}) + Apres.topics(options, {})
    assert [gsm.segments(texted(rule.wording)) for rule in rules] == [1] * 14


def test_a_tally_says_why_on_the_tv_and_on_a_phone():
    game = end_day(laid_out("G / G / G"), "S S A / S A G / P G G")
    for seat in (ANA, BEN):
        say(game, seat, 21)
    assert in_english.data(game.table()["tally_reasons"]) == {
        "Ana": {"partners": "with Ben, 1 alone", "big_air": "tied for most"},
        "Ben": {"partners": "with Ana", "big_air": "tied for most"},
        "Cy": {"big_air": "had the fewest"},
    }
    game.advance()
    last = in_english.data(game.words(3).for_a_phone())["last_day"]
    assert (game.round, last["day"], last["cards"], last["points"]) == (2, 1, [5, 1, 1], [0, 3, 1])
    assert last["items"][-1] == {
        "item": "big_air",
        "label": "Big Air",
        "points": -5,
        "reason": "had the fewest",
    }


def test_a_card_that_scores_later_says_when():
    game = laid_out("G / G")
    game.state.hands[ANA][0] = 10
    hand = in_english.data(game.words(ANA).for_a_phone())["hand"]
    assert [each["later"] for each in hand] == [None, "+3 or -3 as the day ends"]


def test_a_map_with_nothing_to_reorder_says_so_to_everyone():
    game = reveal(laid_out("G / G", receipts=True), "M / G")
    own = "Your Trail Map had nothing to reorder."
    assert in_english.data(game.words(ANA).for_a_phone())["news"] == [own]
    assert texted(game.words(ANA).note()) == own
    assert spoken(game.words(BEN).narration()[-1]) == "Ana's Trail Map had nothing to reorder."
