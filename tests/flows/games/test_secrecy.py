"""The secrecy audit finds a leak of each kind of secret, by each way out of a game."""

from dataclasses import replace
from random import Random

import pytest

from flows.games.apples import judging
from flows.games.apples.game import Apples
from flows.games.apres.game import Apres
from flows.games.registry import GAMES
from flows.wording.message import CardText, sentences
from tests.flows.games import audits
from tests.flows.games.apples.table import deal_built_in
from tests.flows.games.parties import census, random_game
from tests.flows.games.random_play import moves

# Each adds some words to what a method of the game returns.
OUTLETS = {
    "table": lambda table, words: table | {"leak": words.text},
    "stage": lambda stage, words: replace(stage, cue=words),
    "narration": lambda news, words: [*news, words],
    "view": lambda view, words: replace(view, ask=view.ask and replace(view.ask, headline=words)),
    "answer": sentences,
    "note": sentences,
    "situation": sentences,
    "holding": sentences,
    "standings": sentences,
}


def one_hand(game):
    return game.places()["hand:1"]


def next_card(game):
    return game.places()["deck"][:1]


def play_under_audit(kind, outlet, secret, *, default_options=True):
    def leak(self, *args):
        words = CardText(repr(secret(self)))
        return OUTLETS[outlet](getattr(kind, outlet)(self, *args), words)

    chance, leaky = Random(1), type("Leaky", (kind,), {outlet: leak})
    for _ in range(1 if default_options else 6):
        game, _ = random_game(leaky, 4, chance, default_options)
        for move in moves(game, chance):
            audits.check_secrets(game, chance)
            move(game)


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("outlet", OUTLETS)
@pytest.mark.parametrize("secret", [one_hand, next_card])
def test_a_hand_or_the_deck_is_found_wherever_it_is_shown(kind, outlet, secret):
    with pytest.raises(audits.Leak):
        play_under_audit(kind, outlet, secret)


@pytest.mark.parametrize(
    ("kind", "secret"),
    [
        pytest.param(Apples, lambda game: game.state.seed, id="seed"),
        pytest.param(Apples, lambda game: game.state.round.prompts, id="face-down prompt"),
        pytest.param(Apples, lambda game: sorted(game.state.round.plays), id="face-down play"),
        pytest.param(Apples, lambda game: game.state.round.ballot, id="who played what"),
        pytest.param(Apples, lambda game: game.state.round.votes, id="who voted for what"),
        pytest.param(Apres, lambda game: game.state.choices, id="face-down pick"),
        pytest.param(Apres, lambda game: game.state.draws, id="Season Pass draw"),
    ],
)
def test_a_games_other_secrets_are_found_too(kind, secret):
    with pytest.raises(audits.Leak):
        play_under_audit(kind, "narration", secret, default_options=False)


def audit_bots_and_write_ins(*switches, kind=Apples):
    """With the cards that the bots know, so that they learn and give reasons."""
    chance = Random(str(switches))
    dealt = deal_built_in("write_in", *switches, deck="kids", heads=5, bots=[1, 3], target=3)
    game = kind(dealt.state, dealt.party)
    cards = census(game)
    for move in moves(game, chance):
        audits.check_secrets(game, chance)
        move(game)
    assert census(game) == cards
    return game


@pytest.mark.parametrize(
    "switches", [(), ("crab", "two_for_one"), ("potpourri", "turnovers"), ("quick_pick",)], ids=str
)
def test_bots_and_write_ins_give_nothing_away(switches):
    state = audit_bots_and_write_ins(*switches).state
    assert state.written
    assert any(state.tastes.values())


@pytest.mark.parametrize(
    "secret",
    [
        pytest.param(lambda state: [e.seat for e in state.round.ballot], id="whose card is whose"),
        pytest.param(lambda state: state.seats[2].writing, id="face-down words"),
        pytest.param(lambda state: state.seats[2].has_written, id="who has written"),
        pytest.param(lambda state: [p.number == 0 for p in state.round.plays], id="a blank played"),
        pytest.param(lambda state: state.written, id="the order of the write-ins"),
    ],
)
def test_a_secret_that_reaches_a_bot_is_found(secret):
    def view(self, seat):
        seen = Apples.view(self, seat)
        return replace(seen, bettors=secret(self.state)) if self.party.players[seat].bot else seen

    with pytest.raises(audits.Leak):
        audit_bots_and_write_ins(kind=type("Leaky", (Apples,), {"view": view}))


def test_a_taste_that_is_learned_from_a_hand_is_found(monkeypatch):
    def peek(match, judge, pick):
        match.state.tastes[judge] = sum(match.state.seats[2].held.values()) / 1000

    monkeypatch.setattr(judging, "_note_taste", peek)
    with pytest.raises(audits.Leak):
        audit_bots_and_write_ins()


@pytest.mark.parametrize("field", ["version", "dial_code", "title", "locked", "guest_cards"])
def test_a_game_may_not_use_a_field_of_the_rooms(field):
    clashing = type("Clashing", (Apres,), {"table": lambda self: Apres.table(self) | {field: 1}})
    game, _ = random_game(clashing, 4, Random(1), default_options=True)
    with pytest.raises(AssertionError, match=field):
        audits.check_asks(game)
