"""A game's words are made from a view, and a view has no way back to the game."""

from random import Random
from types import FunctionType

import pytest

from flows.games.ask import SPECTATOR
from flows.games.game import Game
from flows.games.registry import GAMES
from flows.games.words import Words
from host.authoring import audits
from host.authoring.parties import random_game
from host.authoring.random_play import moves
from tests.flows.games.standoff import Standoff

KINDS = GAMES | {Standoff.name: Standoff}
every_game = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def is_final(method):
    return getattr(method, "__final__", False)


@every_game
def test_no_state_can_be_reached_from_a_view_or_its_words(kind):
    chance, stages = Random(kind.name), set()
    game, _ = random_game(kind, 4, chance, default_options=False, has_crowd=True)
    assert audits.leads_to_a_state(game)
    for move in moves(game, chance):
        move(game)
        if game.stage().key not in stages:
            stages.add(game.stage().key)
            words = [game.words(seat) for seat in (SPECTATOR, *game.party.players)]
            assert not audits.leads_to_a_state(words)


@pytest.mark.parametrize("name", GAMES)
def test_a_real_rooms_party_does_not_lead_to_the_state(rig, name):
    rig.open_room(game=name)
    rig.text(rig.join(3)[0], "deal")
    assert not rig.peek(lambda session: audits.leads_to_a_state(session.game.words(1)))


@every_game
def test_a_view_does_not_change_as_the_game_goes_on(kind):
    """It would if it shared a list or a dict with the state."""
    chance = Random(kind.name)
    game, _ = random_game(kind, 4, chance, default_options=False, has_crowd=True)
    taken = []
    for move in moves(game, chance):
        view = game.view(chance.choice([SPECTATOR, *game.party.players]))
        taken.append((view, audits.contents(view)))
        move(game)
    assert all(audits.contents(view) == before for view, before in taken)


@every_game
def test_no_game_overrides_what_is_made_from_a_view(kind):
    for base, own in ((Game, kind), (Words, kind.words_type)):
        finals = [name for name, method in vars(base).items() if is_final(method)]
        assert finals
        assert [name for name in finals if getattr(own, name) is not getattr(base, name)] == []


def test_the_audit_covers_every_method_that_can_return_part_of_the_state():
    """If this fails, move the new method to `Words`, or add it to `audits.PUBLIC`."""
    returning = {
        name
        for name, member in vars(Game).items()
        if isinstance(method := getattr(member, "fget", member), FunctionType)
        and not is_final(method)
        and method.__annotations__["return"] is not None
    }
    # Only the audits call `places` and `secrets`.
    assert returning == {"view", "places", "secrets", *audits.PUBLIC}
