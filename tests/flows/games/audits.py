"""What must hold of any game between any two inputs."""

import json
import re
from dataclasses import replace

from flows.games.ask import Answer
from tests.flows.games.parties import reloaded

SESSION_KEYS = {"code", "version", "game", "phase", "paused", "round", "seats", "host", "winners"}
SESSION_KEYS |= {"rules", "cue", "stage"}
CARD_NAME = re.compile(r"[a-z]+(?:red|green)\d+")


def said_to(game, seat):
    ask = game.ask(seat)
    notes = [note.line for note in game.party.notes if note.seat == seat]
    return repr((ask or game.idle(seat), game.standings(seat), notes))


def said_to_all(game):
    return json.dumps([game.table(), game.stage().cue, game.party.narration])


def check_asks(game):
    asks = {seat: ask for seat in game.party.players if (ask := game.ask(seat))}
    owed = [seat for seat, ask in asks.items() if ask.owed]
    assert sorted(game.owing()) == owed
    if game.stage().kind == "ask" and not game.short_handed():
        assert any(not asks[seat].hold for seat in owed), "the game is waiting for no one"
    for ask in asks.values():
        assert len({option.number for option in ask.options}) == len(ask.options) > 0
        assert {extra.word for extra in ask.extras} <= game.words
        assert ask.spoken
        assert ask.headlines
        assert not any(re.search(r"(?m)^\d", headline) for headline in ask.headlines)
    fields = set(game.table())
    assert not SESSION_KEYS & fields
    assert set(game.blank_table()) <= fields
    assert bool(game.winners()) == (game.stage().kind == "over")


def check_secrets(game, seed, shown, seats):
    """`shown` is the cards that have been on the table, which a remade deck may deal again."""
    places, public = game.places(), said_to_all(game)
    hidden = {
        place: set(cards) - shown
        for place, cards in places.items()
        if place == "deck" or place.startswith("hand:")
    }
    secrets = set().union(*hidden.values())
    assert seed not in public
    assert not secrets & cards_in(public)
    for seat in seats:
        private = said_to(game, seat)
        assert seed not in private
        assert secrets & cards_in(private) <= hidden.get(f"hand:{seat}", set())


def check_choice_is_secret(game, chance):
    """While a stage lasts, no one else can tell which of two options a seat chose.

    This finds the leaks that names cannot, in games whose cards repeat. Returns whether it applied.
    """
    owing = game.owing()
    if len(owing) < 2:
        return False
    seat = chance.choice(owing)
    ask = game.ask(seat)
    if ask.hold or len(ask.options) < 2:
        return False
    views = []
    for option in chance.sample(ask.options, 2):
        copy = reloaded(game)
        copy.answer(seat, Answer(option.number))
        if replace(copy.stage(), cue="") != replace(game.stage(), cue=""):
            return False
        others = [said_to(copy, other) for other in game.party.players if other != seat]
        views.append((said_to_all(copy), copy.scores(), others))
    assert views[0] == views[1]
    return True


def cards_in(words):
    return set(CARD_NAME.findall(words.lower()))
