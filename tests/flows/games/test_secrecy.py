"""The secrecy audit finds a leak of each kind of secret, by each way out of a game."""

from dataclasses import replace
from random import Random

import pytest

from flows.games.apples.game import Apples
from flows.games.apres.game import Apres
from flows.games.registry import GAMES
from flows.wording.message import CardText, sentences
from tests.flows.games import audits
from tests.flows.games.parties import random_game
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


@pytest.mark.parametrize("field", ["version", "dial_code", "title", "locked", "guest_cards"])
def test_a_game_may_not_use_a_field_of_the_rooms(field):
    clashing = type("Clashing", (Apres,), {"table": lambda self: Apres.table(self) | {field: 1}})
    game, _ = random_game(clashing, 4, Random(1), default_options=True)
    with pytest.raises(AssertionError, match=field):
        audits.check_asks(game)
