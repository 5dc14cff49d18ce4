"""`check_game` passes a sound game, and names the rule and the seed for each fault."""

import random
from dataclasses import replace
from typing import Annotated

import pytest
from pydantic import Field

import partyline as pl
from flows.games.registry import GAMES
from host.authoring import audits, checking
from partyline.testing import CheckFailed, ScriptedParty, check_game
from tests.flows.games.standoff import Standoff, StandoffState, StandoffWords


@pytest.fixture(autouse=True)
def _short(monkeypatch):
    monkeypatch.setitem(GAMES, Standoff.name, Standoff)
    monkeypatch.setattr(checking, "_MOST_GAMES", 4)


def after(method, act):
    def changed(game, *args, **named):
        result = getattr(Standoff, method)(game, *args, **named)
        act(game)
        return result

    return {method: changed}


class WithAList(StandoffState):
    pairs: list = Field(default_factory=list)


class OneKey(StandoffWords):
    def ask(self):
        ask = super().ask()
        if ask:
            ask.options = (pl.Option(0, "Nothing"),)
        return ask


def deal_with_a_tuple(cls, options, deal, party):
    points = dict.fromkeys(party.present, 0)
    return cls(WithAList(seed=deal.seed, rounds=2, points=points, pairs=[(1, 2)]), party)


def count_outside_the_state(game):
    game.moves = getattr(game, "moves", 0) + 1
    game.state.points[0] += game.moves


FAULTS = {
    "never ends": (audits.ENDS, after("advance", lambda game: setattr(game.state, "round", 1))),
    "raises": (audits.RUNS, {"adjust": lambda *_: {}["nothing"], "advance": lambda _: 1 / 0}),
    "a tuple": (audits.SURVIVES, {"state_type": WithAList, "deal": classmethod(deal_with_a_tuple)}),
    "an attribute": (audits.SURVIVES, after("apply", count_outside_the_state)),
    "unseeded": (audits.REPEATS, after("apply", lambda g: g.adjust(0, random.getrandbits(40)))),
    "picks on the TV": (audits.SECRET, {"table": lambda game: {"picks": dict(game.state.picks)}}),
    "the seed on the TV": (audits.SECRET, {"table": lambda game: {"seed": game.state.seed}}),
    "words that are told": (audits.SECRET, {"secrets": lambda *_: ["BOULDER"]}),
    "option 0": (audits.SOUND, {"words_type": OneKey}),
    "a room's field": (audits.SOUND, {"table": lambda game: {"host": None}}),
    "a taken word": (audits.SOUND, {"extra_words": frozenset({"STOP"})}),
    "a lost card": (audits.CONSERVED, {"places": lambda game: {"deck": ["Rock"] * game.round}}),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_named_with_a_seed_that_finds_it_again(fault, monkeypatch):
    monkeypatch.setattr("host.authoring.random_play.MOST_MOVES", 200)
    rule, members = FAULTS[fault]
    faulty = type("Faulty", (Standoff,), members)
    with pytest.raises(CheckFailed) as first:
        check_game(faulty)
    assert first.value.rule == rule, first.value
    with pytest.raises(CheckFailed) as again:
        check_game(faulty, first.value.seed)
    assert str(again.value) == str(first.value)


def test_an_answer_that_outlives_its_author_is_found(monkeypatch):
    monkeypatch.setattr(GAMES["think_alike"].state_type, "erase", lambda *_: None)
    with pytest.raises(CheckFailed, match=audits.ERASES):
        check_game("think_alike")


def test_a_strike_that_leaves_the_answer_on_show_is_found(monkeypatch):
    monkeypatch.setattr(checking, "_MOST_GAMES", 30)
    monkeypatch.setattr(GAMES["punchline"], "strike", lambda *_: None)
    with pytest.raises(CheckFailed, match="still on show"):
        check_game("punchline")


def test_an_ask_whose_key_changes_within_a_stage_is_still_sent(monkeypatch):
    ask = StandoffWords.ask

    def by_score(words):
        found = ask(words)
        return found and replace(found, key=f"{found.key} {sum(words.view.points.values())}")

    monkeypatch.setattr(StandoffWords, "ask", by_score)
    party = ScriptedParty(Standoff, "Ana", "Ben")
    party.text("Ana", "DEAL")
    party.wait(5)
    party.text("Ana", "POINTS Ben 1")
    assert party.text("Ben", "2") == ['You chose "Rock".']


def test_a_settings_own_bounds_hold():
    class Options(pl.Options):
        laps: Annotated[int, pl.Setting("number", "Laps", "", least=1, most=9)] = 5

    assert Options.checked({"laps": 9}).laps == 9
    with pytest.raises(pl.Refusal, match="laps: Give a whole number from 1 to 9"):
        Options.checked({"laps": 0})


def test_a_move_that_one_channel_loses_is_found(monkeypatch):
    monkeypatch.setattr("host.authoring.phones.Caller.move", lambda *_: None)
    with pytest.raises(CheckFailed, match="move by call did not count"):
        check_game(Standoff)


def test_a_sound_game_passes_with_its_cost():
    report = check_game(Standoff)
    assert 1 <= report.segments_with_a_tv < report.segments_with_no_tv


@pytest.mark.parametrize("name", ["apples", "apres", "think_alike", "punchline"])
def test_the_built_in_games_pass(name, monkeypatch):
    monkeypatch.setattr(checking, "_MOST_GAMES", 1)
    monkeypatch.setattr(checking, "_MOVES_BY_PHONE", 12)
    assert check_game(name).moves > 20


def test_a_scripted_party_ignores_the_owners_settings_and_calls_no_one(
    monkeypatch, twilio, tmp_path
):
    monkeypatch.setenv("DATABASE_URL", "sqlite:///owners.db")
    monkeypatch.setenv("PARTYLINE_PACE", "nonsense")
    party = ScriptedParty("standoff", "Ana", "Ben", rounds=1, timer=30)
    assert party.text("Ana", "DEAL") == ["Pick a stone:\n1 Pebble\n2 Rock\n3 Boulder"]
    assert party.text("Ana", "boulder") == ['You chose "Boulder".']
    party.wait(30)
    assert party.table()["winners"] == ["Ana"]
    assert party.texts_to("Ben")[-1].startswith("Game over! Ana wins with 3.")
    assert (list(tmp_path.iterdir()), list(twilio.calls)) == ([], [])
